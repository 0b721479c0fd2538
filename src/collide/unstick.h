/* Gets a body out of whatever it overlaps, in any direction. */
#ifndef AMB_COLLIDE_UNSTICK_H
#define AMB_COLLIDE_UNSTICK_H

#include "collide/body.h"

/* Whether it is sunk into anything. */
bool amb_is_stuck(amb_body *body);

/* Moves it clear of shallow overlaps. False, and unmoved, if that takes more than `limit`. */
bool amb_squeeze_out(amb_body *body, float limit);

/* Moves it out by the shortest way, however deep it is. */
void amb_unstick(amb_body *body);

#endif
