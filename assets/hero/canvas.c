#include "canvas.h"

#include <math.h>

#define FIGURE_HEIGHT 2.0f
#define SPAN (HERO_CELL_SPAN * FIGURE_HEIGHT)
#define SAMPLE_SIZE (SPAN / (float)CANVAS_SIDE)
#define RADIANS 0.017453293f
#define VIEW_PITCH 14.0f
#define OUTLINE 0.034f
#define NOTHING (-1000.0f)
#define INK 0x3a2238u
#define INK_PART UINT32_MAX

static vec add_scaled(vec a, vec b, float k) {
    return (vec){a.x + b.x * k, a.y + b.y * k, a.z + b.z * k};
}

static vec scale(vec a, float k) {
    return (vec){a.x * k, a.y * k, a.z * k};
}

static float dot(vec a, vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void rotate(vec *a, vec *b, float angle) {
    float cosine = cosf(angle * RADIANS), sine = sinf(angle * RADIANS);
    vec turned = add_scaled(scale(*a, cosine), *b, sine);
    *b = add_scaled(scale(*b, cosine), *a, -sine);
    *a = turned;
}

joint joint_move(joint from, vec by) {
    vec across = add_scaled(from.origin, from.x, by.x);
    from.origin = add_scaled(add_scaled(across, from.y, by.y), from.z, by.z);
    return from;
}

joint joint_nod(joint from, float angle) {
    rotate(&from.y, &from.z, angle);
    return from;
}

joint joint_turn(joint from, float angle) {
    rotate(&from.z, &from.x, angle);
    return from;
}

joint joint_tilt(joint from, float angle) {
    rotate(&from.x, &from.y, angle);
    return from;
}

/* An ellipsoid as the map that takes it onto the unit sphere, and the samples it can cover. */
typedef struct ellipsoid {
    joint to_sphere;
    int left, right, bottom, top;
} ellipsoid;

static int sample_at(float place) {
    return (int)fminf(fmaxf(place / SAMPLE_SIZE, 0), (float)(CANVAS_SIDE - 1));
}

static ellipsoid place_ellipsoid(joint at, vec center, vec radii) {
    vec origin = joint_move(at, center).origin;
    float reach = fmaxf(radii.x, fmaxf(radii.y, radii.z)) + SAMPLE_SIZE;
    return (ellipsoid){
        {origin, scale(at.x, 1 / radii.x), scale(at.y, 1 / radii.y), scale(at.z, 1 / radii.z)},
        sample_at(origin.x - reach),
        sample_at(origin.x + reach),
        sample_at(origin.y - reach),
        sample_at(origin.y + reach)};
}

static vec on_sphere(const ellipsoid *e, int x, int y, float depth) {
    vec point = {((float)x + 0.5f) * SAMPLE_SIZE, ((float)y + 0.5f) * SAMPLE_SIZE, depth};
    vec offset = add_scaled(point, e->to_sphere.origin, -1);
    return (vec){dot(offset, e->to_sphere.x), dot(offset, e->to_sphere.y),
                 dot(offset, e->to_sphere.z)};
}

/* The depth of the near (side 1) or far (side -1) surface under a sample. */
static float surface_depth(const ellipsoid *e, int x, int y, float side) {
    vec start = on_sphere(e, x, y, 0);
    vec ray = {e->to_sphere.x.z, e->to_sphere.y.z, e->to_sphere.z.z};
    float a = dot(ray, ray), b = dot(start, ray);
    float discriminant = b * b - a * (dot(start, start) - 1);
    return discriminant < 0 ? NOTHING : (side * sqrtf(discriminant) - b) / a;
}

static float lamp_light(const ellipsoid *e, vec p) {
    static const vec lamp = {-0.4f, 0.55f, 0.73f};
    vec normal = add_scaled(scale(e->to_sphere.x, p.x), e->to_sphere.y, p.y);
    normal = add_scaled(normal, e->to_sphere.z, p.z);
    return dot(normal, lamp) / sqrtf(dot(normal, normal));
}

/* The outline is the far side of a slightly larger copy, so it shows only round the rim. */
static void draw_ellipsoid(canvas *c, joint at, vec center, vec radii, uint32_t color) {
    ellipsoid body = place_ellipsoid(at, center, radii);
    ellipsoid hull = place_ellipsoid(at, center, add_scaled(radii, (vec){1, 1, 1}, OUTLINE));
    for (int y = hull.bottom; y <= hull.top; y++) {
        for (int x = hull.left; x <= hull.right; x++) {
            sample *s = &c->samples[y][x];
            float depth = surface_depth(&hull, x, y, -1);
            if (depth == NOTHING) continue;
            depth -= c->ink_gap;
            if (depth > s->depth) *s = (sample){depth, 0.5f, INK, INK_PART};
            depth = surface_depth(&body, x, y, 1);
            if (depth <= s->depth) continue;
            *s = (sample){depth, lamp_light(&body, on_sphere(&body, x, y, depth)), color, c->part};
        }
    }
}

joint canvas_begin(canvas *c) {
    for (int y = 0; y < CANVAS_SIDE; y++) {
        for (int x = 0; x < CANVAS_SIDE; x++) c->samples[y][x] = (sample){NOTHING, 0.5f, INK, 0};
    }
    c->part = 0;
    c->ink_gap = 0.05f;
    joint feet = {{SPAN / 2, SPAN * HERO_CELL_FLOOR, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    return joint_nod(feet, VIEW_PITCH);
}

void canvas_ball(canvas *c, joint at, vec center, vec radii, uint32_t color) {
    c->part++;
    draw_ellipsoid(c, at, center, radii, color);
}

void canvas_limb(canvas *c, joint at, limb shape, uint32_t color) {
    enum { STEPS = 24 };
    c->part++;
    for (int step = 0; step <= STEPS; step++) {
        float t = (float)step / STEPS;
        float weights[3] = {(1 - t) * (1 - t), 2 * t * (1 - t), t * t};
        vec center = {0, 0, 0};
        float radius = 0;
        for (int i = 0; i < 3; i++) {
            center = add_scaled(center, shape.points[i], weights[i]);
            radius += shape.radii[i] * weights[i];
        }
        draw_ellipsoid(c, at, center, (vec){radius, radius, radius * (1 - shape.flatten)}, color);
    }
}

void canvas_paint(canvas *c, joint at, vec center, vec radii, uint32_t color) {
    ellipsoid brush = place_ellipsoid(at, center, radii);
    for (int y = brush.bottom; y <= brush.top; y++) {
        for (int x = brush.left; x <= brush.right; x++) {
            sample *s = &c->samples[y][x];
            vec p = on_sphere(&brush, x, y, s->depth);
            if (s->part == c->part && dot(p, p) <= 1) s->color = color;
        }
    }
}

/* Shade leans to violet rather than grey, which keeps the colours alive. */
static float shaded_channel(const sample *s, int channel) {
    static const float shade[3] = {0.9f, 0.8f, 0.82f};
    float value = (float)((s->color >> (16 - 8 * channel)) & 0xffu);
    float lit = fminf(fmaxf((s->light - 0.1f) * 7, 0), 1);
    return value * (shade[channel] + (1 - shade[channel]) * lit);
}

static void finish_pixel(const canvas *c, int x, int y, uint8_t *pixel) {
    enum { COUNT = CANVAS_SAMPLES * CANVAS_SAMPLES };
    float sum[4] = {0};
    for (int i = 0; i < COUNT; i++) {
        const sample *s = &c->samples[y * CANVAS_SAMPLES + i / CANVAS_SAMPLES]
                                     [x * CANVAS_SAMPLES + i % CANVAS_SAMPLES];
        for (int channel = 0; channel < 3; channel++) sum[channel] += shaded_channel(s, channel);
        if (s->part) sum[3] += 255;
    }
    for (int channel = 0; channel < 4; channel++) {
        pixel[channel] = (uint8_t)lroundf(sum[channel] / COUNT);
    }
}

void canvas_finish(const canvas *c, uint8_t *pixels, size_t stride) {
    for (int y = 0; y < HERO_CELL; y++) {
        uint8_t *row = pixels + (size_t)(HERO_CELL - 1 - y) * stride;
        for (int x = 0; x < HERO_CELL; x++) finish_pixel(c, x, y, row + (size_t)x * 4);
    }
}
