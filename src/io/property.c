/* Handing out what a level holds for the host alone. */
#include "common/sized.h"
#include "io/level_data.h"

#include <string.h>

const amble_property *amble_level_properties(const amble_level *level, amble_id id,
                                             uint32_t *count) {
    const amio_thing *thing = amio_find_thing(level, id);
    amio_properties found = {0};
    if (thing) found = thing->properties;
    if (level && !id) found = level->properties;
    if (count) *count = found.count;
    return found.items;
}

const char *amble_level_property(const amble_level *level, amble_id id, const char *name) {
    uint32_t count;
    const amble_property *properties = amble_level_properties(level, id, &count);
    for (uint32_t i = 0; name && i < count; i++) {
        if (strcmp(properties[i].name, name) == 0) return properties[i].value;
    }
    return NULL;
}

amble_status amble_level_marker(const amble_level *level, uint32_t number, amble_marker *out,
                                uint32_t size) {
    return level ? amio_give_item(&level->markers, sizeof *out, number, out, size)
                 : AMBLE_ERR_VALUE;
}
