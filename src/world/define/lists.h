/* Checks on the arrays that the host gives for a definition. */
#ifndef AMB_WORLD_DEFINE_LISTS_H
#define AMB_WORLD_DEFINE_LISTS_H

#include "base/hash.h"
#include "base/sized.h"
#include "math/vector.h"
#include "world/defs.h"

/* Turns the error's field into "list[index]", followed by what it named within the item. */
bool amb_fail_in_item(amble_error *error, const char *list, size_t index);

bool amb_check_list(amble_error *error, const char *field, const void *items, uint32_t count);
bool amb_check_vectors(amble_error *error, const char *field, const vec3 *vectors, uint32_t count);

/* An item of an array of configs, which has the host's stride. */
static inline const void *amb_config_at(const void *configs, size_t index) {
    return (const char *)configs + index * *(const uint32_t *)configs;
}

#endif
