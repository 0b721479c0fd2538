/* The short path, for a move that meets nothing but ground, or nothing at all. */
#ifndef AMB_COLLIDE_OPEN_WAY_H
#define AMB_COLLIDE_OPEN_WAY_H

#include "collide/body.h"

/* Makes the move if its way is open, and also that of the level move `probe`, which may be zero.
 * If it cannot tell at little cost, it returns false and leaves the body as it was. */
bool amb_body_take_open_way(amb_body *body, vec3 move, vec3 probe);

#endif
