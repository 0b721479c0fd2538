#include "import/models/start/heightfield.h"

#include <stdlib.h>

#define FINEST_CELL 0.25f
#define SAME_HEIGHT 0.3f /* a kerb or a riser this near the ground's top leaves it walkable */
enum { MOST_CELLS_ACROSS = 512 };

/* What is left of a triangle after cuts. Each of the four around a cell can add one corner, and
 * rounding can seem to add more. */
enum { MOST_CORNERS = 12 };
typedef struct polygon {
    amble_vec3 corners[MOST_CORNERS];
    unsigned count;
} polygon;

static void add_corner(polygon *shape, amble_vec3 corner) {
    if (shape->count < MOST_CORNERS) shape->corners[shape->count++] = corner;
}

/* Cuts off and returns the part of `rest` whose x, or else z, is under `limit`. */
static polygon cut(polygon *rest, bool along_x, float limit) {
    polygon under = {.count = 0}, over = {.count = 0};
    for (unsigned i = 0; i < rest->count; i++) {
        amble_vec3 a = rest->corners[i], b = rest->corners[i + 1 < rest->count ? i + 1 : 0];
        float from = (along_x ? a.x : a.z) - limit, to = (along_x ? b.x : b.z) - limit;
        add_corner(from < 0 ? &under : &over, a);
        if ((from < 0) == (to < 0)) continue;
        float t = from / (from - to);
        amble_vec3 crossing = {a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t};
        add_corner(&under, crossing);
        add_corner(&over, crossing);
    }
    *rest = over;
    return under;
}

static void absorb(amio_span *span, const amio_span *other) {
    if (fabsf(other->top - span->top) <= SAME_HEIGHT) {
        span->walkable = span->walkable || other->walkable;
    } else if (other->top > span->top) {
        span->walkable = other->walkable;
    }
    span->bottom = fminf(span->bottom, other->bottom);
    span->top = fmaxf(span->top, other->top);
}

/* Puts a span into its column, merged with all that it touches. */
static bool insert(amio_heightfield *field, size_t column, amio_span span) {
    if (!field->spare) {
        amio_span *added = amio_list_add(&field->spans, sizeof *added, 1);
        if (!added) return false;
        added->next = 0;
        field->spare = (uint32_t)field->spans.count - 1;
    }
    amio_span *spans = field->spans.items;
    uint32_t *link = &field->lowest[column];
    while (*link && spans[*link].top < span.bottom) link = &spans[*link].next;
    while (*link && spans[*link].bottom <= span.top) {
        uint32_t merged = *link;
        absorb(&span, &spans[merged]);
        *link = spans[merged].next;
        spans[merged].next = field->spare;
        field->spare = merged;
    }
    uint32_t slot = field->spare;
    field->spare = spans[slot].next;
    span.next = *link;
    spans[slot] = span;
    *link = slot;
    return true;
}

/* The first row or column that a polygon reaches into. */
static uint32_t first_cell(const polygon *shape, bool along_x, float cell) {
    float least = INFINITY;
    for (unsigned i = 0; i < shape->count; i++) {
        least = fminf(least, along_x ? shape->corners[i].x : shape->corners[i].z);
    }
    return least > 0 ? (uint32_t)fminf(least / cell, MOST_CELLS_ACROSS) : 0;
}

static bool fill_row(amio_heightfield *field, uint32_t z, polygon strip, bool walkable) {
    for (uint32_t x = first_cell(&strip, true, field->cell); strip.count && x < field->width; x++) {
        polygon piece = cut(&strip, true, (float)(x + 1) * field->cell);
        if (piece.count == 0) continue;
        amio_span span = {.bottom = INFINITY, .top = -INFINITY, .walkable = walkable};
        for (unsigned i = 0; i < piece.count; i++) {
            span.bottom = fminf(span.bottom, piece.corners[i].y);
            span.top = fmaxf(span.top, piece.corners[i].y);
        }
        if (!insert(field, (size_t)z * field->width + x, span)) return false;
    }
    return true;
}

static bool fill_triangle(amio_heightfield *field, const amio_triangle *triangle) {
    bool walkable = amio_flatness(triangle) >= AMIO_WALKABLE_COSINE;
    amble_vec3 origin = {field->origin_x, 0, field->origin_z};
    polygon rest = {.count = 0};
    for (unsigned i = 0; i < 3; i++) add_corner(&rest, amio_subtract(triangle->corners[i], origin));
    for (uint32_t z = first_cell(&rest, false, field->cell); rest.count && z < field->depth; z++) {
        polygon strip = cut(&rest, false, (float)(z + 1) * field->cell);
        if (!fill_row(field, z, strip, walkable)) return false;
    }
    return true;
}

bool amio_heightfield_build(const amio_ground *ground, amio_heightfield *out) {
    amble_vec3 size = amio_subtract(ground->max, ground->min);
    float cell = fmaxf(FINEST_CELL, fmaxf(size.x, size.z) / MOST_CELLS_ACROSS);
    *out = (amio_heightfield){.cell = cell,
                              .origin_x = ground->min.x,
                              .origin_z = ground->min.z,
                              .width = (uint32_t)(size.x / cell) + 1,
                              .depth = (uint32_t)(size.z / cell) + 1};
    out->lowest = calloc((size_t)out->width * out->depth, sizeof *out->lowest);
    if (!out->lowest || !amio_list_add(&out->spans, sizeof(amio_span), 1)) return false;
    for (uint32_t i = 0; i < ground->triangle_count; i++) {
        if (!fill_triangle(out, &ground->triangles[i])) return false;
    }
    return true;
}

void amio_heightfield_free(amio_heightfield *field) {
    free(field->lowest);
    amio_list_free(&field->spans);
}

bool amio_heightfield_is_filled(const amio_heightfield *field, uint32_t x, uint32_t z, float y) {
    if (x >= field->width || z >= field->depth) return false;
    const amio_span *spans = field->spans.items;
    uint32_t at = field->lowest[(size_t)z * field->width + x];
    while (at && spans[at].top < y) at = spans[at].next;
    return at && spans[at].bottom <= y;
}
