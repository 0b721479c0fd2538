/* Sets the stage for tests of signals, triggers, scenes and vehicles. They run at each setting's
 * tick rate, but at a yaw of 0: the right key walks along +x, and the hero starts facing so. */
#ifndef AMBLE_TESTS_STAGING_H
#define AMBLE_TESTS_STAGING_H

#include "setting.h"

scene stage_empty(void);

/* A floor, and the hero standing at the origin. The log is empty. */
scene stage_on_floor(void);

/* Null gives 0. */
amble_def name_of(scene *s, const char *text);

/* Each of these gives a config to change, which the function after it adds. */
amble_actor_config actor_at(scene *s, const char *name, amble_vec3 position);
amble_id add_actor(scene *s, amble_actor_config config);

amble_trigger_config trigger_at(amble_vec3 center, amble_vec3 extent);
amble_id add_trigger(scene *s, amble_trigger_config config);

amble_switch_config switch_named(scene *s, const char *name);
amble_id add_switch(scene *s, amble_switch_config config);

amble_solid_config box_at(scene *s, amble_vec3 center, amble_vec3 size);
amble_id add_solid(scene *s, amble_solid_config config);

/* A box whose top is at height 0, from `left` to `right` along x and `depth` along z. */
amble_id add_ground(scene *s, double left, double right, double depth);
amble_id add_hazard(scene *s, amble_vec3 center, amble_vec3 extent, uint32_t kind);
amble_id add_spawn(scene *s, const char *name, amble_vec3 position, amble_vec3 heading);
amble_id add_handler(scene *s, const char *name);

/* A step of a cutscene, with texts in place of their defs. */
typedef struct line {
    const char *subject, *other, *text;
    uint32_t kind, value;
    amble_vec3 point;
    float number;
    bool meanwhile;
} line;

amble_cutscene_config cutscene_of(scene *s, const line *lines, size_t count);
amble_id add_cutscene(scene *s, amble_cutscene_config config);

/* Adds a cutscene of these lines, with the defaults. */
#define add_play(s, ...) \
    add_cutscene(        \
        s, cutscene_of(s, (const line[]){__VA_ARGS__}, COUNT(((const line[]){__VA_ARGS__}))))

/* `text` may be null. */
void make_usable(scene *s, amble_id thing, uint32_t effect, const char *text);

void wire(scene *s, amble_id target, amble_id source);
void set_switch(scene *s, amble_id lever, bool on);
void teleport(scene *s, amble_id actor, amble_vec3 position);

/* Taps a key, and runs the tick in which that counts. */
void hit_key(scene *s, amble_key key);

/* Holds a key for that many frames, and lets go. */
void hold_key(scene *s, amble_key key, double frames);

/* Runs until one more event of a kind is logged, which must be within `frames`, and returns it. */
logged_event run_until(scene *s, uint32_t kind, double frames);

amble_vec3 place_of(const scene *s, amble_id thing);
amble_view_thing view_of(scene *s, amble_id thing);

/* Null stands for reading nothing. */
void assert_reads(const scene *s, const char *page);

#endif
