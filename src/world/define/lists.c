#include "world/define/lists.h"

#include <stdio.h>

bool amb_fail_in_item(amble_error *error, const char *list, size_t index) {
    char inner[sizeof error->field / 2];
    (void)snprintf(inner, sizeof inner, "%.*s", (int)sizeof inner - 1, error->field);
    (void)snprintf(error->field, sizeof error->field, "%s[%lu]%s%s", list, (unsigned long)index,
                   inner[0] ? "." : "", inner);
    return false;
}

bool amb_check_list(amble_error *error, const char *field, const void *items, uint32_t count) {
    return !count || amb_check_given(error, field, items);
}

bool amb_check_vectors(amble_error *error, const char *field, const vec3 *vectors, uint32_t count) {
    if (!amb_check_list(error, field, vectors, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!amb_check_vector(error, "", vectors[i])) return amb_fail_in_item(error, field, i);
    }
    return true;
}
