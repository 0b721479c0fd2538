#include "ground.h"

#include "shader.h"
#include "vector.h"

#include <amble/collide.h>

extern const unsigned char ground_glsl[], caster_glsl[];

/* The attributes of shaders/ground.glsl. The last vector has room for a mesh's geometry. */
typedef struct ground_instance {
    amble_vec3 position;
    float yaw;
    amble_vec3 scale;
    float is_box;
    float color[3], has_color;
    float is_platform, on;
    GLuint buffer;
    GLsizei vertex_count;
} ground_instance;

bool ground_open(ground *g, bool fine) {
    shapes_open(&g->shapes);
    batch_open(&g->boxes, sizeof(ground_instance));
    batch_open(&g->meshes, sizeof(ground_instance));
    g->lit_program = shader_create(ground_glsl, fine);
    g->caster_program = shader_create(caster_glsl, fine);
    return g->lit_program && g->caster_program;
}

void ground_close(ground *g) {
    glDeleteProgram(g->lit_program);
    glDeleteProgram(g->caster_program);
    batch_close(&g->boxes);
    batch_close(&g->meshes);
    shapes_close(&g->shapes);
}

static void gather_thing(ground *g, const scene *s, const amble_view_thing *thing) {
    amble_shape_info shape;
    if (amble_shape_get(amble_world_defs(s->world), thing->shape, &shape, sizeof shape) != AMBLE_OK)
        return;
    amble_look look = {0};
    amble_level_look(s->level, thing->id, &look, sizeof look);
    ground_instance instance = {.position = thing->position,
                                .yaw = thing->yaw,
                                .scale = {1, 1, 1},
                                .color = {look.color[0], look.color[1], look.color[2]},
                                .has_color = look.has_color ? 1 : 0,
                                .is_platform = thing->kind == AMBLE_KIND_PLATFORM ? 1 : 0,
                                .on = thing->on ? 1 : 0};
    if (shape.type == AMBLE_SHAPE_BOX) {
        instance.scale = vector_between(shape.min, shape.max);
        instance.is_box = 1;
        batch_add(&g->boxes, &instance);
        return;
    }
    const geometry *mesh = shapes_mesh(&g->shapes, amble_world_defs(s->world), thing->shape);
    if (!mesh) return;
    instance.buffer = mesh->buffer;
    instance.vertex_count = mesh->vertex_count;
    batch_add(&g->meshes, &instance);
}

void ground_gather(ground *g, const scene *s) {
    g->boxes.count = g->meshes.count = 0;
    for (uint32_t i = 0; i < s->view.thing_count; i++) {
        if (s->things[i].kind != AMBLE_KIND_ACTOR) gather_thing(g, s, &s->things[i]);
    }
    batch_upload(&g->boxes);
    batch_upload(&g->meshes);
}

static void draw_with(const ground *g, GLuint program) {
    glUseProgram(program);
    /* Only a box is known to be closed. Culling also lets a camera inside one see out of it. */
    glEnable(GL_CULL_FACE);
    batch_bind(&g->boxes, 0);
    geometry_draw(&g->shapes.cube, g->boxes.count);
    glDisable(GL_CULL_FACE);
    const ground_instance *meshes = (const void *)g->meshes.instances;
    for (size_t i = 0; i < g->meshes.count; i++) {
        batch_bind(&g->meshes, i);
        geometry_draw(
            &(geometry){.buffer = meshes[i].buffer, .vertex_count = meshes[i].vertex_count}, 1);
    }
}

void ground_draw_casters(const ground *g) {
    draw_with(g, g->caster_program);
}

void ground_draw(const ground *g) {
    draw_with(g, g->lit_program);
}
