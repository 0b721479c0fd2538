/* A scene that is described once, along +x from the origin, and then tried turned, moved, at other
 * tick rates, and with its boxes made of triangles. */
#ifndef AMBLE_TESTS_COURSE_H
#define AMBLE_TESTS_COURSE_H

#include "scene.h"

#include <math.h>

typedef struct placing {
    const char *name;
    double tick_rate;
    double yaw;
    amble_vec3 origin;
    bool meshes;
} placing;

enum { PLACING_COUNT = 8 };
extern const placing placings[PLACING_COUNT];

/* Loops `p` over the placings, and `i` over a table of named cases within each. */
#define EACH_PLACING(p) EACH_CASE(p, placings)
#define EACH_PLACED_CASE(p, i, table)                                                       \
    for (size_t p = 0; (p) < PLACING_COUNT; (p)++)                                          \
        for (size_t i = 0; (i) < COUNT(table) &&                                            \
                           (check_case("%s, %s", (table)[i].name, placings[p].name), true); \
             (i)++)

static inline double slope_of(double degrees) {
    return tan(to_radians(degrees));
}

/* The height of the default capsule on a slope that rises from the origin. */
static inline double height_on(double degrees, double x) {
    return x * slope_of(degrees) + 0.5 * (1 / cos(to_radians(degrees)) - 1);
}

/* All that follows takes and gives places in the course's own frame. */
typedef struct course {
    scene scene;
    placing at;
} course;

course course_at(placing at);
course course_empty(size_t placing_index);

/* With a floor whose top is at height 0. */
course course_on_floor(size_t placing_index);

void course_free(course *c);

/* A block between two corners. */
amble_id course_block(course *c, amble_vec3 min, amble_vec3 max);

/* A block across the way, from the floor up to `top`. */
amble_id course_bar(course *c, double from_x, double to_x, double top);

amble_id course_quad(course *c, amble_vec3 a, amble_vec3 b, amble_vec3 d, amble_vec3 e);

/* A sheet across the way from one (x, y) to another, cut into `cuts` by `cuts` quads. */
void course_slope(course *c, double from_x, double from_y, double to_x, double to_y, int cuts);

amble_platform_config course_path(course *c, amble_vec3 size, amble_vec3 from, amble_vec3 to,
                                  double turn);

/* A platform that goes from one place to another in `frames`, at an even speed, and parks. */
amble_id course_shuttle(course *c, amble_vec3 size, amble_vec3 from, amble_vec3 to, double frames);

amble_vec3 course_to_world(const course *c, amble_vec3 place);
void course_hero(course *c, amble_vec3 place);
void course_sized_hero(course *c, amble_vec3 place, double radius, double step_height);

/* Pushes the stick toward `degrees`, counter-clockwise from +x. */
void course_steer(course *c, double degrees, double strength);

amble_vec3 course_place_of(const course *c, amble_id actor);
amble_vec3 course_place(const course *c);

/* What the hero did over some time. */
typedef struct journey {
    amble_vec3 lowest, highest;
    double length;
    double longest_tick; /* the furthest that it moved in one */
    uint32_t airborne_ticks, stopped_ticks;
} journey;

journey course_run(course *c, double frames);

#endif
