/* Draws pictures from the atlas: all of them in one call, their shadows from the sun in another,
 * and the soft shadows under them in a third. */
#ifndef APP_RENDER_SPRITES_H
#define APP_RENDER_SPRITES_H

#include "atlas.h"
#include "batch.h"
#include "scene.h"
#include "shader.h"

typedef struct sprite {
    const frame *frame;
    float anchor_x, anchor_y; /* the pixel of its cell that is at `foot` */
    amble_vec3 foot;
    amble_vec3 right, up; /* where a step of one pixel goes */
    float color[3];       /* premultiplied, so that with no opacity it adds light */
    float opacity;
    float lit;    /* how far the scene's light tints it, 0 to 1 */
    float height; /* of its body */
    float front;  /* how far its body reaches toward the camera */
    float water_level;
    amble_vec3 ground, ground_normal; /* of a floor that must not cut it; zero if there is none */
    bool lies_flat;                   /* on the ground, where it has its true depth */
    bool gives_way;                   /* it fades where it hides the camera's subject */
    bool pixel_art;
} sprite;

/* A soft shadow on the ground; the attributes of shaders/blob.glsl. */
typedef struct blob {
    amble_vec3 ground;
    float radius;
    amble_vec3 normal;
    float strength;
    float half_width, half_depth, yaw, unused; /* of a rectangle that it spreads from, if any */
} blob;

typedef struct sprite_place {
    float distance;
    uint32_t index;
} sprite_place;

typedef struct sprites {
    GLuint program, caster_program, blob_program;
    shader_family rare_programs;
    batch unsorted, sorted, casters, silhouettes, blobs;
    sprite_place *places; /* one for each of `unsorted` */
    size_t capacity;
} sprites;

/* Reports a failure and returns false. Close it either way. */
bool sprites_open(sprites *s, unsigned variant);
void sprites_close(sprites *s);

void sprites_clear(sprites *s);
void sprites_add(sprites *s, const scene *seen, const sprite *one);
void sprites_add_caster(sprites *s, const sprite *one);
void sprites_add_silhouette(sprites *s, const sprite *one);
void sprites_add_blob(sprites *s, blob shadow);

/* Sorts what was added and sends it to the driver, for the four below. */
void sprites_upload(sprites *s);

void sprites_draw_casters(const sprites *s);
void sprites_draw_blobs(const sprites *s); /* needs the ground's depth in UNIT_SCENE_DEPTH */
void sprites_draw(const sprites *s);

/* Shows them faintly where the ground hides them. Reports a failure and returns false. */
bool sprites_draw_silhouettes(sprites *s);

#endif
