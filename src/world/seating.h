/* Who gets a seat's keys, and what the keys do at once. */
#ifndef AMB_WORLD_SEATING_H
#define AMB_WORLD_SEATING_H

#include "world/ids.h"

typedef struct amb_seat_link {
    amble_world *world;
    uint32_t slot;
} amb_seat_link;

/* It lasts as long as `link`, and until room is made. */
amb_router amb_router_of(amb_seat_link *link);

/* What has a seat's keys in the place of an AMB_HANDLER_, or 0. */
amble_id amb_receiver_of(const amble_world *world, uint32_t seat, uint32_t handler);

/* None of these needs room, since that for releases is always kept. */
void amb_change_focus(amble_world *world, uint32_t seat, amble_id focus);
void amb_change_holder(amble_world *world, uint32_t seat, amble_id holder);
void amb_release_devices(amble_world *world, uint32_t seat, uint32_t devices);

/* This needs room for one notice. */
void amb_change_typing(amble_world *world, uint32_t seat, bool typing, uint32_t code);

#endif
