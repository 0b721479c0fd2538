/* Hands out numbered items by their keys: each once, and those with one key in their order. */
#ifndef AMB_SAVE_BY_NAME_MATCHER_H
#define AMB_SAVE_BY_NAME_MATCHER_H

#include "base/hash.h"
#include "save/by_name/merge.h"

/* Links are 1 more than an item, and 0 ends a list. */
typedef struct amb_matcher {
    uint32_t *buckets, *links;
    uint64_t *keys;
    uint32_t size;
} amb_matcher;

/* For items below `count`. False if memory ran out. */
static inline bool amb_matcher_start(amb_matcher *matcher, amb_patch *patch, uint32_t count) {
    *matcher = (amb_matcher){.size = count + 1};
    matcher->buckets = amb_scratch(patch, matcher->size, sizeof(uint32_t));
    matcher->links = amb_scratch(patch, count, sizeof(uint32_t));
    matcher->keys = amb_scratch(patch, count, sizeof(uint64_t));
    return matcher->buckets && matcher->links && matcher->keys;
}

static inline uint32_t *amb_bucket_for(const amb_matcher *matcher, uint64_t key) {
    return &matcher->buckets[amb_hash(AMB_HASH_START, key) % matcher->size];
}

/* Offer the last item first. */
static inline void amb_matcher_offer(const amb_matcher *matcher, uint64_t key, uint32_t item) {
    matcher->keys[item] = key;
    matcher->links[item] = *amb_bucket_for(matcher, key);
    *amb_bucket_for(matcher, key) = item + 1;
}

/* AMB_NONE if no item has that key. */
static inline uint32_t amb_matcher_take(const amb_matcher *matcher, uint64_t key) {
    uint32_t *link = amb_bucket_for(matcher, key);
    while (*link && matcher->keys[*link - 1] != key) link = &matcher->links[*link - 1];
    if (!*link) return AMB_NONE;
    uint32_t item = *link - 1;
    *link = matcher->links[item];
    return item;
}

#endif
