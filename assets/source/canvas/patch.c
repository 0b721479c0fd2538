/* Puts a surface on the canvas as triangles. */
#include "canvas/shapes.h"

typedef struct corner {
    vec place, normal;
} corner;

/* Twice the area on screen, with a sign. */
static float area(vec a, vec b, vec c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static window window_of(const canvas *c, vec a, vec b, vec d) {
    float left = fminf(a.x, fminf(b.x, d.x)), right = fmaxf(a.x, fmaxf(b.x, d.x));
    float low = fminf(a.y, fminf(b.y, d.y)), high = fmaxf(a.y, fmaxf(b.y, d.y));
    return canvas_window(c, V((left + right) / 2, (low + high) / 2, 0), (right - left) / 2,
                         (high - low) / 2);
}

static void triangle(canvas *c, corner a, corner b, corner d, uint32_t paint) {
    const float overlap = -1e-4f; /* so that rounding opens no crack between neighbours */
    float whole = area(a.place, b.place, d.place);
    if (fabsf(whole) < 1e-9f) return;
    if (paint & FACETED) {
        a.normal = b.normal = d.normal = unit(cross(sub(b.place, a.place), sub(d.place, a.place)));
    }
    window w = window_of(c, a.place, b.place, d.place);
    for (int y = w.top; y < w.bottom; y++) {
        for (int x = w.left; x < w.right; x++) {
            vec p = sample_place(c, x, y);
            float u = area(p, b.place, d.place) / whole, v = area(a.place, p, d.place) / whole;
            float rest = 1 - u - v, depth = u * a.place.z + v * b.place.z + rest * d.place.z;
            if (u < overlap || v < overlap || rest < overlap || depth <= p.z) continue;
            vec normal = add(add(times(a.normal, u), times(b.normal, v)), times(d.normal, rest));
            /* Either side of a surface may show. */
            normal = unit(times(normal, whole));
            *sample_at(c, x, y) = (sample){depth, normal, paint, c->part, sample_at(c, x, y)->veil};
        }
    }
}

static corner corner_at(const patch *p, int row, int column) {
    int last = p->columns - 1;
    int before = column > 0 ? column - 1 : p->closed ? last - 1 : 0;
    int after = column < last ? column + 1 : p->closed ? 1 : last;
    vec across = sub(p->points[row][after], p->points[row][before]);
    vec along = sub(p->points[row < p->rows - 1 ? row + 1 : row][column],
                    p->points[row > 0 ? row - 1 : 0][column]);
    return (corner){p->points[row][column], unit(cross(across, along))};
}

void patch_draw(canvas *c, joint at, patch *p, uint32_t paint) {
    if (!(paint & JOINED)) c->part++;
    for (int row = 0; row < p->rows; row++) {
        for (int i = 0; i < p->columns; i++) p->points[row][i] = joint_point(at, p->points[row][i]);
    }
    for (int row = 0; row + 1 < p->rows; row++) {
        for (int i = 0; i + 1 < p->columns; i++) {
            corner first = corner_at(p, row, i), opposite = corner_at(p, row + 1, i + 1);
            triangle(c, first, corner_at(p, row, i + 1), opposite, paint);
            triangle(c, first, opposite, corner_at(p, row + 1, i), paint);
        }
    }
}
