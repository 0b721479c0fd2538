/* Takes screenshots of small levels with the real program, and no display. */
#ifndef AMBLE_TESTS_PICTURE_H
#define AMBLE_TESTS_PICTURE_H

#include <stdint.h>

enum { PICTURE_WIDTH = 301, PICTURE_HEIGHT = 240 }; /* odd, so that rows have no easy alignment */

typedef struct color {
    uint8_t red, green, blue;
} color;

typedef struct picture {
    color at[PICTURE_HEIGHT][PICTURE_WIDTH];
} picture;

/* Members are pieces of the level's JSON, and may be null. Solids should be given GREEN. */
typedef struct shot {
    int pitch;          /* the camera looks at the hero's middle from afar */
    const char *ground; /* members of the level */
    const char *hero;   /* further members of the hero, with a comma first */
    const char *script;
    int ticks;
} shot;

#define GREEN "\"color\": \"#20c040\""

/* The caller frees it. */
picture *picture_take(shot setup);

#endif
