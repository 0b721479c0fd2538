#include "actors.h"

#include "hero/cell.h"
#include "shader.h"

extern const unsigned char billboard_glsl[], blob_glsl[];

/* The attributes of shaders/billboard.glsl and shaders/blob.glsl. */
typedef struct actor_instance {
    amble_vec3 foot;
    float radius;
    float side, floor, layer, unused;
    amble_vec3 ground;
    float also_unused;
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
    cycles_close(&a->cycles);
    batch_close(&a->bodies);
}

static void gather_actor(actors *a, const scene *s, const amble_view_thing *thing) {
    float side = thing->height * HERO_CELL_SPAN;
    bool shadow_shows = thing->has_ground && scene_shows(s, thing->ground, 2 * thing->radius);
    if (!shadow_shows && !scene_shows(s, thing->foot, side)) return;
    cycle now = cycles_find(&a->cycles, s, thing);
    actor_instance instance = {
        .foot = thing->foot,
        .radius = thing->radius,
        .side = side,
        .floor = HERO_CELL_FLOOR,
        .layer = (float)sheet_layer(&a->sheet, now.state, thing->direction, now.part)};
    if (thing->has_ground) {
        instance.ground = thing->ground;
        instance.ground_normal = thing->ground_normal;
        instance.has_ground = 1;
    }
    if (batch_add(&a->bodies, &instance) && thing->id == s->hero) a->hero = a->bodies.count - 1;
}

void actors_gather(actors *a, const scene *s) {
    a->bodies.count = 0;
    a->hero = SIZE_MAX;
    for (uint32_t i = 0; i < s->view.thing_count; i++) {
        if (s->things[i].kind == AMBLE_KIND_ACTOR) gather_actor(a, s, &s->things[i]);
    }
    batch_upload(&a->bodies);
}

void actors_draw(const actors *a) {
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_ALWAYS);
    glUseProgram(a->blob_program);
    batch_draw_quads(&a->bodies, 0, a->bodies.count);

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
