/* The pictures that are laid on shapes. Each fills a square image, which starts transparent. */
#ifndef ASSETS_MATERIALS_H
#define ASSETS_MATERIALS_H

#include "materials/brush.h"

typedef void material(image *m);

/* These repeat. */
material paint_grass, paint_path, paint_sand, paint_soil, paint_cliff, paint_hedge, paint_embers;
material paint_water, paint_seabed;
material paint_paving, paint_masonry, paint_planks, paint_floor, paint_wall, paint_roof;
material paint_roof_blue, paint_gate, paint_fence, paint_net, paint_timber;

/* These show once on a face. */
material paint_door, paint_window, paint_rug, paint_crate, paint_clockwork, paint_lilypad;
material paint_deck, paint_electric, paint_plate, paint_trim, paint_hazard_stripes;

#endif
