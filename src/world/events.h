/* Writes a step's events, in the order of the tick's phases. */
#ifndef AMB_WORLD_EVENTS_H
#define AMB_WORLD_EVENTS_H

#include "world/world.h"

/* The most that one step can give, for tables of these capacities. */
uint64_t amb_most_events(const uint32_t capacity[AMB_TABLE_COUNT]);

/* Starts the step's events with those that keys have caused since the last one. */
void amb_begin_events(amble_world *world);

void amb_report_platform(amble_world *world, uint32_t slot);
void amb_report_actors(amble_world *world);

#endif
