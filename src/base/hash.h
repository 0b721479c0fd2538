/* A quick hash over 32-bit words, the same in either byte order. */
#ifndef AMB_BASE_HASH_H
#define AMB_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define AMB_HASH_START UINT64_C(0x616d626c65)

static inline uint64_t amb_hash(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 29);
}

static inline uint64_t amb_hash_words(uint64_t hash, const void *words, size_t bytes) {
    for (size_t offset = 0; offset < bytes; offset += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + offset, sizeof word);
        hash = amb_hash(hash, word);
    }
    return hash;
}

static inline uint64_t amb_hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) hash = amb_hash(hash, (unsigned char)*text);
    return hash;
}

#endif
