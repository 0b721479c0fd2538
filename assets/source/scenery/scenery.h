/* What stays where it is put. */
#ifndef ASSETS_SCENERY_H
#define ASSETS_SCENERY_H

#include "canvas/moment.h"

subject draw_tree, draw_blossom, draw_bush, draw_pine, draw_palm;
subject draw_flowers, draw_tuft, draw_reeds, draw_mushrooms, draw_thorns, draw_rock, draw_ivy;
subject draw_sign, draw_lever, draw_crystal, draw_lantern, draw_flag;
subject draw_fence_post, draw_barrel, draw_sparkle;
subject draw_beacon;
subject draw_portal, draw_well, draw_crops, draw_flame, draw_smoke, draw_pot_plant;
subject draw_boat, draw_buoy, draw_gull;
subject draw_bed, draw_table, draw_shelf;

/* Blades of grass that fan out from the joint, to bed a thing in the ground. */
void grass_blades(canvas *c, joint at, int count, float height, int seed);

#endif
