/* Bytes that mean the same on every machine, of which saves, recordings and the wire are made.
 * docs/formats.md names each form. */
#ifndef AMB_BASE_BYTES_H
#define AMB_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `size` goes on counting past `capacity`, so a writer with no room measures. */
typedef struct amb_writer {
    uint8_t *bytes;
    size_t capacity, size;
} amb_writer;

void amb_put_bytes(amb_writer *writer, const void *bytes, size_t size);
void amb_put_u8(amb_writer *writer, uint8_t value);
void amb_put_u32(amb_writer *writer, uint32_t value);
void amb_put_u64(amb_writer *writer, uint64_t value);
void amb_put_varint(amb_writer *writer, uint64_t value);

/* Its length as a varint, and then its bytes without the null. */
void amb_put_text(amb_writer *writer, const char *text);

/* Whatever is cut off or malformed sets `failed` and reads as 0 from then on, so one check at the
 * end will do. */
typedef struct amb_reader {
    const uint8_t *bytes;
    size_t left;
    bool failed;
} amb_reader;

/* Null if there are not that many. */
const uint8_t *amb_get_bytes(amb_reader *reader, uint64_t size);
uint8_t amb_get_u8(amb_reader *reader);
uint32_t amb_get_u32(amb_reader *reader);
uint64_t amb_get_u64(amb_reader *reader);
uint64_t amb_get_varint(amb_reader *reader);
uint32_t amb_get_varint32(amb_reader *reader);

/* A varint that counts things of at least a byte each, so that no count can outgrow the input. */
uint32_t amb_get_count(amb_reader *reader);

/* A length as a varint, and a reader of that many bytes. */
amb_reader amb_get_part(amb_reader *reader);

/* Marks the input as malformed. Always false. */
bool amb_spoil(amb_reader *reader);

/* The CRC-32 of zlib and PNG. Start with 0, or go on from that of the bytes before. */
uint32_t amb_crc32(uint32_t crc, const void *bytes, size_t size);

#endif
