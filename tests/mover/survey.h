/* A world's solids and platforms as triangles, read through the public API and measured in double
 * precision. It shares no code with the mover. */
#ifndef AMBLE_TESTS_SURVEY_H
#define AMBLE_TESTS_SURVEY_H

#include "check.h"
#include "grid.h"

typedef struct pose {
    point position;
    double cosine, sine;
} pose;

/* What moves as one: a platform, or all the fixed solids together. */
typedef struct part {
    amble_id platform; /* or 0 */
    grid grid;         /* in its own frame */
    pose before, now;
} part;

typedef struct survey {
    part *parts; /* the fixed solids are the first */
    size_t count;
} survey;

/* The fixed solids are read once, so they must stay as they are. */
survey survey_of(amble_world *world);
void survey_free(survey *s);

/* Call after each tick. */
void survey_follow_platforms(survey *s, const amble_world *world);

typedef struct capsule {
    point feet;
    double radius, height;
} capsule;

typedef struct touch {
    facet facet;  /* where it is now */
    point place;  /* on the facet */
    point normal; /* from there to the capsule's axis */
    double gap;   /* negative if the capsule is sunk in */
} touch;

enum { TOUCH_CAPACITY = 64 };

typedef struct touches {
    touch nearest[TOUCH_CAPACITY]; /* in no order */
    size_t count;
    double least_gap; /* infinite if there is none */
} touches;

/* The facets within `reach` of a capsule. Boxes are filled. */
void survey_touches(const survey *s, capsule body, double reach, touches *out);

/* Whether a platform that moved in the last tick may have come within `reach` of a capsule. */
bool survey_has_traffic(const survey *s, capsule body, double reach);

/* Whether a facet whose normal has at least `least_y` enters a strip. */
bool survey_has_ground(const survey *s, strip region, double least_y);

/* Whether a point that went from one place to another in the last tick passed through a facet,
 * seen in that facet's own frame. A way with one bend, of up to a right angle, excuses it. */
bool survey_bars_way(const survey *s, point from, point to);

#endif
