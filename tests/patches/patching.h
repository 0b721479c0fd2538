/* A game that is saved, and loaded on an edited level.json. */
#ifndef AMBLE_TESTS_PATCHING_H
#define AMBLE_TESTS_PATCHING_H

#include "editing.h"

#include <amble/save.h>

#define FLOOR "{`center`: [0, -0.5, 0], `size`: [40, 1, 40]}"
#define HERO "{`name`: `hero`, `position`: [0, 0, 0], `heading`: [1, 0, 0], `seat`: 0}"

/* Each part is empty or starts with a comma. */
#define LEVEL(boxes, actors, rest) \
    "{`amble`: 1, `boxes`: [" FLOOR boxes "], `actors`: [" HERO actors "]" rest "}"

/* An edit that changes nothing but the numbers of names. */
#define RENUMBERED ", {`name`: `pebble`, `center`: [19, 0, 19], `size`: [1, 1, 1]}"

typedef struct saved {
    unsigned char *bytes; /* to be freed */
    size_t size;
} saved;

saved save_of(const amble_game *game);

/* Loads a save by name. Returns the other notes, as "gone NAME@LEVEL; blocked NAME@LEVEL; ". */
const char *load_edited(amble_game *game, saved save);

/* The same on `json`, in place of `*game`. */
const char *patch(amble_game **game, const char *json);

amble_seat_info first_seat(const amble_game *game);
bool signal_of(const amble_game *game, const char *name);
amble_def named(const amble_game *game, const char *text);

#endif
