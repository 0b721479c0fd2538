#include "canvas/canvas.h"

#include "base/fail.h"

#include <stdlib.h>

/* Less than the camera's, since faces matter more than the tops of heads. */
static const float view_pitch = 13;
static const float paper_edge = 5.5f; /* pixels */
static const vec sun = {-0.36f, 0.70f, 0.617f};

joint canvas_begin(canvas *c) {
    for (int i = 0; i < c->width * c->height; i++) sample_clear(c, i % c->width, i / c->width);
    c->part = 0;
    c->outline = 2;
    c->ink_gap = 0.09f;
    c->shade_reach = 0.13f;
    c->paper = false;
    return nod(facing_viewer((joint){0}), view_pitch);
}

float sunlight_on(vec normal) {
    return dot(normal, sun);
}

static int limit(float place, int end) {
    return place < 0 ? 0 : place > (float)end ? end : (int)place;
}

window canvas_window(const canvas *c, vec center, float half_width, float half_height) {
    float x = c->anchor_x + center.x * c->scale, y = c->anchor_y - center.y * c->scale;
    float across = half_width * c->scale, down = half_height * c->scale;
    return (window){limit(x - across, c->width), limit(y - down, c->height),
                    limit(x + across + 1, c->width), limit(y + down + 1, c->height)};
}

static bool is_inside(const canvas *c, int x, int y) {
    return x >= 0 && y >= 0 && x < c->width && y < c->height;
}

static bool is_inked(const sample *s) {
    return s->part && !(s->paint & UNINKED);
}

/* Walks toward the sun over the depths that were drawn, which is all that a cartoon needs. */
static bool is_overhung(const canvas *c, int x, int y) {
    enum { STEPS = 8 };
    const sample *s = sample_at(c, x, y);
    for (int i = 1; i <= STEPS; i++) {
        vec way = times(sun, c->shade_reach * (float)i / STEPS);
        int to_x = x + (int)(way.x * c->scale), to_y = y - (int)(way.y * c->scale);
        if (!is_inside(c, to_x, to_y)) break;
        const sample *over = sample_at(c, to_x, to_y);
        if (over->part != s->part && is_inked(over) && over->depth > s->depth + way.z + 0.02f) {
            return true;
        }
    }
    return false;
}

static color shaded(const canvas *c, int x, int y) {
    const sample *s = sample_at(c, x, y);
    if (!s->part) return (color){0};
    color own = rgb(s->paint);
    if (s->paint & UNLIT || c->paper) return own;
    if (is_overhung(c, x, y)) return shade(own, 0.9f);
    if (s->paint & FLAT) return own;
    float light = sunlight_on(s->normal);
    own = tint(own, SUNLIGHT, 0.2f * ramp(0.84f, 0.9f, light));
    if (s->paint & GLOSSY) own = tint(own, WHITE, 0.7f * ramp(0.965f, 0.98f, light));
    if (s->paint & FACETED) return shade(own, 1.2f * ramp(0.85f, -0.1f, light));
    return shade(own, 0.9f * ramp(0.3f, 0.16f, light));
}

/* How far a sample stands out from its neighbours of other parts. */
static float relief(const canvas *c, int x, int y) {
    static const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const sample *s = sample_at(c, x, y);
    float most = 0;
    for (int i = 0; is_inked(s) && i < COUNT(steps); i++) {
        if (!is_inside(c, x + steps[i][0], y + steps[i][1])) continue;
        const sample *next = sample_at(c, x + steps[i][0], y + steps[i][1]);
        if (next->part != s->part) most = fmaxf(most, s->depth - next->depth);
    }
    return most;
}

typedef struct ink_mark {
    float cover, paper;
    uint32_t paint; /* of the part that it outlines */
} ink_mark;

/* A line lies on what is behind its part, and thins out where the two meet, as a brush's does. */
static void ink_around(const canvas *c, ink_mark *marks, int x, int y, float height) {
    const sample *s = sample_at(c, x, y);
    float outer = c->outline * CANVAS_SAMPLES, paper = paper_edge * CANVAS_SAMPLES;
    float inner = outer * lerp(0.3f, 0.68f, saturate(height / c->ink_gap));
    int reach = (int)(c->paper ? paper : outer) + 1;
    for (int to_y = y - reach; to_y <= y + reach; to_y++) {
        for (int to_x = x - reach; to_x <= x + reach; to_x++) {
            if (!is_inside(c, to_x, to_y)) continue;
            const sample *under = sample_at(c, to_x, to_y);
            if (under->part == s->part || under->depth > s->depth) continue;
            ink_mark *mark = &marks[to_y * c->width + to_x];
            float distance = hypotf((float)(to_x - x), (float)(to_y - y));
            float cover = saturate((under->part ? inner : outer) + 0.5f - distance);
            if (cover > mark->cover) *mark = (ink_mark){cover, mark->paper, s->paint};
            if (c->paper) mark->paper = fmaxf(mark->paper, saturate(paper - distance));
        }
    }
}

static color finished(const canvas *c, const ink_mark *marks, int x, int y) {
    const sample *s = sample_at(c, x, y);
    ink_mark mark = marks[y * c->width + x];
    color own = s->part ? shaded(c, x, y) : tint((color){0}, WHITE, mark.paper);
    own = mix(own, tint(shade(rgb(mark.paint), 1.6f), INK, s->part ? 0.6f : 0.78f), mark.cover);
    float clear = 1 - s->veil.a;
    return (color){own.r * clear + s->veil.r, own.g * clear + s->veil.g, own.b * clear + s->veil.b,
                   own.a * clear + s->veil.a};
}

static color pixel_at(const canvas *c, const ink_mark *marks, int x, int y) {
    color mean = {0};
    for (int i = 0; i < CANVAS_SAMPLES * CANVAS_SAMPLES; i++) {
        color one = finished(c, marks, x * CANVAS_SAMPLES + i % CANVAS_SAMPLES,
                             y * CANVAS_SAMPLES + i / CANVAS_SAMPLES);
        mean = mix(mean, one, 1 / (float)(i + 1));
    }
    return mean;
}

bool canvas_finish(canvas *c, image *sheet, int left, int top) {
    ink_mark *marks = allocate(c->width * c->height, sizeof *marks);
    for (int y = 0; y < c->height; y++) {
        for (int x = 0; x < c->width; x++) {
            float height = relief(c, x, y);
            if (height > 0) ink_around(c, marks, x, y, height);
        }
    }
    bool fits = true;
    int width = c->width / CANVAS_SAMPLES, height = c->height / CANVAS_SAMPLES;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            color pixel = pixel_at(c, marks, x, y);
            *image_at(sheet, left + x, top + y) = pixel;
            bool on_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            if (on_edge && pixel.a > 0.1f) fits = false;
        }
    }
    free(marks);
    return fits;
}
