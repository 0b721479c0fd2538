#include "ground.h"

#include "grow.h"
#include "shader.h"
#include "vector.h"

#include <string.h>

extern const unsigned char depth_glsl[], ground_glsl[], water_glsl[];

/* The attributes of shaders/shape.glsl, which explains them. */
typedef struct instance {
    amble_vec3 position;
    float yaw;
    amble_vec3 size;
    float is_box;
    amble_vec3 middle;
    float is_still;
    float top_color[3], top_layer;
    float side_color[3], side_layer;
    float repeats, top_aspect, side_aspect, fringe;
    glow glow;
    float mean[3], flow;
} instance;

bool ground_open(ground *g, unsigned variant) {
    batch_open(&g->instances, sizeof(instance));
    g->programs[PASS_CAST] = shader_create(depth_glsl, SHADER_SHAPE | SHADER_CASTER);
    g->programs[PASS_CAST_HOLED] =
        shader_create(ground_glsl, SHADER_SHAPE | SHADER_CASTER | SHADER_HOLED);
    g->programs[PASS_LAND] = shader_create(ground_glsl, SHADER_SHAPE | variant);
    g->programs[PASS_LAND_HOLED] =
        shader_create(ground_glsl, SHADER_SHAPE | variant | SHADER_HOLED);
    g->programs[PASS_WATER] = shader_create(water_glsl, SHADER_SHAPE | variant);
    for (int pass = 0; pass < PASS_PAINTED; pass++) {
        if (!g->programs[pass]) return false;
    }
    g->depth_program = shader_create(depth_glsl, SHADER_SHAPE);
    return g->depth_program != 0;
}

void ground_close(ground *g) {
    for (int pass = 0; pass < PASS_PAINTED; pass++) glDeleteProgram(g->programs[pass]);
    glDeleteProgram(g->depth_program);
    batch_close(&g->instances);
    free(g->entries);
}

static instance describe(const piece *p, double seconds) {
    const material *m = &p->material;
    instance made = {.position = p->thing->position,
                     .yaw = p->thing->yaw,
                     .size = p->size,
                     .is_box = p->mesh.shape ? 0 : 1,
                     .middle = p->middle,
                     .is_still = p->is_still ? 1 : 0,
                     .top_layer = m->top.layer,
                     .side_layer = m->sideless && !p->mesh.shape ? -1 : m->side.layer,
                     .repeats = m->fit ? 0 : 1 / m->tile,
                     .top_aspect = m->top.aspect,
                     .side_aspect = m->side.aspect,
                     .fringe = m->fringe,
                     .glow = piece_glow(p, seconds),
                     .flow = m->water ? 1 : 0};
    memcpy(made.top_color, m->top.color, sizeof made.top_color);
    memcpy(made.side_color, m->side.color, sizeof made.side_color);
    memcpy(made.mean, m->top.mean, sizeof made.mean);
    return made;
}

static void enter(ground *g, const piece *p, int pass, float order) {
    ground_entry *grown = grow(g->entries, &g->capacity, g->count + 1, sizeof *grown);
    if (!grown) return;
    g->entries = grown;
    g->entries[g->count++] = (ground_entry){p, order, pass};
}

/* By pass, boxes before meshes, and then by `order`. */
static int drawing_order(const void *one, const void *other) {
    const ground_entry *a = one, *b = other;
    if (a->pass != b->pass) return a->pass - b->pass;
    if (!a->piece->mesh.shape != !b->piece->mesh.shape) return a->piece->mesh.shape ? 1 : -1;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return (a->piece > b->piece) - (a->piece < b->piece);
}

void ground_gather(ground *g, const scene *s, const pieces *p, const sun *light,
                   const peephole *hole) {
    g->count = g->instances.count = 0;
    for (size_t i = 0; i < p->count; i++) {
        const piece *one = &p->list[i];
        float radius = vector_length(one->size) / 2;
        if (one->skins) continue;
        if (one->is_painted) {
            if (piece_is_solid(one) && scene_shows(s, one->center, radius))
                enter(g, one, PASS_PAINTED, -piece_top(one));
            continue;
        }
        bool holed = one->material.holed;
        if (!one->material.water && sun_covers(light, one->center, radius)) {
            enter(g, one, holed ? PASS_CAST_HOLED : PASS_CAST, -piece_top(one));
        }
        if (!scene_shows(s, one->center, radius)) continue;
        if (one->is_water) {
            enter(g, one, PASS_WATER, piece_top(one));
            continue;
        }
        /* From the top down, which spares most hidden pixels their shading, and which settles
         * faces in one plane the same way from every side. */
        holed = holed || (one->thing != s->subject &&
                          peephole_reaches(hole, one, &(bounds){one->middle, one->size}));
        enter(g, one, holed ? PASS_LAND_HOLED : PASS_LAND, -piece_top(one));
    }
    if (g->count > 1) qsort(g->entries, g->count, sizeof *g->entries, drawing_order);
    for (size_t i = 0; i < g->count; i++) {
        instance made = describe(g->entries[i].piece, s->seconds);
        if (!batch_add(&g->instances, &made)) g->count = i;
    }
    batch_upload(&g->instances);
}

static void draw_with(const ground *g, int pass, const geometry *cube, GLuint program) {
    glUseProgram(program);
    size_t first = 0;
    while (first < g->count && g->entries[first].pass != pass) first++;
    size_t end = first;
    while (end < g->count && g->entries[end].pass == pass && !g->entries[end].piece->mesh.shape)
        end++;
    /* Only a box is known to be closed, and a hole shows its inside. */
    if (pass == PASS_CAST || pass == PASS_LAND || pass == PASS_PAINTED) glEnable(GL_CULL_FACE);
    batch_bind(&g->instances, first);
    geometry_draw(cube, end - first);
    glDisable(GL_CULL_FACE);
    for (size_t i = end; i < g->count && g->entries[i].pass == pass; i++) {
        batch_bind(&g->instances, i);
        geometry_draw(&g->entries[i].piece->mesh, 1);
    }
}

void ground_draw(const ground *g, int pass, const geometry *cube) {
    draw_with(g, pass, cube, g->programs[pass]);
}

void ground_draw_depth(const ground *g, int pass, const geometry *cube) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    /* A little too far, since two shaders round differently, even with `invariant` under Mesa. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.5f, 16);
    draw_with(g, pass, cube, g->depth_program);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}
