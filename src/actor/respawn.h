#ifndef AMB_ACTOR_RESPAWN_H
#define AMB_ACTOR_RESPAWN_H

#include "actor/actor.h"

/* Notes where an actor is, if it is standing, as a place to come back to. */
void amb_note_standing_place(amb_actor *actor);

/* The nearest place to where an actor last stood that is clear of platforms and hazards and not on
 * the lip of a drop. It is sought only when needed, so walking pays nothing for it. False if all
 * are blocked.
 */
bool amb_find_safe_place(const amb_actor *actor, const amb_setting *setting, vec3 *place);

/* Whether there is a safe place to stand at most `depth` straight under the point `above`. */
bool amb_find_footing_at(const amb_actor *actor, const amb_setting *setting, vec3 above,
                         float depth, vec3 *place);

#endif
