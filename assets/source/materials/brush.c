#include "materials/brush.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

shape line(double u, double v, double to_u, double to_v, double width) {
    shape s =
        box((u + to_u) / 2, (v + to_v) / 2, width, hypot(to_u - u, to_v - v) + width, width / 2);
    return turned(s, (float)atan2(to_u - u, v - to_v) * (360 / TAU));
}

shape strewn(int i, int seed, float radius) {
    float u = fraction(0.7548777f * (float)i + chance(seed, 0)) + jitter(0.05f, i, seed);
    float v = fraction(0.5698403f * (float)i + chance(seed, 1)) + jitter(0.05f, i, seed + 50);
    return disc(u, v, radius);
}

static color *wrapped(const image *m, int x, int y) {
    return image_at(m, wrap(x, m->width), wrap(y, m->height));
}

static int pixel_of(const image *m, float place) {
    return (int)floorf(place * (float)m->width);
}

static float place_of(const image *m, int pixel) {
    return ((float)pixel + 0.5f) / (float)m->width;
}

color color_at(const image *m, float u, float v) {
    return *wrapped(m, pixel_of(m, u), pixel_of(m, v));
}

void wash(image *m, color (*color_of)(float u, float v)) {
    for (int y = 0; y < m->height; y++) {
        for (int x = 0; x < m->width; x++) {
            /* Two samples, which is enough to soften a hard edge. */
            float u = place_of(m, x), v = place_of(m, y), off = 0.25f / (float)m->width;
            *image_at(m, x, y) = mix(color_of(u - off, v - off), color_of(u + off, v + off), 0.5f);
        }
    }
}

void flood(image *m, color c) {
    for (int i = 0; i < m->width * m->height; i++) m->pixels[i] = c;
}

/* About how far inside the shape a place is. */
static float depth_in(const shape *s, float u, float v) {
    float cos = cosine(s->angle), sin = sine(s->angle);
    float x = fabsf((u - s->u) * cos + (v - s->v) * sin),
          y = fabsf((v - s->v) * cos - (u - s->u) * sin);
    if (s->kind == LEAF_SHAPE)
        return s->half_width * (1 - y * y / (s->half_height * s->half_height)) - x;
    if (s->kind == OVAL) {
        return (1 - hypotf(x / s->half_width, y / s->half_height)) *
               fminf(s->half_width, s->half_height);
    }
    x -= s->half_width - s->round;
    y -= s->half_height - s->round;
    return s->round - hypotf(fmaxf(x, 0), fmaxf(y, 0)) - fminf(fmaxf(x, y), 0);
}

/* One pixel's worth of a way to paint a shape. */
typedef struct stroke {
    shape shape;
    color color;
    float amount; /* a strength, or a bevel's width */
    float pixel;  /* its width */
    int seed;
} stroke;

static void apply(image *m, stroke k, float margin,
                  color (*over)(const stroke *, color, float, float)) {
    const shape *s = &k.shape;
    float cos = fabsf(cosine(s->angle)), sin = fabsf(sine(s->angle));
    k.pixel = 1 / (float)m->width;
    float across = s->half_width * cos + s->half_height * sin + margin + k.pixel;
    float down = s->half_width * sin + s->half_height * cos + margin + k.pixel;
    for (int y = pixel_of(m, s->v - down); y <= pixel_of(m, s->v + down); y++) {
        for (int x = pixel_of(m, s->u - across); x <= pixel_of(m, s->u + across); x++) {
            *wrapped(m, x, y) = over(&k, *wrapped(m, x, y), place_of(m, x), place_of(m, y));
        }
    }
}

static color painted(const stroke *k, color under, float u, float v) {
    return mix(under, k->color, k->amount * saturate(depth_in(&k->shape, u, v) / k->pixel + 0.5f));
}

void paint(image *m, shape s, color c, float strength) {
    apply(m, (stroke){.shape = s, .color = c, .amount = strength}, 0, painted);
}

static color shadowed(const stroke *k, color under, float u, float v) {
    float bevel = k->amount, depth = depth_in(&k->shape, u - 0.3f * bevel, v - 0.8f * bevel);
    return shade(under, ramp(-0.9f * bevel, 0.2f * bevel, depth));
}

static color embossed(const stroke *k, color under, float u, float v) {
    float bevel = k->amount, wobble = (noise(u, v, 23, 23, 7) - 0.5f) * bevel * 0.6f;
    float depth = depth_in(&k->shape, u, v) + wobble;
    float lit = depth_in(&k->shape, u - 0.4f * bevel, v - bevel) + wobble;
    float dark = depth_in(&k->shape, u + 0.4f * bevel, v + bevel) + wobble;
    color c = k->color;
    if (k->seed) {
        float across =
            (u - k->shape.u) * cosine(k->shape.angle) + (v - k->shape.v) * sine(k->shape.angle);
        float along =
            (v - k->shape.v) * cosine(k->shape.angle) - (u - k->shape.u) * sine(k->shape.angle);
        float grain =
            noise(across + 0.03f * noise(across, along, 6, 6, k->seed), along, 56, 3, k->seed);
        c = tint(shade(c, 0.36f * ramp(0.6f, 0.68f, grain)), SAND,
                 0.16f * ramp(0.4f, 0.33f, grain));
    } else {
        c = shade(c, 0.18f * ramp(0.5f, 0.56f, clouds(u, v, 9, 3)));
    }
    c = tint(c, SUNLIGHT, 0.28f * ramp(k->pixel, -k->pixel, lit));
    c = shade(c, 0.6f * ramp(k->pixel, -k->pixel, dark));
    return mix(under, c, saturate(depth / k->pixel + 0.5f));
}

static void raise(image *m, stroke k) {
    apply(m, k, 2 * k.amount, shadowed);
    apply(m, k, k.amount, embossed);
}

void emboss(image *m, shape s, color c, float bevel) {
    raise(m, (stroke){.shape = s, .color = c, .amount = bevel});
}

void board(image *m, shape s, color c, int seed) {
    raise(m, (stroke){.shape = s, .color = c, .amount = 0.008f, .seed = seed + 1});
}

void brushwork(image *m, int strokes, float length, float angle, float scatter) {
    image before = image_make(m->width, m->height);
    memcpy(before.pixels, m->pixels, sizeof(color) * (size_t)(m->width * m->height));
    for (int i = 0; i < strokes; i++) {
        float u = chance(i, 11), v = chance(i, 12), size = length * between(0.6f, 1.3f, i, 13);
        paint(m, leaf(u, v, size * 0.42f, size, angle + jitter(scatter, i, 14)),
              color_at(&before, u, v), 1);
    }
    free(before.pixels);
}
