#include "io/review/shells.h"

#include <amble/collide.h>

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* A corner of a triangle. Corners are joined into parts, and the root speaks for its part. */
typedef struct corner {
    uint32_t vertex; /* the first corner that is at the same place */
    uint32_t parent;
    float bottom;
    /* Each edge adds its hash and takes away that of its reverse, so a closed part ends on 0. */
    uint64_t balance;
    double volume;
} corner;

typedef struct mesh {
    amble_vec3 *places;
    corner *corners;
    uint32_t count; /* of corners */
} mesh;

static uint64_t mixed(uint64_t value) {
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15U;
    value = (value ^ value >> 29) * 0x9E3779B97F4A7C15U;
    return value ^ value >> 32;
}

static uint64_t hash_of_place(amble_vec3 place) {
    const float sides[] = {place.x + 0.0f, place.y + 0.0f, place.z + 0.0f}; /* -0 becomes 0 */
    uint32_t bits[3];
    memcpy(bits, sides, sizeof bits);
    return mixed(mixed((uint64_t)bits[0] << 32 | bits[1]) + bits[2]);
}

static bool is_same_place(amble_vec3 a, amble_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Exporters split a vertex for each normal that it has, so only its place tells who shares it. */
static bool weld(const mesh *m) {
    size_t size = 2 * (size_t)m->count;
    uint32_t *table = calloc(size, sizeof *table); /* a corner, counted from 1 */
    if (!table) return false;
    for (uint32_t i = 0; i < m->count; i++) {
        size_t at = hash_of_place(m->places[i]) % size;
        while (table[at] && !is_same_place(m->places[table[at] - 1], m->places[i]))
            at = (at + 1) % size;
        if (!table[at]) table[at] = i + 1;
        m->corners[i] = (corner){table[at] - 1, table[at] - 1, m->places[i].y, 0, 0};
    }
    free(table);
    return true;
}

static corner *part_of(const mesh *m, uint32_t at) {
    corner *corners = m->corners;
    while (corners[at].parent != at) {
        corners[at].parent = corners[corners[at].parent].parent;
        at = corners[at].parent;
    }
    return &corners[at];
}

static uint32_t next_corner(uint32_t at) {
    return at % 3 == 2 ? at - 2 : at + 1;
}

/* Twice its area seen from above; negative if it faces down. */
static double upward_area(const amble_vec3 *t) {
    return ((double)t[1].z - t[0].z) * ((double)t[2].x - t[0].x) -
           ((double)t[1].x - t[0].x) * ((double)t[2].z - t[0].z);
}

static void measure_parts(const mesh *m) {
    for (uint32_t i = 0; i < m->count; i++) {
        corner *one = part_of(m, i), *other = part_of(m, next_corner(i));
        other->parent = one->parent;
        one->bottom = fminf(one->bottom, other->bottom);
    }
    for (uint32_t i = 0; i < m->count; i++) {
        corner *part = part_of(m, i);
        uint32_t next = next_corner(i);
        double height = (double)m->places[i].y - part->bottom;
        part->volume += height * upward_area(&m->places[i - i % 3]);
        if (height == 0 && m->places[next].y == part->bottom) continue;
        uint64_t from = m->corners[i].vertex, to = m->corners[next].vertex;
        part->balance += mixed(from << 32 | to) - mixed(to << 32 | from);
    }
}

static amble_status define_faces(const mesh *m, bool roofs, amble_defs *target, amble_def *out) {
    uint32_t *indices = malloc(m->count * sizeof *indices), count = 0;
    if (!indices) return AMBLE_ERR_MEMORY;
    for (uint32_t i = 0; i < m->count; i++) {
        const corner *part = part_of(m, i);
        double area = upward_area(&m->places[i - i % 3]);
        if (part->balance == 0 && (roofs ? area > 0 && part->volume > 0 : area < 0))
            indices[count++] = i;
    }
    amble_status status =
        count ? amble_mesh_define(target, m->places, m->count, indices, count / 3, out) : AMBLE_OK;
    free(indices);
    return status;
}

amble_status amio_find_shells(const amble_defs *defs, amble_def shape, amble_defs *target,
                              amio_shells *out) {
    *out = (amio_shells){0};
    uint32_t triangles = amble_shape_triangles(defs, shape, NULL, 0);
    if (triangles == 0 || triangles > UINT32_MAX / 3) return AMBLE_OK;
    mesh m = {.count = 3 * triangles};
    m.places = calloc(m.count, sizeof *m.places);
    m.corners = calloc(m.count, sizeof *m.corners);
    amble_status status = AMBLE_ERR_MEMORY;
    if (m.places && m.corners && amble_shape_triangles(defs, shape, m.places, triangles) &&
        weld(&m)) {
        measure_parts(&m);
        status = define_faces(&m, true, target, &out->roofs);
        if (status == AMBLE_OK) status = define_faces(&m, false, target, &out->undersides);
    }
    free(m.places);
    free(m.corners);
    return status;
}
