/* The layout of one picture in the hero's strips, shared by the painter and the window. */
#ifndef HERO_CELL_H
#define HERO_CELL_H

enum { HERO_CELL = 224 }; /* pixels on a side */

#define HERO_CELL_SPAN 1.4f  /* a side, in heights of the actor that wears it */
#define HERO_CELL_FLOOR 0.1f /* how far up the cell the ground is, as a part of a side */

#endif
