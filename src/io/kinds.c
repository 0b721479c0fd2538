#include "io/kinds.h"

#include <amble/world.h>

const char *amio_kinds_noun(uint32_t kinds) {
    static const struct {
        uint32_t kinds;
        const char *noun;
    } nouns[] = {{AMIO_ACTORS, "actor"},
                 {AMIO_SWITCHES, "switch"},
                 {AMIO_SPAWNS, "spawn"},
                 {AMIO_HANDLERS, "handler"},
                 {AMIO_FOCUSES, "actor or handler"},
                 {AMIO_SIGNALS, "switch, trigger, platform or cutscene"},
                 {AMIO_ENABLED, "solid, platform or trigger"}};
    for (size_t i = 0; i < sizeof nouns / sizeof nouns[0]; i++) {
        if (nouns[i].kinds == kinds) return nouns[i].noun;
    }
    return "thing with a place";
}

amble_id amio_find_of(const amble_world *world, const char *name, uint32_t kinds) {
    amble_id id = amble_find(world, name);
    return kinds >> amble_id_kind(id) & 1 ? id : 0;
}

void amio_guess_offer_things(amio_guess *guess, const amble_world *world, uint32_t kinds) {
    for (uint32_t kind = 0; kinds >> kind; kind++) {
        if (!(kinds >> kind & 1)) continue;
        for (amble_id id = 0; (id = amble_next(world, kind, id)) != 0;) {
            amio_guess_offer(guess, amble_name_of(world, id));
        }
    }
}
