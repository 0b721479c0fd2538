/* Checks on what the host passes in. Each returns false after saying why in `error`, so that they
 * chain with &&. */
#ifndef AMB_BASE_ERROR_H
#define AMB_BASE_ERROR_H

#include <amble/base.h>

#include <stdbool.h>

#if defined(__GNUC__)
__attribute__((format(printf, 4, 5)))
#endif
void amb_set_error(amble_error *error, amble_status status, const char *field, const char *format, ...);

/* A macro, so that compilers and analysers see that it is false. */
#define amb_fail(...) (amb_set_error(__VA_ARGS__), false)

#define AMB_DURATION_LIMIT 1000000.0f /* frames */

bool amb_fail_memory(amble_error *error);
bool amb_check_range(amble_error *error, const char *field, float value, float min, float max);
bool amb_check_coordinate(amble_error *error, const char *field, float value);
bool amb_check_vector(amble_error *error, const char *field, amble_vec3 value);

static inline bool amb_check_given(amble_error *error, const char *field, const void *pointer) {
    return pointer || amb_fail(error, AMBLE_ERR_VALUE, field, "must not be null");
}

/* The status of a call whose checks gave `passed`. */
static inline amble_status amb_status_of(bool passed, const amble_error *error) {
    return passed ? AMBLE_OK : error->status;
}

/* What a file calls things ends up in terminals and menus, so its control characters become '?'. */
void amb_blot_controls(char *text);
const amble_error *amb_made_printable(amble_error *message);

/* A number for a message, with a point in any locale: "%s", amb_decimal(x).text. */
typedef struct amb_numeral {
    char text[32];
} amb_numeral;
amb_numeral amb_decimal(float value);

#endif
