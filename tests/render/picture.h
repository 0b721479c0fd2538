/* Draws small levels with the real renderer, and no display. */
#ifndef AMBLE_TESTS_PICTURE_H
#define AMBLE_TESTS_PICTURE_H

#include "check.h"
#include "render/renderer.h"

enum {
    PICTURE_WIDTH = 301, /* odd, so that rows have no easy alignment */
    PICTURE_HEIGHT = 240,
    MIDDLE_X = PICTURE_WIDTH / 2,
    MIDDLE_Y = PICTURE_HEIGHT / 2,
    PIXELS_A_UNIT = 38 /* at the hero, to within a hundredth */
};

typedef struct color {
    uint8_t red, green, blue;
} color;

typedef struct picture {
    color at[PICTURE_HEIGHT][PICTURE_WIDTH];
    uint32_t draw_calls;
    int complaint_count;
    char complaint[512]; /* the last thing reported */
} picture;

/* Strings are pieces of the level's JSON, and may be null. The camera looks at the hero's middle
 * from afar. The level has the sheet "card", which is 1 by 2 units and red, with a blue mark at its
 * upper right, and the files of fixtures.h. */
typedef struct shot {
    int pitch;
    const char *level;       /* members of the level; give solids GREEN */
    const char *hero;        /* further members of the hero, with a comma first; null for CARD */
    const char *others;      /* further actors, with a comma first */
    const char *sheets;      /* further sheets, with a comma first */
    const char *camera;      /* members of the camera, in place of all that `pitch` stands for */
    const char *file, *text; /* a model or a map that the level names */
    const char *script;
    int ticks; /* 0 for two */
    bool orthographic, oblique, fine;
    const struct shot *before; /* what the same renderer draws first, and forgets; may be null */
    const view_request *views; /* but for their game and seat; null for one of the whole picture */
    size_t view_count;
} shot;

#define GREEN "\"color\": \"#20c040\""
#define CARD ", \"sheet\": \"card\""
#define NO_HERO ", \"hidden\": true"
#define SLAB "{\"center\": [0, -0.5, 0], \"size\": [30, 1, 30], " GREEN "}"
#define FLOOR "\"boxes\": [" SLAB "]"
#define FLOOR_AND(box) "\"boxes\": [" SLAB ", {" box ", " GREEN "}]"

/* For cmocka to call around a group. */
int picture_open_display(void **unused);
int picture_close_display(void **unused);

/* It lasts until the second shot after it. */
const picture *picture_take(shot setup);

/* The pixels of some kind, and their bounds. */
typedef struct patch {
    int area, left, right, top, bottom;
} patch;

patch picture_find(const picture *p, bool (*is_of_kind)(color));
bool is_red(color c);
bool is_blue(color c);
uint32_t color_code(color c); /* 0xRRGGBB */

/* How many pixels are clearly not the same. */
int picture_difference(const picture *a, const picture *b);

#endif
