#include "survey.h"

#include "vector.h"

#include <stdlib.h>
#include <string.h>

#define MOST_REACH 192.0f /* from the grid's middle to its edge */
#define MARGIN 8.0f

/* A trigger lies on the ground or is a sea; only the latter counts. */
static bool counts(const piece *p) {
    if (p->is_painted || (p->is_mesh && !p->mesh.shape)) return false;
    return p->is_water ? p->is_still : p->thing->kind == AMBLE_KIND_SOLID && !p->material.holed;
}

uint64_t survey_signature(const pieces *p) {
    uint64_t signature = 1;
    for (size_t i = 0; i < p->count; i++) {
        const piece *one = &p->list[i];
        if (!counts(one)) continue;
        const float measures[] = {one->center.x, one->center.y, one->center.z,  one->size.x,
                                  one->size.y,   one->size.z,   one->thing->yaw};
        uint32_t bits[sizeof measures / sizeof measures[0]];
        memcpy(bits, measures, sizeof bits);
        for (size_t k = 0; k < sizeof bits / sizeof bits[0]; k++) {
            signature = (signature ^ bits[k]) * 0x100000001b3u;
        }
    }
    return signature;
}

/* Covers the land, or as much as it can of where most pieces are. */
static void place_grid(survey *s, const pieces *p) {
    float low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY}, sum[2] = {0}, count = 0;
    for (size_t i = p->water_count; i < p->count; i++) {
        const piece *one = &p->list[i];
        if (!counts(one)) continue;
        float c = fabsf(cosf(radians(one->thing->yaw))), n = fabsf(sinf(radians(one->thing->yaw)));
        const float center[2] = {one->center.x, one->center.z};
        const float span[2] = {c * one->size.x + n * one->size.z,
                               n * one->size.x + c * one->size.z};
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = fminf(low[axis], center[axis] - span[axis] / 2);
            high[axis] = fmaxf(high[axis], center[axis] + span[axis] / 2);
            sum[axis] += center[axis];
        }
        count++;
    }
    for (int axis = 0; axis < 2; axis++) {
        float middle = count > 0 ? sum[axis] / count : 0;
        low[axis] = floorf(clamped(low[axis], middle - MOST_REACH, middle) - MARGIN);
        high[axis] = clamped(high[axis], middle, middle + MOST_REACH) + MARGIN;
    }
    s->x = low[0];
    s->z = low[1];
    s->columns = (int)((high[0] - low[0]) / SURVEY_CELL);
    s->rows = (int)((high[1] - low[1]) / SURVEY_CELL);
}

/* The first cell whose middle is not before `place`, which is in cells. */
static int cell_from(float place, int count) {
    return (int)clamped(ceilf(place - 0.5f), 0, (float)count);
}

static void raise_cell(survey *s, const piece *p, size_t cell, float height) {
    float *heights = p->is_water ? s->water : s->land;
    float water = s->water[cell];
    bool over_water = !p->is_water && water > SURVEY_NOTHING && water > s->land[cell] &&
                      piece_bottom(p) > water + 0.05f;
    if (!over_water && height > heights[cell]) heights[cell] = height;
}

static void add_triangle(survey *s, const piece *p, const amble_vec3 *own_corners) {
    amble_vec3 v[3];
    for (int i = 0; i < 3; i++) {
        v[i] = piece_to_world(p, own_corners[i]);
        v[i].x = (v[i].x - s->x) / SURVEY_CELL;
        v[i].z = (v[i].z - s->z) / SURVEY_CELL;
    }
    amble_vec3 a = vector_between(v[0], v[1]), b = vector_between(v[0], v[2]);
    float area = a.x * b.z - a.z * b.x;
    if (fabsf(area) < 1e-3f) return;
    int left = cell_from(fminf(v[0].x, fminf(v[1].x, v[2].x)), s->columns);
    int right = cell_from(fmaxf(v[0].x, fmaxf(v[1].x, v[2].x)) + 0.01f, s->columns);
    int first = cell_from(fminf(v[0].z, fminf(v[1].z, v[2].z)), s->rows);
    int end = cell_from(fmaxf(v[0].z, fmaxf(v[1].z, v[2].z)) + 0.01f, s->rows);
    for (int row = first; row < end; row++) {
        for (int column = left; column < right; column++) {
            float x = (float)column + 0.5f - v[0].x, z = (float)row + 0.5f - v[0].z;
            float along_a = (x * b.z - z * b.x) / area, along_b = (z * a.x - x * a.z) / area;
            if (along_a < -1e-5f || along_b < -1e-5f || along_a + along_b > 1 + 1e-5f) continue;
            raise_cell(s, p, (size_t)row * (size_t)s->columns + (size_t)column,
                       v[0].y + a.y * along_a + b.y * along_b);
        }
    }
}

static void add_piece(survey *s, const piece *p) {
    for (size_t i = 0; i < p->mesh.corner_count; i += 3) add_triangle(s, p, p->mesh.corners + i);
    if (p->mesh.shape) return;
    amble_vec3 half = vector_scaled(p->size, 0.5f);
    const amble_vec3 top[5] = {{-half.x, half.y, -half.z},
                               {half.x, half.y, -half.z},
                               {half.x, half.y, half.z},
                               {-half.x, half.y, half.z},
                               {-half.x, half.y, -half.z}};
    add_triangle(s, p, top);
    add_triangle(s, p, top + 2);
}

static int lowest_first(const void *one, const void *other) {
    float a = piece_bottom(one), b = piece_bottom(other);
    return (a > b) - (a < b);
}

bool survey_take(survey *s, const pieces *p) {
    *s = (survey){0};
    place_grid(s, p);
    s->land = malloc(survey_cells(s) * sizeof *s->land);
    s->water = malloc(survey_cells(s) * sizeof *s->water);
    piece *sorted = calloc(p->count + 1, sizeof *sorted);
    bool has_memory = s->land && s->water && sorted;
    if (has_memory) {
        for (size_t i = 0; i < survey_cells(s); i++) s->land[i] = s->water[i] = SURVEY_NOTHING;
        /* Water first and then upward, so that a piece knows whether it stands on land. */
        for (size_t i = 0; i < p->count; i++) sorted[i] = p->list[i];
        qsort(sorted + p->water_count, p->count - p->water_count, sizeof *sorted, lowest_first);
        for (size_t i = 0; i < p->count; i++) {
            if (counts(&sorted[i])) add_piece(s, &sorted[i]);
        }
    }
    free(sorted);
    return has_memory;
}

void survey_close(survey *s) {
    free(s->land);
    free(s->water);
}
