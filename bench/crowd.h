/* The scene that every mover runs, as plain data: walled hills strewn with boxes and platforms, and
 * actors whose players wander, rest and jump. */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <amble/base.h>

#include <stdbool.h>

AMBLE_BEGIN_DECLS

enum {
    CROWD_TICK_RATE = 60,
    CROWD_LEG_TICKS = 200,  /* a platform's time from one end to the other */
    CROWD_TRIANGLES = 32768 /* of the usual hills */
};

/* What every actor is and can do, in the units of amble_tuning. */
typedef struct crowd_rules {
    float radius, height, step_height, slope_limit;
    float speed, jump_speed, gravity, max_fall_speed;
} crowd_rules;

typedef struct crowd_recipe {
    uint32_t actors, ticks, seed;
    uint32_t triangles; /* at least this many; more of them cover more ground */
    bool collide;       /* actors push each other */
    bool idle;          /* nobody touches a stick or a key */
} crowd_recipe;

typedef struct crowd_box {
    amble_vec3 centre, size;
    float yaw; /* degrees */
} crowd_box;

typedef struct crowd_platform {
    amble_vec3 ends[2], size;
} crowd_platform;

typedef enum crowd_gesture { CROWD_STICK, CROWD_JUMP_DOWN, CROWD_JUMP_UP } crowd_gesture;

typedef struct crowd_input {
    uint32_t actor;
    crowd_gesture gesture;
    float right, up; /* of a stick; right is +X and up is -Z */
} crowd_input;

typedef struct crowd {
    crowd_recipe recipe;
    crowd_rules rules;
    float lowest; /* no ground is below this */
    uint32_t vertex_count, triangle_count, box_count, platform_count;
    amble_vec3 *vertices;
    uint32_t *indices; /* three for each triangle, counter-clockwise from above */
    crowd_box *boxes;
    crowd_platform *platforms;
    amble_vec3 *starts; /* of each actor's feet */
    crowd_input *inputs;
    size_t *first_input; /* of each tick, from 0, and then the end of the last tick's */
} crowd;

crowd *crowd_create(crowd_recipe recipe);
void crowd_destroy(crowd *scene);

/* Where a platform's centre is after that many ticks, for movers that have no paths. */
amble_vec3 crowd_platform_place(const crowd_platform *platform, uint32_t ticks);

AMBLE_END_DECLS

#endif
