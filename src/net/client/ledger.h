/* Keeps events from coming twice, though a frame is stepped many times.
 *
 * An event may come back from a rollback in another frame and another place, so it is known only
 * by its kind, code, subject and other. Of each such sort the ledger counts how many the host has
 * been given that are not yet confirmed, and gives it another only when a run of the game from the
 * confirmed frame shows more. */
#ifndef AMNET_LEDGER_H
#define AMNET_LEDGER_H

#include "base/bytes.h"

#include <amble/event.h>

/* Starts as zeros. */
typedef struct amnet_ledger {
    amnet_buffer accounts; /* in order of their keys */
    amnet_buffer events;   /* for the host */
} amnet_ledger;

/* Each takes the events of the step that a world has just made. */
void amnet_book_predicted(amnet_ledger *ledger, const amble_world *world, uint64_t frame);
void amnet_book_confirmed(amnet_ledger *ledger, const amble_world *world);

/* Before the prediction is run again. */
void amnet_reopen_ledger(amnet_ledger *ledger);

/* Stops expecting the events that have not been predicted since the frame `oldest`. */
void amnet_write_off(amnet_ledger *ledger, uint64_t oldest);

/* A player's ids in one world. Zeros are nobody. */
typedef struct amnet_identity {
    amble_id seat, actor;
} amnet_identity;

/* Ids mean something else in another world, so this forgets all but the player's own events, whose
 * inputs may be confirmed behind the door. */
void amnet_move_ledger(amnet_ledger *ledger, amnet_identity from, amnet_identity to);

void amnet_free_ledger(amnet_ledger *ledger);

#endif
