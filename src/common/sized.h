/* Structs that a host may have compiled at another size, for libamble-io and libamble-net. */
#ifndef AMC_SIZED_H
#define AMC_SIZED_H

#include <amble/base.h>

#include <string.h>

/* Copies as much of `value` as the host has room for. */
static inline amble_status amc_give(void *out, uint32_t size, const void *value,
                                    size_t value_size) {
    if (!out) return AMBLE_ERR_VALUE;
    memcpy(out, value, size < value_size ? size : value_size);
    return AMBLE_OK;
}

/* Lays the host's config, which may be null, over the defaults in `own`. */
static inline amble_status amc_take_config(void *own, uint32_t own_size, const void *given) {
    if (!given) return AMBLE_OK;
    uint32_t size;
    memcpy(&size, given, sizeof size);
    if (size < sizeof size) return AMBLE_ERR_VALUE;
    if (size > own_size) return AMBLE_ERR_VERSION;
    memcpy(own, given, size);
    memcpy(own, &own_size, sizeof own_size);
    return AMBLE_OK;
}

#endif
