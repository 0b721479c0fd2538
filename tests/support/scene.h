/* Builds and steps small worlds through the public API. Any call that amble refuses fails the
 * test. */
#ifndef AMBLE_TESTS_SCENE_H
#define AMBLE_TESTS_SCENE_H

#include "check.h"
#include "vectors.h"

typedef struct logged_event {
    uint32_t tick;
    amble_event event;
} logged_event;

typedef struct scene {
    amble_world *world;
    amble_defs *defs;
    amble_id floor, hero, seat; /* 0 until added */
    logged_event *log;          /* the events of every tick that scene_run has stepped */
    size_t log_count;
} scene;

/* A world with nothing in it. `config` may be null. */
scene scene_empty(const amble_world_config *config);

/* A floor, and the hero at the origin. */
scene scene_on_floor(void);

void scene_free(scene *s);

/* Restores a snapshot of one world into another, whose definitions must start the same. */
void scene_copy_state(const scene *from, scene *to);

/* Sets a member of amble_tuning, of any type, by its name. */
void scene_tune(scene *s, const char *field, double value);

/* A box 400 wide and 1 thick, whose top is at height 0. */
amble_id scene_add_floor(scene *s);
amble_id scene_add_box(scene *s, amble_vec3 centre, amble_vec3 size, float yaw);
amble_id scene_add_mesh(scene *s, const amble_vec3 *vertices, uint32_t vertex_count,
                        const uint32_t *indices, uint32_t triangle_count);

/* Two triangles, 20 wide, that rise from `foot` along +x, turned about `foot` by `yaw`. `run` is
 * their length seen from above. */
amble_id scene_add_ramp(scene *s, amble_vec3 foot, float run, float degrees, float yaw);

amble_id scene_add_actor(scene *s, amble_vec3 position);

/* Adds a seat, with the lowest number that is free. `actor` may be 0. */
amble_id scene_add_seat(scene *s, amble_id actor);

/* Adds an actor and its seat, as `hero` and `seat`. */
amble_id scene_add_hero(scene *s, amble_vec3 position);

amble_id scene_add_switch(scene *s, bool on);

/* The defaults of a platform with a box for a deck. `angles` may be null. */
amble_platform_config scene_platform_config(scene *s, amble_vec3 size, const amble_vec3 *nodes,
                                            const float *angles, uint32_t count);
amble_id scene_add_platform(scene *s, const amble_platform_config *config);

/* An animation in the default layout. */
amble_animation strip_of(uint32_t state, uint32_t frames, float rate);

/* These act on `seat` and `hero`. */
void scene_press(scene *s, amble_key key);
void scene_release(scene *s, amble_key key);
void scene_tap(scene *s, amble_key key); /* down and up within the next tick */
void scene_stick(scene *s, double x, double y);
void scene_set_flags(scene *s, uint32_t flags, bool on);

/* One word of a script: "." steps, "+A" and "-A" are a key's down and up, "=A" says that only that
 * key is held, and "blur" releases everything. False for any other word. */
bool scene_perform(scene *s, const char *word);

void scene_run(scene *s, uint32_t ticks);

/* Runs for that many sixtieths of a second, to the nearest tick. */
void scene_run_frames(scene *s, double frames);

amble_actor_info scene_actor(const scene *s, amble_id actor);
amble_actor_info scene_hero(const scene *s);
amble_seat_info scene_seat(const scene *s);
amble_platform_info scene_platform(const scene *s, amble_id platform);

/* How many events of an AMBLE_EVENT_ kind are in the log. */
uint32_t scene_count(const scene *s, uint32_t kind);

/* The logged event of that kind at `index`, counting from 0. */
logged_event scene_event(const scene *s, uint32_t kind, uint32_t index);

void scene_clear_log(scene *s);

#endif
