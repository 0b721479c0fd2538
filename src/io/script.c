/* Playing a script once it is loaded. */
#include "io/fail.h"
#include "io/script_data.h"

#include <amble/amble.h>

#include <stdlib.h>

void amble_script_destroy(amble_script *script) {
    if (!script) return;
    amio_list_free(&script->events);
    amio_list_free(&script->batches);
    free(script);
}

uint32_t amble_script_last_tick(const amble_script *script) {
    if (!script || script->batches.count == 0) return 0;
    const amio_batch *batches = script->batches.items;
    return batches[script->batches.count - 1].tick;
}

static amble_status apply_event(const amio_event *event, amble_world *world) {
    amble_id target = event->target;
    switch (event->verb) {
    case AMIO_KEY_DOWN:
        return amble_key_down(world, target, event->as.key);
    case AMIO_KEY_UP:
        return amble_key_up(world, target, event->as.key);
    case AMIO_STICK:
        return amble_seat_set_stick(world, target, event->as.stick.x, event->as.stick.y);
    case AMIO_BLUR:
        return amble_seat_release(world, target, AMBLE_DEVICE_ALL);
    case AMIO_FOCUS:
        return amble_seat_set_focus(world, target, event->as.focus);
    case AMIO_YAW:
        return amble_camera_set_yaw(world, target, event->as.yaw);
    case AMIO_SET_FLAG:
        return amble_actor_set_flags(world, target, event->as.set.flag, event->as.set.on);
    case AMIO_LOCK_CAMERA:
        return amble_camera_lock_speed(world, target, event->as.set.on);
    case AMIO_SWITCH:
        return amble_switch_set(world, target, event->as.set.on);
    }
    return AMBLE_ERR_VALUE;
}

static int compare_ticks(const void *a, const void *b) {
    uint32_t first = ((const amio_batch *)a)->tick, second = ((const amio_batch *)b)->tick;
    return (first > second) - (first < second);
}

amble_status amble_script_apply(const amble_script *script, amble_world *world,
                                amble_error *error) {
    if (!script || !world) {
        return amio_fail(error, AMBLE_ERR_VALUE, NULL, 0, "`script` and `world` must not be null");
    }
    if (script->batches.count == 0) return AMBLE_OK;

    /* A search, not a cursor: one script then serves many worlds, and one that was rewound. */
    amio_batch next = {.tick = amble_world_tick(world) + 1};
    const amio_batch *batch =
        bsearch(&next, script->batches.items, script->batches.count, sizeof next, compare_ticks);
    for (uint32_t i = 0; batch && i < batch->count; i++) {
        const amio_event *event = (const amio_event *)script->events.items + batch->first + i;
        if (apply_event(event, world) != AMBLE_OK) {
            return amio_fail_as(error, amble_world_error(world), script->path, event->line);
        }
    }
    return AMBLE_OK;
}
