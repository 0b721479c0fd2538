#include "actors.h"

#include "hero/cell.h"
#include "shader.h"
#include "vector.h"

#include <amble/sprite.h>

#include <math.h>
#include <stdlib.h>

extern const unsigned char billboard_glsl[], blob_glsl[];

/* The attributes of shaders/billboard.glsl and shaders/blob.glsl. */
typedef struct actor_instance {
    amble_vec3 foot;
    float radius;
    float side, floor, layer;
    float distance; /* this and is_hero fill gaps that the shaders do not read */
    amble_vec3 ground;
    uint32_t is_hero;
    amble_vec3 ground_normal;
    float has_ground;
} actor_instance;

bool actors_open(actors *a) {
    batch_open(&a->bodies, sizeof(actor_instance));
    a->billboard_program = shader_create(billboard_glsl, false);
    a->blob_program = shader_create(blob_glsl, false);
    return a->billboard_program && a->blob_program && sheet_open(&a->sheet);
}

void actors_close(actors *a) {
    glDeleteProgram(a->billboard_program);
    glDeleteProgram(a->blob_program);
    sheet_close(&a->sheet);
    batch_close(&a->bodies);
}

/* Goes by how far the actor is through its animation, so that the art fits any level's counts. */
static uint32_t layer_of(const actors *a, const scene *s, const amble_view_thing *actor) {
    if (actor->length) {
        float part = (float)(actor->frame % actor->length) / (float)actor->length;
        return sheet_layer(&a->sheet, actor->animation, actor->direction, part);
    }
    /* One without animations moves by the clock, out of step with its neighbours. */
    double cycles_a_second = actor->state == AMBLE_STATE_STAND ? 0.75 : 2;
    double head_start = (double)(actor->id % 11) / 11;
    return sheet_layer(&a->sheet, actor->state, actor->direction,
                       (float)fmod(s->seconds * cycles_a_second + head_start, 1));
}

static void gather_actor(actors *a, const scene *s, const amble_view_thing *thing) {
    float side = thing->height * HERO_CELL_SPAN;
    bool shadow_shows = thing->has_ground && scene_shows(s, thing->ground, 2 * thing->radius);
    if (!shadow_shows && !scene_shows(s, thing->foot, side)) return;
    actor_instance instance = {.foot = thing->foot,
                               .radius = thing->radius,
                               .side = side,
                               .floor = HERO_CELL_FLOOR,
                               .distance =
                                   vector_dot(vector_between(s->view.eye, thing->foot),
                                              vector_cross((amble_vec3){0, 1, 0}, s->view.right)),
                               .is_hero = thing->id == s->hero,
                               .layer = (float)layer_of(a, s, thing)};
    if (thing->has_ground) {
        instance.ground = thing->ground;
        instance.ground_normal = thing->ground_normal;
        instance.has_ground = 1;
    }
    batch_add(&a->bodies, &instance);
}

static int furthest_first(const void *one, const void *other) {
    const actor_instance *a = one, *b = other;
    return (a->distance < b->distance) - (a->distance > b->distance);
}

/* A soft edge must be blended over the actor behind it, or the ground would show as a halo. */
static void sort_bodies(actors *a) {
    actor_instance *bodies = (void *)a->bodies.instances;
    if (a->bodies.count > 1) qsort(bodies, a->bodies.count, sizeof *bodies, furthest_first);
    a->hero = SIZE_MAX;
    for (size_t i = 0; i < a->bodies.count; i++) {
        if (bodies[i].is_hero) a->hero = i;
    }
}

void actors_gather(actors *a, const scene *s) {
    a->bodies.count = 0;
    for (uint32_t i = 0; i < s->view.thing_count; i++) {
        if (s->things[i].kind == AMBLE_KIND_ACTOR) gather_actor(a, s, &s->things[i]);
    }
    sort_bodies(a);
    batch_upload(&a->bodies);
}

void actors_draw(const actors *a) {
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_ALWAYS);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    glUseProgram(a->blob_program);
    batch_draw_quads(&a->bodies, 0, a->bodies.count);
    blend_by_alpha();

    /* Before any picture has depth, so that only the ground brings out the silhouette. */
    glUseProgram(a->billboard_program);
    GLint silhouette = glGetUniformLocation(a->billboard_program, "silhouette");
    glDepthFunc(GL_GREATER);
    glUniform1i(silhouette, GL_TRUE);
    if (a->hero != SIZE_MAX) batch_draw_quads(&a->bodies, a->hero, 1);

    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glUniform1i(silhouette, GL_FALSE);
    batch_draw_quads(&a->bodies, 0, a->bodies.count);
}
