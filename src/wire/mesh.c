/* A mesh keeps its vertices and triangles in the host's order, since its index depends on that. */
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

/* An index is stored as its difference from the same corner of the triangle before. */
static uint32_t index_before(const uint32_t *indices, size_t at) {
    return at < 3 ? 0 : indices[at - 3];
}

void amb_put_mesh(amb_writer *writer, const amb_def_entry *entry) {
    const amb_mesh_source *source = entry->source.memory;
    const uint32_t *indices = (const void *)(source->vertices + source->vertex_count);
    uint32_t triangle_count = ((const amb_shape *)entry->content)->triangle_count, before[3] = {0};
    amb_put_varint(writer, source->vertex_count);
    amb_put_varint(writer, triangle_count);
    for (uint32_t i = 0; i < source->vertex_count; i++)
        put_vertex(writer, &source->vertices[i], before);
    for (size_t i = 0; i < (size_t)triangle_count * 3; i++) {
        uint32_t step = indices[i] - index_before(indices, i);
        amb_put_varint(writer, step >> 31 ? ~(step << 1) : step << 1);
    }
}

bool amb_read_mesh(amb_def_reading *reading) {
    amb_reader *reader = &reading->reader;
    uint32_t vertex_count = amb_get_count(reader), triangle_count = amb_get_count(reader);
    vec3 *vertices =
        amb_def_scratch(reading, ((uint64_t)vertex_count + triangle_count) * sizeof(vec3));
    if (!vertices) return false;
    uint32_t *indices = (void *)(vertices + vertex_count), bits[3] = {0};
    for (uint32_t i = 0; i < vertex_count; i++) {
        get_vertex(reader, bits);
        memcpy(&vertices[i], bits, sizeof bits);
    }
    for (size_t i = 0; i < (size_t)triangle_count * 3; i++) {
        uint32_t folded = amb_get_varint32(reader);
        indices[i] = index_before(indices, i) + (folded & 1 ? ~(folded >> 1) : folded >> 1);
    }
    return amb_def_is_read(reading) &&
           amble_mesh_define(reading->defs, vertices, vertex_count, indices, triangle_count,
                             &reading->def) == AMBLE_OK;
}
