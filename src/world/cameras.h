/* Changes to seats' cameras, which both commands and the step make. */
#ifndef AMB_WORLD_CAMERAS_H
#define AMB_WORLD_CAMERAS_H

#include "world/ids.h"

/* A seat's rig, which is made if it has none. There is always room. */
amb_rig *amb_give_rig(amble_world *world, uint32_t seat);

/* The lens that the host gave a seat, or the level for the null id. */
amb_lens amb_own_lens(const amble_world *world, amble_id seat);

/* The same for the yaw, which a zone only borrows. */
float amb_own_yaw(const amble_world *world, amble_id seat);

void amb_cut_camera_to(amble_world *world, uint32_t seat, vec3 position);

/* Cuts to a lens of the host's, or keeps it for when the seat leaves its zone. */
void amb_change_lens(amble_world *world, uint32_t seat, const amb_lens *lens);

/* Eases or cuts into a zone, or with null out of the one that the rig is in. */
void amb_change_zone(amble_world *world, amb_rig *rig, const amb_zone *zone);

/* Before a seat's yaw jumps: a direction that is held may keep its way in the world. */
void amb_keep_axes(amble_world *world, uint32_t seat);

/* Ends that once the input has changed. */
void amb_review_axes(amb_seat *seat, const amb_rig *rig);

/* At a thing, or with a null id at `point`; with a null `point` too, back at its subject. */
void amb_aim_camera(amble_world *world, uint32_t seat, amble_id thing, const vec3 *point);

#endif
