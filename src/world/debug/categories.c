/* The public calls, and what is drawn for each category. */
#include "base/sized.h"
#include "world/debug/sketch.h"

#include <amble/debug.h>

static const struct {
    uint32_t category, kind;
    void (*draw)(amb_sketch *sketch);
} debug_drawings[] = {{AMBLE_DEBUG_FOCUS, AMBLE_KIND_SEAT, amb_sketch_focus},
                      {AMBLE_DEBUG_KEYS, AMBLE_KIND_SEAT, amb_sketch_keys},
                      {AMBLE_DEBUG_SIGNALS, AMBLE_KIND_SWITCH, amb_sketch_signal},
                      {AMBLE_DEBUG_SIGNALS, AMBLE_KIND_PLATFORM, amb_sketch_signal},
                      {AMBLE_DEBUG_SIGNALS, AMBLE_KIND_CUTSCENE, amb_sketch_signal},
                      {AMBLE_DEBUG_TRIGGERS, AMBLE_KIND_TRIGGER, amb_sketch_trigger},
                      {AMBLE_DEBUG_TRIGGERS, AMBLE_KIND_PLATFORM, amb_sketch_platform_trigger},
                      {AMBLE_DEBUG_PATHS, AMBLE_KIND_PLATFORM, amb_sketch_path},
                      {AMBLE_DEBUG_CONTACTS, AMBLE_KIND_ACTOR, amb_sketch_contacts},
                      {AMBLE_DEBUG_CAPSULES, AMBLE_KIND_ACTOR, amb_sketch_capsule}};

const char *amble_debug_category_name(uint32_t category) {
    static const char *const names[] = {"capsules", "contacts", "paths", "triggers",
                                        "signals",  "keys",     "focus"};
    for (uint32_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (category == 1U << i) return names[i];
    }
    return NULL;
}

void amble_debug_defaults(amble_debug_config *out, uint32_t size) {
    amble_debug_config defaults = {.categories = AMBLE_DEBUG_ALL};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

static uint32_t debug_draw(amb_sketch *sketch, const amble_debug_config *config) {
    amble_error ignored;
    amble_debug_defaults(&sketch->config, sizeof sketch->config);
    if (config && !amb_take_config(&ignored, &sketch->config, sizeof sketch->config, config))
        return 0;
    if (!sketch->world || (sketch->capacity && !sketch->out)) return 0;
    for (size_t i = 0; i < sizeof debug_drawings / sizeof *debug_drawings; i++) {
        sketch->category = debug_drawings[i].category;
        if (!(sketch->config.categories & sketch->category)) continue;
        for (amble_id id = 0; (id = amble_next(sketch->world, debug_drawings[i].kind, id)) != 0;) {
            sketch->thing = id;
            sketch->on = false;
            debug_drawings[i].draw(sketch);
        }
    }
    return sketch->count;
}

uint32_t amble_debug_lines(const amble_world *world, const amble_debug_config *config,
                           amble_debug_line *out, uint32_t size, uint32_t capacity) {
    amb_sketch sketch = {world, .out = out, .size = size, .capacity = capacity};
    return debug_draw(&sketch, config);
}

uint32_t amble_debug_labels(const amble_world *world, const amble_debug_config *config,
                            amble_debug_label *out, uint32_t size, uint32_t capacity) {
    amb_sketch sketch = {world, .wants_labels = true, .out = out, .size = size,
                         .capacity = capacity};
    return debug_draw(&sketch, config);
}
