/* Gives a game the definitions that a save's game made in play. */
#ifndef AMB_SAVE_DEFINITIONS_H
#define AMB_SAVE_DEFINITIONS_H

#include "save/read.h"

/* Each of these may add to `defs`, also if it fails. */

/* Whether they can have the numbers that they had, in a set that starts with the save's built ones.
 */
bool amb_are_later_defs_in_order(const amble_defs *defs, const amb_parsed_save *save);

/* For such a set. Any that must have another number gets it in the save's present states too. */
bool amb_define_later_defs(amble_defs *defs, amb_parsed_save *save, amble_error *error);

/* For an edited level's set. Each gets the hash of its copy there, and one that depends on a
 * definition which is gone is left out. */
bool amb_carry_later_defs(amble_defs *defs, amb_parsed_save *save, amble_error *error);

#endif
