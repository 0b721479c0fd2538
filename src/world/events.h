/* Writes a step's events, in the order of the tick's phases. */
#ifndef AMB_WORLD_EVENTS_H
#define AMB_WORLD_EVENTS_H

#include "world/world.h"

enum { AMB_STEPS_IN_A_TICK = 16 }; /* of one cutscene */

/* The most that one step can give, for tables of these capacities. */
uint64_t amb_most_events(const uint32_t capacity[AMB_TABLE_COUNT]);

/* Starts the step's events with those that keys have caused since the last one. */
void amb_begin_events(amble_world *world);

/* Adds an event with the subject's tag and present position. */
void amb_report(amble_world *world, uint32_t kind, amble_id subject, amble_id other, uint32_t code);
void amb_emit(amble_world *world, amble_event event);

static inline const amble_event *amb_event_at(const amble_world *world, uint32_t index) {
    return (const amble_event *)world->events.buffers[world->events.shown].memory + index;
}

/* Lists what actors did, but for their sprites. Returns every cue that any of them gave. */
uint32_t amb_report_actors(amble_world *world);
void amb_report_sprites(amble_world *world);

#endif
