#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 256, MOST_KEPT = 256 * 1024 };

void *amnet_extend(amnet_buffer *buffer, size_t size) {
    if (size > SIZE_MAX / 4 - buffer->size) buffer->failed = true;
    if (buffer->failed) return NULL;
    size_t needed = buffer->size + size;
    if (needed > buffer->capacity || !buffer->bytes) {
        size_t capacity = needed + needed / 2 + LEAST_CAPACITY;
        uint8_t *bytes = realloc(buffer->bytes, capacity);
        buffer->failed = !bytes;
        if (!bytes) return NULL;
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    buffer->size = needed;
    return buffer->bytes + needed - size;
}

void amnet_put(amnet_buffer *buffer, const void *bytes, size_t size) {
    void *room = size ? amnet_extend(buffer, size) : NULL;
    if (room) memcpy(room, bytes, size);
}

void amnet_put_number(amnet_buffer *buffer, uint64_t number) {
    uint8_t bytes[10];
    size_t size = 0;
    for (; number > 0x7F; number >>= 7) bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    amnet_put(buffer, bytes, size);
}

void amnet_put_span(amnet_buffer *buffer, amnet_span span) {
    amnet_put_number(buffer, span.size);
    amnet_put(buffer, span.bytes, span.size);
}

void amnet_put_fixed(amnet_buffer *buffer, uint64_t number, size_t size) {
    uint8_t *room = amnet_extend(buffer, size);
    for (size_t i = 0; room && i < size; i++) room[i] = (uint8_t)(number >> 8 * i);
}

void amnet_clear(amnet_buffer *buffer) {
    if (buffer->capacity > MOST_KEPT) amnet_free(buffer);
    buffer->size = 0;
    buffer->failed = false;
}

void amnet_free(amnet_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (amnet_buffer){0};
}

void amnet_reject(amnet_reader *reader) {
    reader->failed = true;
    reader->rest.size = 0;
}

amnet_span amnet_get(amnet_reader *reader, uint64_t size) {
    if (size > reader->rest.size) amnet_reject(reader);
    if (reader->failed || !size) return (amnet_span){(const uint8_t *)"", 0};
    amnet_span span = {reader->rest.bytes, (size_t)size};
    reader->rest.bytes += span.size;
    reader->rest.size -= span.size;
    return span;
}

uint64_t amnet_get_number(amnet_reader *reader, uint64_t most) {
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint64_t byte = amnet_get_fixed(reader, 1);
        if (reader->failed || (shift == 63 && byte > 1)) break;
        number |= (byte & 0x7F) << shift;
        if (number > most) break;
        if (byte < 0x80) return number;
    }
    amnet_reject(reader);
    return 0;
}

amnet_span amnet_get_span(amnet_reader *reader) {
    return amnet_get(reader, amnet_get_number(reader, UINT32_MAX));
}

uint64_t amnet_get_fixed(amnet_reader *reader, size_t size) {
    amnet_span span = amnet_get(reader, size);
    uint64_t number = 0;
    for (size_t i = 0; i < span.size; i++) number |= (uint64_t)span.bytes[i] << 8 * i;
    return number;
}
