#include "sprites.h"

#include "grow.h"
#include "shader.h"
#include "vector.h"

#include <string.h>

extern const unsigned char sprite_glsl[], blob_glsl[];

/* The attributes of shaders/sprite.glsl, which explains them. */
typedef struct instance {
    amble_vec3 origin;
    float page;
    amble_vec3 across;
    float pixel_art;
    amble_vec3 down;
    float gives_way;
    float region[4];
    float color[3], opacity;
    amble_vec3 foot;
    float front;
    amble_vec3 floor_normal;
    float floor_offset;
    float height, lit, water_level, unused;
} instance;

bool sprites_open(sprites *s, unsigned variant) {
    batch_open(&s->unsorted, sizeof(instance));
    batch_open(&s->sorted, sizeof(instance));
    batch_open(&s->casters, sizeof(instance));
    batch_open(&s->silhouettes, sizeof(instance));
    batch_open(&s->blobs, sizeof(blob));
    s->rare_programs.source = sprite_glsl;
    s->program = shader_create(sprite_glsl, variant);
    s->caster_program = shader_create(sprite_glsl, SHADER_CASTER);
    s->blob_program = shader_create(blob_glsl, 0);
    return s->program && s->caster_program && s->blob_program;
}

void sprites_close(sprites *s) {
    glDeleteProgram(s->program);
    glDeleteProgram(s->caster_program);
    glDeleteProgram(s->blob_program);
    shader_family_close(&s->rare_programs);
    batch_close(&s->silhouettes);
    batch_close(&s->unsorted);
    batch_close(&s->sorted);
    batch_close(&s->casters);
    batch_close(&s->blobs);
    free(s->places);
}

void sprites_clear(sprites *s) {
    s->unsorted.count = s->sorted.count = s->casters.count = s->silhouettes.count = s->blobs.count =
        0;
}

static instance describe(const sprite *one) {
    const area *kept = &one->frame->kept;
    instance made = {
        .origin = vector_add_scaled(vector_scaled(one->right, (float)kept->x - one->anchor_x),
                                    one->up, one->anchor_y - (float)kept->y),
        .page = one->frame->page,
        .across = vector_scaled(one->right, (float)kept->width),
        .pixel_art = one->pixel_art ? 1 : 0,
        .down = vector_scaled(one->up, -(float)kept->height),
        .gives_way = one->gives_way ? 1 : 0,
        .opacity = one->opacity,
        .foot = one->foot,
        .front = one->lies_flat ? -1 : one->front,
        .floor_normal = one->ground_normal,
        .floor_offset = vector_dot(one->ground_normal, vector_between(one->foot, one->ground)),
        .height = one->height,
        .lit = one->lit,
        .water_level = fmaxf(one->water_level, one->foot.y - 1000)};
    memcpy(made.region, one->frame->region, sizeof made.region);
    memcpy(made.color, one->color, sizeof made.color);
    return made;
}

void sprites_add(sprites *s, const scene *seen, const sprite *one) {
    size_t index = s->unsorted.count;
    sprite_place *grown = grow(s->places, &s->capacity, index + 1, sizeof *grown);
    if (!grown) return;
    s->places = grown;
    s->places[index] = (sprite_place){one->lies_flat ? INFINITY : scene_distance(seen, one->foot),
                                      (uint32_t)index};
    instance made = describe(one);
    batch_add(&s->unsorted, &made);
}

void sprites_add_caster(sprites *s, const sprite *one) {
    instance made = describe(one);
    batch_add(&s->casters, &made);
}

void sprites_add_silhouette(sprites *s, const sprite *one) {
    instance made = describe(one);
    batch_add(&s->silhouettes, &made);
}

void sprites_add_blob(sprites *s, blob shadow) {
    batch_add(&s->blobs, &shadow);
}

static int furthest_first(const void *one, const void *other) {
    const sprite_place *a = one, *b = other;
    if (a->distance != b->distance) return a->distance > b->distance ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* Upright cards are all parallel, so this order is exact, and no sprite needs to write depth. */
void sprites_upload(sprites *s) {
    size_t count = s->unsorted.count;
    if (count > 1) qsort(s->places, count, sizeof *s->places, furthest_first);
    for (size_t i = 0; i < count; i++) {
        batch_add(&s->sorted, s->unsorted.instances + s->places[i].index * sizeof(instance));
    }
    batch_upload(&s->sorted);
    batch_upload(&s->casters);
    batch_upload(&s->silhouettes);
    batch_upload(&s->blobs);
}

static void draw_all(const batch *b, GLuint program) {
    glUseProgram(program);
    batch_draw_quads(b, 0, b->count);
}

void sprites_draw_casters(const sprites *s) {
    draw_all(&s->casters, s->caster_program);
}

void sprites_draw_blobs(const sprites *s) {
    draw_all(&s->blobs, s->blob_program);
}

void sprites_draw(const sprites *s) {
    draw_all(&s->sorted, s->program);
}

bool sprites_draw_silhouettes(sprites *s) {
    if (s->silhouettes.count == 0) return true;
    if (!shader_family_use(&s->rare_programs, SHADER_HIDDEN)) return false;
    batch_draw_quads(&s->silhouettes, 0, s->silhouettes.count);
    return true;
}
