/* A mesh is its triangles in the host's order, since its index depends on that. A corner is a new
 * vertex, or tells how many corners ago it came. */
#include "base/hash.h"
#include "collide/shape.h"
#include "wire/wire.h"

#include <string.h>

/* By a coordinate's two bits: how many of its top bytes follow. None means as the vertex before. */
static const int coordinate_bytes[] = {0, 2, 3, 4};

static uint32_t coordinate_code(uint32_t bits, uint32_t before) {
    if (bits == before) return 0;
    if (!(bits & 0xffff)) return 1;
    return bits & 0xff ? 3 : 2;
}

static void put_vertex(amb_writer *writer, const vec3 *vertex, uint32_t before[3]) {
    uint32_t bits[3], codes = 0;
    memcpy(bits, vertex, sizeof bits);
    for (int axis = 0; axis < 3; axis++)
        codes |= coordinate_code(bits[axis], before[axis]) << 2 * axis;
    amb_put_u8(writer, (uint8_t)codes);
    for (int axis = 0; axis < 3; axis++) {
        for (int byte = 4 - coordinate_bytes[codes >> 2 * axis & 3]; byte < 4; byte++)
            amb_put_u8(writer, (uint8_t)(bits[axis] >> 8 * byte));
        before[axis] = bits[axis];
    }
}

/* `bits` are those of the vertex before, and become this one's. */
static void get_vertex(amb_reader *reader, uint32_t bits[3]) {
    uint32_t codes = amb_get_u8(reader);
    if (codes >> 6) amb_spoil(reader);
    for (int axis = 0; axis < 3; axis++) {
        int count = coordinate_bytes[codes >> 2 * axis & 3];
        if (count) bits[axis] = 0;
        for (int byte = 4 - count; byte < 4; byte++)
            bits[axis] |= (uint32_t)amb_get_u8(reader) << 8 * byte;
    }
}

enum { REMEMBERED_VERTICES = 1024, PLACES_TRIED = 8 };

/* Finds most repeated corners without allocating. One that it has forgotten is written again. */
typedef struct vertex_memory {
    const vec3 *vertices[REMEMBERED_VERTICES];
    uint32_t numbers[REMEMBERED_VERTICES]; /* of the corner that last was it, from 1 */
    uint32_t count, last[3];
} vertex_memory;

static void put_corner(amb_writer *writer, const vec3 *corner, vertex_memory *memory) {
    uint64_t hash = amb_hash_words(AMB_HASH_START, corner, sizeof *corner);
    size_t first = (size_t)(hash >> 48) % REMEMBERED_VERTICES, oldest = first;
    memory->count++;
    for (size_t i = first; i < first + PLACES_TRIED; i++) {
        size_t at = i % REMEMBERED_VERTICES;
        if (memory->vertices[at] && amb_is_zero(amb_sub(*memory->vertices[at], *corner))) {
            amb_put_varint(writer, memory->count - memory->numbers[at]);
            memory->numbers[at] = memory->count;
            return;
        }
        if (memory->numbers[at] < memory->numbers[oldest]) oldest = at;
    }
    memory->vertices[oldest] = corner;
    memory->numbers[oldest] = memory->count;
    amb_put_varint(writer, 0);
    put_vertex(writer, corner, memory->last);
}

void amb_put_mesh(amb_writer *writer, const amb_def_entry *entry) {
    const amb_shape *mesh = entry->content;
    vertex_memory memory = {0};
    amb_put_varint(writer, mesh->triangle_count);
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        const vec3 *corners = amb_shape_corners(mesh, mesh->places[i]);
        for (int k = 0; k < 3; k++) put_corner(writer, &corners[k], &memory);
    }
}

bool amb_read_mesh(amb_def_reading *reading) {
    amb_reader *reader = &reading->reader;
    uint32_t triangle_count = amb_get_count(reader), vertex_count = 0, bits[3] = {0};
    uint64_t corner_count = (uint64_t)triangle_count * 3;
    vec3 *vertices = amb_def_scratch(reading, corner_count * (sizeof(vec3) + sizeof(uint32_t)));
    if (!vertices) return false;
    uint32_t *indices = (void *)(vertices + corner_count);
    for (size_t i = 0; i < corner_count; i++) {
        uint32_t ago = amb_get_varint32(reader);
        if (ago > i) amb_spoil(reader);
        indices[i] = ago && ago <= i ? indices[i - ago] : vertex_count;
        if (ago) continue;
        get_vertex(reader, bits);
        memcpy(&vertices[vertex_count++], bits, sizeof bits);
    }
    return amb_def_is_read(reading) &&
           amble_mesh_define(reading->defs, vertices, vertex_count, indices, triangle_count,
                             &reading->def) == AMBLE_OK;
}
