#include "terrain.h"

#include "junk.h"

#include <math.h>

enum { CELLS = 24, SIDE = CELLS + 1, BLADES = 12 };

typedef struct mesh {
    amble_vec3 corners[6 * CELLS * CELLS];
    uint32_t count;
} mesh;

static void add_triangle(mesh *m, amble_vec3 a, amble_vec3 b, amble_vec3 d) {
    m->corners[m->count++] = a;
    m->corners[m->count++] = b;
    m->corners[m->count++] = d;
}

static void draw_bumps(mesh *m, uint64_t *seed, double cell) {
    /* Some are level, or nearly so, and then many triangles tie for the highest. */
    double roughness = random_below(seed, 4) ? cell * pow(2, between(seed, -10, 2)) : 0;
    amble_vec3 points[SIDE][SIDE];
    for (int x = 0; x < SIDE; x++) {
        for (int z = 0; z < SIDE; z++) {
            points[x][z] = vec((x - CELLS / 2.0) * cell, between(seed, 0, roughness),
                               (z - CELLS / 2.0) * cell);
            if (!x || !z) continue;
            add_triangle(m, points[x - 1][z - 1], points[x][z - 1], points[x][z]);
            add_triangle(m, points[x - 1][z - 1], points[x][z], points[x - 1][z]);
        }
    }
}

static void draw_slivers(mesh *m, uint64_t *seed, double size) {
    for (int i = 0; i < BLADES; i++) {
        amble_vec3 tip = within(seed, 4 * size, 0, 2 * size);
        double length = pow(10, between(seed, 0, 3)), width = pow(10, between(seed, -4.5, -1));
        amble_vec3 end = vec_plus(tip, within(seed, length, 0, random_below(seed, 2) * length));
        add_triangle(m, tip, end, vec_plus(end, within(seed, width, -width, width)));
    }
}

static void draw_slope(mesh *m, uint64_t *seed) {
    double half = pow(10, between(seed, 1, 4)), angle = to_radians(between(seed, 0, 85));
    double run = half * cos(angle), rise = half * sin(angle);
    add_triangle(m, vec(-run, -rise, -half), vec(run, rise, -half), vec(run, rise, half));
    add_triangle(m, vec(-run, -rise, -half), vec(run, rise, half), vec(-run, -rise, half));
}

void add_terrain(course *c, uint64_t *seed, amble_vec3 at, double size) {
    static mesh m;
    static uint32_t indices[COUNT(m.corners)];
    m.count = 0;
    uint32_t kind = random_below(seed, 6);
    if (kind == 0) draw_slope(&m, seed);
    if (kind == 1) draw_slivers(&m, seed, size);
    if (kind >= 2) draw_bumps(&m, seed, size * pow(2, between(seed, -3, 2)));

    /* Half lie far from their own origin, as in a level that is one model, so their numbers are
     * coarse. */
    float yaw = random_below(seed, 4) ? (float)between(seed, 0, 360) : 0;
    amble_vec3 place = course_to_world(c, at);
    amble_vec3 offset = vec_turned(vec_times(place, 0.7 * random_below(seed, 2)), -yaw);
    for (uint32_t i = 0; i < m.count; i++) {
        m.corners[i] = vec_plus(m.corners[i], offset);
        indices[i] = i;
    }
    amble_solid_config config;
    amble_solid_defaults(&config, sizeof config);
    assert_ok(
        amble_mesh_define(c->scene.defs, m.corners, m.count, indices, m.count / 3, &config.shape));
    config.yaw = yaw;
    config.position = vec_minus(place, vec_turned(offset, yaw));
    assert_ok(amble_solid_add(c->scene.world, &config, NULL));
}
