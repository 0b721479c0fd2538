/* The handlers of commands. Each is given a command whose target is already checked. It checks the
 * rest and makes room before it changes anything; on false, the world's error says why. */
#ifndef AMB_WORLD_COMMANDS_COMMANDS_H
#define AMB_WORLD_COMMANDS_COMMANDS_H

#include "base/sized.h"
#include "world/ids.h"

/* Far beyond any game's needs; they bound a tick's work and keep every product finite. */
#define AMB_SPEED_LIMIT 10000.0f
#define AMB_ACCELERATION_LIMIT 1000000.0f
#define AMB_DURATION_LIMIT 1000000.0f
#define AMB_LEAST_RADIUS 0.05f
#define AMB_MOST_RADIUS 100.0f
#define AMB_MOST_HEIGHT 1000.0f
#define AMB_STEEPEST_SLOPE 80.0f

typedef struct amb_order {
    amble_world *world;
    amble_error *error;
    const amble_command *command;
    uint32_t slot; /* of the target */
    amble_id added;
} amb_order;

typedef bool amb_handler(amb_order *order);

/* seats.c */
amb_handler amb_do_key_down, amb_do_key_up, amb_do_set_stick, amb_do_release, amb_do_set_held,
    amb_do_set_focus, amb_do_add_seat, amb_do_remove_seat;

/* Takes the focus from every seat that has this actor as one. */
void amb_drop_drivers(amble_world *world, uint32_t actor);

/* cameras.c */
amb_handler amb_do_set_camera, amb_do_set_camera_yaw, amb_do_set_camera_speed,
    amb_do_lock_camera_speed;

/* actors.c */
amb_handler amb_do_set_flags, amb_do_set_intent, amb_do_jump, amb_do_teleport, amb_do_set_velocity,
    amb_do_force_state, amb_do_set_body, amb_do_add_actor, amb_do_remove_actor;

bool amb_check_build(amble_error *error, float radius, float height, float step_height,
                     float slope_limit);

/* solids.c */
amb_handler amb_do_set_pose, amb_do_set_enabled, amb_do_set_layers, amb_do_add_solid,
    amb_do_remove_solid;

bool amb_check_solid(amb_order *order, const amble_solid_config *config);
uint32_t amb_add_solid(amble_world *world, const amble_solid_config *config, uint32_t platform);

/* stage.c */
amb_handler amb_do_set_switch, amb_do_connect, amb_do_add_switch, amb_do_add_platform,
    amb_do_remove_switch, amb_do_remove_platform;

/* tuning.c */
amb_handler amb_do_set_tuning;

/* things.c: what adding and removing have in common. */
bool amb_check_name(amb_order *order, amble_def name);

/* Takes a slot, for which there is room, and copies a record into it. Returns the slot. */
uint32_t amb_add_record(amble_world *world, amb_table_id table, const void *record);

void amb_remove_record(amble_world *world, amb_table_id table, uint32_t slot);
void amb_note_structure(amble_world *world, amb_table_id table, uint32_t slot);

/* Gives the new thing's id to the order, and lists it in the directory. Always true. */
bool amb_announce(amb_order *order, uint32_t kind, uint32_t slot);

#endif
