#include "canvas/shapes.h"

static float angle_at(int i, int count) {
    return 360 * (float)i / (float)(count - 1);
}

static float radius_along(vec radii, float t) {
    return lerp(lerp(radii.x, radii.y, t), lerp(radii.y, radii.z, t), t);
}

/* Adds a ring of points, whose axes are `x` and `z`, to a closed patch. */
static void add_ring(patch *p, vec center, vec x, vec z) {
    for (int i = 0; i < p->columns; i++) {
        float angle = angle_at(i, p->columns);
        p->points[p->rows][i] = add(center, add(times(x, sine(angle)), times(z, cosine(angle))));
    }
    p->rows++;
}

static void add_level_ring(patch *p, float height, float radius) {
    add_ring(p, V(0, height, 0), V(radius, 0, 0), V(0, 0, radius));
}

static patch sphere(int rows, int columns) {
    patch p = {.columns = columns, .closed = true};
    for (int row = 0; row < rows; row++) {
        float up = (angle_at(row, rows) / 2 - 90) * 0.9999f;
        add_level_ring(&p, sine(up), cosine(up));
    }
    return p;
}

void ball(canvas *c, joint at, vec radii, uint32_t paint) {
    patch p = sphere(21, PATCH_SIDE);
    patch_draw(c, stretch(at, radii.x, radii.y, radii.z), &p, paint);
}

void block(canvas *c, joint at, vec half_size, uint32_t paint) {
    float round = fminf(0.06f, 0.8f * fminf(half_size.x, fminf(half_size.y, half_size.z)));
    vec core = sub(half_size, V(round, round, round));
    /* With these counts no point lies on a plane of symmetry, so each belongs to one corner. */
    patch p = sphere(20, PATCH_SIDE);
    for (int row = 0; row < p.rows; row++) {
        for (int i = 0; i < p.columns; i++) {
            vec n = joint_point(turn(facing_viewer((joint){0}), 5.6f), p.points[row][i]);
            vec corner = V(copysignf(core.x, n.x), copysignf(core.y, n.y), copysignf(core.z, n.z));
            if (row == 0 || row == p.rows - 1) corner.x = corner.z = 0;
            p.points[row][i] = add(corner, times(n, round));
        }
    }
    patch_draw(c, at, &p, paint);
}

void boulder(canvas *c, joint at, vec radii, int seed, uint32_t paint) {
    patch p = sphere(6, 8);
    for (int row = 1; row < p.rows - 1; row++) {
        for (int i = 0; i < p.columns; i++) {
            int key = seed * 100 + row * 10 + i % (p.columns - 1);
            vec nudge = V(jitter(0.16f, key, 0), jitter(0.14f, key, 1), jitter(0.16f, key, 2));
            p.points[row][i] = add(p.points[row][i], nudge);
        }
    }
    for (int i = 0; i < p.columns; i++) p.points[p.rows - 1][i].y = 0.9f;
    patch_draw(c, stretch(at, radii.x, radii.y, radii.z), &p, paint | FACETED);
}

void drum(canvas *c, joint at, float height, vec radii, uint32_t paint) {
    int columns = paint & FACETED ? 7 : PATCH_SIDE, rows = paint & FACETED ? 2 : 13;
    patch side = {.columns = columns, .closed = true}, lid = side;
    for (int row = 0; row < rows; row++) {
        float t = (float)row / (float)(rows - 1);
        add_level_ring(&side, height * t, radius_along(radii, t));
    }
    patch_draw(c, at, &side, paint);
    add_level_ring(&lid, height, radii.z);
    add_level_ring(&lid, height, 0.001f);
    patch_draw(c, at, &lid, paint | JOINED);
}

void hoop(canvas *c, joint at, float radius, float thickness, uint32_t paint) {
    enum { ROWS = 13 };
    patch p = {.columns = PATCH_SIDE, .closed = true};
    for (int row = 0; row < ROWS; row++) {
        float angle = angle_at(row, ROWS);
        add_level_ring(&p, -thickness * sine(angle), radius - thickness * cosine(angle));
    }
    patch_draw(c, at, &p, paint);
}

void limb(canvas *c, joint at, vec from, vec by, vec to, vec radii, uint32_t paint) {
    enum { CAP = 5, BODY = 18 };
    const vec points[3] = {from, by, to};
    patch p = {.columns = 17, .closed = true};
    vec x = V(0.9f, 0.03f, 0.43f);
    for (int row = -CAP; row <= BODY + CAP; row++) {
        float t = saturate((float)row / BODY), radius = radius_along(radii, t);
        float cap = 89.9f / CAP * (float)(row < 0 ? row : row > BODY ? row - BODY : 0);
        vec ahead = unit(sub(curve(points, t + 0.01f), curve(points, t - 0.01f)));
        /* Each ring's axes come from the last one's, so the tube does not twist. */
        vec z = unit(cross(x, ahead));
        x = cross(ahead, z);
        add_ring(&p, add(curve(points, t), times(ahead, radius * sine(cap))),
                 times(x, radius * cosine(cap)), times(z, radius * cosine(cap)));
    }
    patch_draw(c, at, &p, paint);
}

void rod(canvas *c, joint at, vec from, vec to, float radius, uint32_t paint) {
    limb(c, at, from, times(add(from, to), 0.5f), to, V(radius, radius, radius), paint);
}

void blade(canvas *c, joint at, vec tip, vec radii, uint32_t paint) {
    const float thickness = 0.42f;
    limb(c, stretch(at, 1, 1, thickness), V(0, 0, 0), V(0, tip.y * 0.55f, 0),
         V(tip.x, tip.y, tip.z / thickness), radii, paint);
}
