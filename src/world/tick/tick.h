/* The phases of a tick, in their order. */
#ifndef AMB_WORLD_TICK_TICK_H
#define AMB_WORLD_TICK_TICK_H

#include "world/events.h"
#include "world/roles.h"

typedef struct amb_tick {
    amble_world *world;
    amb_setting setting;
    bool crowded; /* actors push each other */
    bool shoving; /* there are props, so the shoves are filled in */
} amb_tick;

/* Runs `task`, whose context is the tick, over a table's slots on the host's threads. */
void amb_for_each_slot(amb_tick *tick, amb_table_id table, amble_task task);

/* signals.c */
void amb_settle_gates(amble_world *world);
void amb_report_switches(amble_world *world);
void amb_flip_switch(amb_switch *lever);

/* Whether any wire of a list carries a signal, or there is none. */
bool amb_is_active(const amble_world *world, uint32_t first_wire);

/* platforms.c. Returns whether any moved. */
bool amb_run_platforms(amble_world *world, const amb_setting *setting);
void amb_place_volume(amble_world *world, const amb_platform *platform);

/* cutscenes.c */
void amb_run_cutscenes(amb_tick *tick);

/* After a cutscene that held the players has ended or was removed. */
void amb_release_players(amble_world *world);

/* Turns an actor on the spot, and keeps a wanderer from strolling on at once. */
void amb_turn_actor(amble_world *world, uint32_t slot, vec3 heading);

/* buttons.c: presses that concern more than the actor who got them. */
void amb_run_buttons(amb_tick *tick);
void amb_run_slashes(amble_world *world);

/* reading.c */
void amb_turn_page(amble_world *world, uint32_t actor);
void amb_run_readings(amble_world *world);

/* reach.c. How far a thing is from an actor, or a negative number unless it is in front, within
 * reach and not behind a wall. */
float amb_reach_to(amble_world *world, uint32_t actor, amble_id thing);
const amb_usable *amb_find_usable(amble_world *world, uint32_t actor);

/* The first solid, platform or prop of those layers on a line, or 0. */
amble_id amb_obstacle_on(amble_world *world, vec3 from, vec3 way, uint32_t mask,
                         uint32_t ignored_actor);

/* The box around a solid's shape, with the solid at `pose`. */
amb_volume amb_volume_of(const amble_world *world, const amb_solid *solid, amb_pose pose);

/* Whether an actor is grounded, or was just placed where it will find that it is. */
bool amb_has_ground(amble_world *world, uint32_t actor);

/* vehicles.c */
void amb_take_vehicle(amble_world *world, uint32_t actor, uint32_t vehicle, bool boards);
void amb_review_driver(amble_world *world, uint32_t seat);
void amb_hold_vehicles(amble_world *world);
void amb_let_go(amb_tick *tick, uint32_t actor);
void amb_carry_passengers(amb_tick *tick);

/* shoves.c. Fills in how far each prop is shoved, and each walker goes with one. */
void amb_gather_shoves(amb_tick *tick);

/* props.c */
void amb_step_props(amb_tick *tick);

/* actors.c */
void amb_step_actors(amb_tick *tick);
amb_actor_input amb_input_for(const amb_tick *tick, uint32_t slot);
void amb_cue_touches(const amb_tick *tick, uint32_t slot);

/* parties.c */
void amb_step_followers(amb_tick *tick);

/* meetings.c. `cues` are all that any actor gave. */
void amb_note_meetings(amble_world *world, uint32_t cues);

/* cameras.c */
void amb_review_kept_axes(amble_world *world);
void amb_step_cameras(amb_tick *tick);

#endif
