/* The picture of an actor that has no sheet: the first sheet of the built-in kit. */
#ifndef APP_RENDER_STAND_IN_H
#define APP_RENDER_STAND_IN_H

#include "sheets.h"

#include <amble/sprite.h>
#include <amble/view.h>

#define STAND_IN_HEIGHT 2.0f /* of the actor that it fits at a scale of 1 */

/* Starts zeroed. */
typedef struct stand_in {
    bool tried;
    amble_defs *defs;
    amble_level *kit;
    sheet *sheet;
    float cycles[AMBLE_STATE_DASH + 1]; /* how long each state's animation lasts, in frames */
} stand_in;

/* Loads it the first time. Returns null after a failure, which is reported once. */
sheet *stand_in_sheet(stand_in *s, sheets *into);

/* Close the sheets first. */
void stand_in_close(stand_in *s);

amble_picture stand_in_picture(const stand_in *s, const amble_view_thing *actor, double seconds);

#endif
