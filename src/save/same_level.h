#ifndef AMB_SAVE_SAME_LEVEL_H
#define AMB_SAVE_SAME_LEVEL_H

#include "save/read.h"

/* Whether a save's levels, their definitions and their starts are the game's. Unlike the build
 * hash, this outlasts a release that adds a field to the state. */
bool amb_starts_alike(const amble_game *game, const amb_parsed_save *save);

#endif
