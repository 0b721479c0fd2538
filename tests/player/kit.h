/* Ways to set up a player, and to read what it sees, that several of these tests share. */
#ifndef AMBLE_TESTS_KIT_H
#define AMBLE_TESTS_KIT_H

#include "hands.h"
#include "setting.h"

enum { ABILITY = AMBLE_KEY_X };

/* As setting_scene, but the floor is diggable and the hero has that AMBLE_ABILITY_. */
scene scene_with_ability(uint32_t ability);

/* As setting_scene, but the hero has these animations. */
scene scene_with_animations(const amble_animation *animations, uint32_t count);

amble_animation animation_of(uint32_t state, uint32_t frames, uint32_t directions);

/* A paper sprite's stand: frame 0 is its front, and frame 1 its back. */
amble_animation paper_animation(void);

/* The defaults of a solid that is a box. */
amble_solid_config box_config(scene *s, amble_vec3 centre, amble_vec3 size);
amble_id add_solid(scene *s, const amble_solid_config *config);

/* Adds a second player, so that the hero's pause does not freeze the world. */
void add_bystander(scene *s);

/* Presses the ability button, and runs until the tick in which that has become a hold. */
void hold_ability(scene *s);

bool has_flag(const scene *s, uint32_t flag);

amble_camera_config camera_of(const scene *s);
void set_camera(scene *s, const amble_camera_config *config);

/* A camera zone that differs from the default camera by its distance, and a cube that has one. */
amble_zone_config zone_config(double distance);
amble_id add_zone(scene *s, amble_vec3 centre, double side, const amble_zone_config *zone);

/* Lets Q and E turn the seat's camera. */
void bind_camera_keys(scene *s);

/* The seat's view after the last tick, and a thing as that shows it between the last two. */
amble_view view_of(const scene *s);
amble_view_thing thing_in_view(const scene *s, amble_id id, double fraction);

/* `expected` is the names of the logged events of the ability button and of the modes, in order. */
void assert_ability_events(const scene *s, const char *expected);

#endif
