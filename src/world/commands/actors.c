/* Commands for actors. */
#include "world/commands/commands.h"

static amb_actor *actor_of(const amb_order *order) {
    return &amb_actors(order->world)[order->slot];
}

bool amb_do_set_flags(amb_order *order) {
    uint32_t flags = order->command->as.flags.which;
    if (flags & ~(uint32_t)(AMB_ALL_GATES | AMB_ALL_MODES))
        return amb_fail(order->error, AMBLE_ERR_VALUE, "flags",
                        "has a bit that is no gate or mode");
    amb_actor_set_flags(actor_of(order), flags, order->command->as.flags.on != 0);
    return true;
}

bool amb_do_set_intent(amb_order *order) {
    vec3 intent = order->command->as.vector;
    if (!amb_check_vector(order->error, "intent", intent)) return false;
    actor_of(order)->host_intent = amb_tidy3(amb_clamp_length(amb_tidy3(amb_level(intent)), 1));
    return true;
}

bool amb_do_jump(amb_order *order) {
    actor_of(order)->control.pressed |= amb_action_bit(AMBLE_ACTION_JUMP);
    return true;
}

bool amb_do_teleport(amb_order *order) {
    if (!amb_check_vector(order->error, "position", order->command->as.vector)) return false;
    amb_actor *actor = actor_of(order);
    amb_actor_teleport(actor, order->command->as.vector);

    amb_seat *seats = amb_seats(order->world);
    const amble_tuning *tuning = &amb_globals_of(order->world)->tuning;
    for (uint32_t slot = actor->first_driver; slot != AMB_NONE; slot = seats[slot].next_driver)
        amb_camera_cut_to(&seats[slot].camera, actor->position, tuning);
    if (actor->seat != AMB_NONE && amb_followed_by(&seats[actor->seat]) == order->slot)
        amb_camera_cut_to(&seats[actor->seat].camera, actor->position, tuning);
    return true;
}

bool amb_do_set_velocity(amb_order *order) {
    vec3 velocity = order->command->as.vector;
    if (!amb_check_vector(order->error, "velocity", velocity) ||
        !amb_check_range(order->error, "velocity", amb_length(velocity), 0, AMB_SPEED_LIMIT))
        return false;
    amb_actor_set_velocity(actor_of(order), velocity);
    return true;
}

bool amb_do_force_state(amb_order *order) {
    uint32_t state = order->command->as.state;
    if (state && !amb_check_state(order->error, order->world->defs, state)) return false;
    actor_of(order)->sprite.forced_state = state;
    return true;
}

void amble_actor_defaults(const amble_world *world, amble_actor_config *out, uint32_t size) {
    amble_tuning tuning;
    if (amble_world_get_tuning(world, &tuning, sizeof tuning) != AMBLE_OK)
        amble_tuning_defaults(&tuning, sizeof tuning);
    amble_actor_config defaults = {.radius = tuning.radius,
                                   .height = tuning.height,
                                   .step_height = tuning.step_height,
                                   .slope_limit = tuning.slope_limit,
                                   .mask = UINT32_MAX,
                                   .keymap = AMBLE_KEYMAP_MOVEMENT,
                                   .layers = 1};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

bool amb_check_build(amble_error *error, float radius, float height, float step_height,
                     float slope_limit) {
    if (!amb_check_range(error, "radius", radius, AMB_LEAST_RADIUS, AMB_MOST_RADIUS) ||
        !amb_check_range(error, "height", height, 0, AMB_MOST_HEIGHT) ||
        !amb_check_range(error, "step_height", step_height, 0, AMB_MOST_HEIGHT) ||
        !amb_check_range(error, "slope_limit", slope_limit, 1, AMB_STEEPEST_SLOPE))
        return false;
    if (height < 2 * radius) {
        return amb_fail(error, AMBLE_ERR_VALUE, "height",
                        "must be at least twice the radius of %.7g, but is %.7g", (double)radius,
                        (double)height);
    }
    return step_height <= height / 2 ||
           amb_fail(error, AMBLE_ERR_VALUE, "step_height",
                    "must be at most half the height of %.7g, but is %.7g", (double)height,
                    (double)step_height);
}

bool amb_do_set_body(amb_order *order) {
    amb_actor *actor = actor_of(order);
    amble_body_config config = amb_body_config_of(actor);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !amb_check_build(order->error, config.radius, config.height, config.step_height,
                         config.slope_limit))
        return false;
    if (!amb_actor_set_body(actor, &config, amb_solids(order->world))) return true;
    if (amb_is_grounded(actor)) {
        actor->unsettled = true;
    } else {
        /* As unsettled, one that is about to land would be stood on the ground with no event. */
        amb_globals_of(order->world)->solids_changed = true;
    }
    return true;
}

static bool check_actor(amb_order *order, const amble_actor_config *config) {
    amble_error *error = order->error;
    const amble_defs *defs = order->world->defs;
    return amb_check_vector(error, "position", config->position) &&
           amb_check_vector(error, "heading", config->heading) &&
           amb_check_build(error, config->radius, config->height, config->step_height,
                           config->slope_limit) &&
           amb_check_optional_def(error, defs, "keymap", config->keymap, AMB_DEF_KEYMAP) &&
           amb_check_optional_def(error, defs, "animations", config->animations, AMB_DEF_CLIPS) &&
           amb_check_name(order, config->name);
}

bool amb_do_add_actor(amb_order *order) {
    amble_world *world = order->world;
    amble_actor_config config;
    amble_actor_defaults(world, &config, sizeof config);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !check_actor(order, &config) || !amb_make_room(world, AMB_ACTORS, 1))
        return false;
    const amb_clips *clips = amb_def_content(world->defs, config.animations, AMB_DEF_CLIPS);
    amb_actor actor = amb_actor_start(&config, clips, amb_globals_of(world)->camera.axes);
    actor.thing = (amb_thing){.name = config.name, .tag = config.tag};
    return amb_announce(order, AMBLE_KIND_ACTOR, amb_add_record(world, AMB_ACTORS, &actor));
}

bool amb_do_remove_actor(amb_order *order) {
    amb_drop_drivers(order->world, order->slot);
    uint32_t seat = actor_of(order)->seat;
    if (seat != AMB_NONE) amb_seats(order->world)[seat].actor = AMB_NONE;
    amb_remove_record(order->world, AMB_ACTORS, order->slot);
    return true;
}
