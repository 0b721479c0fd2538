/* Writing and reading bytes. A failure sticks, so it is checked once, at the end. */
#ifndef AMNET_BYTES_H
#define AMNET_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct amnet_span {
    const uint8_t *bytes;
    size_t size;
} amnet_span;

/* Starts as zeros, and grows. */
typedef struct amnet_buffer {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed; /* for want of memory */
} amnet_buffer;

/* Adds `size` bytes for the caller to fill, or returns null. */
void *amnet_extend(amnet_buffer *buffer, size_t size);
void amnet_put(amnet_buffer *buffer, const void *bytes, size_t size);
void amnet_put_number(amnet_buffer *buffer, uint64_t number); /* LEB128 */
void amnet_put_span(amnet_buffer *buffer, amnet_span span);   /* its size, and then its bytes */
void amnet_put_fixed(amnet_buffer *buffer, uint64_t number, size_t size); /* little-endian */
void amnet_clear(amnet_buffer *buffer);
void amnet_free(amnet_buffer *buffer);

static inline amnet_span amnet_span_of(const amnet_buffer *buffer) {
    return (amnet_span){buffer->bytes, buffer->size};
}

typedef struct amnet_reader {
    amnet_span rest;
    bool failed; /* after which it gives zeros, and nothing is left */
} amnet_reader;

void amnet_reject(amnet_reader *reader);
amnet_span amnet_get(amnet_reader *reader, uint64_t size);
uint64_t amnet_get_number(amnet_reader *reader, uint64_t most);
amnet_span amnet_get_span(amnet_reader *reader);
uint64_t amnet_get_fixed(amnet_reader *reader, size_t size);

#endif
