/* From ids to records and back. */
#ifndef AMB_WORLD_IDS_H
#define AMB_WORLD_IDS_H

#include "world/world.h"

enum { AMB_KIND_SHIFT = AMB_SLOT_BITS + AMB_GENERATION_BITS };

static inline amble_id amb_id_from(uint32_t kind, uint32_t generation, uint32_t slot) {
    return (amble_id)kind << AMB_KIND_SHIFT | (amble_id)generation << AMB_SLOT_BITS | slot;
}

static inline uint32_t amb_slot_of(amble_id id) {
    return (uint32_t)id & (AMB_SLOT_LIMIT - 1);
}

/* 0 for AMB_NONE. */
amble_id amb_id_of(const amble_world *world, uint32_t kind, uint32_t slot);

/* How the host knows the solid in a slot: a deck goes by its platform's id, and a prop's shape
 * by its actor's. */
amble_id amb_id_of_solid(const amble_world *world, uint32_t slot);

/* The same for a trigger, which may be a platform's volume. */
amble_id amb_id_of_trigger(const amble_world *world, uint32_t slot);

/* The record of a live thing of that kind, or null. `world` may be null. */
void *amb_record_of(const amble_world *world, amble_id id, uint32_t kind);

/* The same for any kind. */
amb_thing *amb_thing_of(const amble_world *world, amble_id id);

/* A solid, or a platform's deck. */
amb_solid *amb_solid_of(const amble_world *world, amble_id id);

/* The head of the list of wires that drive a platform, a switch or a cutscene, or null. */
uint32_t *amb_first_wire(const amble_world *world, amble_id id);

/* Switches a solid, a platform's deck or a trigger, and passes over anything else. */
void amb_enable(amble_world *world, amble_id id, bool enabled);

/* A seat's camera, or the level's for the null id. */
amb_camera *amb_camera_of(const amble_world *world, amble_id seat);

/* Sets of kinds, a bit each. The bit of AMBLE_KIND_NONE allows the null id. */
#define AMB_KIND(kind) (1U << AMBLE_KIND_##kind)

#define AMB_ANY_THING ((2U << AMB_THING_TABLES) - 2)

bool amb_check_id(amble_world *world, const char *field, amble_id id, uint32_t kinds);

/* The status of a call that did not find what it was to read. */
static inline amble_status amb_not_found(const amble_world *world) {
    return world ? AMBLE_ERR_HANDLE : AMBLE_ERR_VALUE;
}

#endif
