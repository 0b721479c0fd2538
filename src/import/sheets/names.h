/* What a clip's name says: "WalkUp", "run-left", "S_idle" and the like. */
#ifndef AMIO_NAMES_H
#define AMIO_NAMES_H

#include "import/sheets/art.h"

enum { AMIO_NAME_SIZE = 128 };

/* A part of a name. Its length is 0 if there is no such part. */
typedef struct amio_span {
    size_t start, length;
} amio_span;

typedef struct amio_meaning {
    uint32_t direction;           /* or AMIO_NO_DIRECTION */
    uint32_t state;               /* a built-in one, or AMBLE_STATE_NONE */
    uint32_t doubt;               /* of two names for a state, the one with less is the plainer */
    bool mishap;                  /* such as "hurt" or "dead", which is no way to stand about */
    char stem[AMIO_NAME_SIZE];    /* the name without its direction */
    char key[2 * AMIO_NAME_SIZE]; /* equal for stems that differ only in case and separators */
    amio_span action, side;       /* the words that gave the state and the direction */
} amio_meaning;

/* Only as much of the name counts as fits `stem`. */
amio_meaning amio_meaning_of(const char *name, bool seek_direction);

/* The direction that a name says, if it says nothing else; or AMIO_NO_DIRECTION. */
uint32_t amio_direction_named(const char *name);

/* "right", "down_right" and so on. */
const char *amio_direction_name(uint32_t direction);

/* The direction as it shows in a mirror. */
static inline uint32_t amio_mirror_of(uint32_t direction) {
    return (AMIO_DIRECTIONS + AMBLE_DIRECTION_LEFT - direction) % AMIO_DIRECTIONS;
}

#endif
