/* Which bursts go with which events and modes. */
#ifndef APP_RENDER_EFFECTS_H
#define APP_RENDER_EFFECTS_H

#include "bursts.h"
#include "pieces.h"

enum { EFFECTS_KEPT = 1024 };

/* Starts zeroed, but for `motes`. */
typedef struct effects {
    frame motes[MOTE_COUNT];
    const amble_world *world; /* that the bursts are in */
    burst bursts[EFFECTS_KEPT];
    size_t started; /* how many ever were; the newest replaces the oldest */
} effects;

/* Starts bursts for the last step, which ended at `seconds`. */
void effects_note_tick(effects *e, const amble_world *world, const amble_event *events,
                       uint32_t count, double seconds);

/* Drops those that started after `seconds`, or in another world. */
void effects_go_back(effects *e, const amble_world *world, double seconds);

void effects_gather(const effects *e, const scene *s, const pieces *p, sprites *out);

#endif
