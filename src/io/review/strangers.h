/* Faults that show only once a whole game is loaded. */
#ifndef AMIO_STRANGERS_H
#define AMIO_STRANGERS_H

#include "io/game_data.h"

/* Adds a warning to a level for each step of a cutscene that names nobody. False if memory ran out.
 */
bool amio_warn_of_strangers(amble_game *game);

#endif
