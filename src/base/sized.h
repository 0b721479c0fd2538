/* Structs that cross the API carry their size, because the host may have been built against a
 * version in which they were shorter. */
#ifndef AMB_BASE_SIZED_H
#define AMB_BASE_SIZED_H

#include <amble/base.h>

#include <stdbool.h>

/* Copies as much of `value` as the host has room for, and zeroes what is left of that room. */
amble_status amb_give(void *out, uint32_t out_size, const void *value, size_t value_size);

/* The same for a config, whose leading size becomes the host's. */
amble_status amb_give_config(void *out, uint32_t out_size, const void *config, size_t config_size);

/* Whether amb_give will take this room. */
bool amb_check_output(amble_error *error, const char *field, const void *out, uint32_t size);

/* Reads the size of the host's config, which may be at most `most`. */
bool amb_config_size(amble_error *error, const void *given, size_t most, uint32_t *size);

/* Copies the host's config over `config`, which holds the defaults. */
bool amb_take_config(amble_error *error, void *config, size_t config_size, const void *given);

#endif
