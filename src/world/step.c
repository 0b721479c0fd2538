/* The order of a tick. Keys were routed as they came; then go signals, platforms, actors, cameras.
 * Each phase reads what the ones before it wrote, and each item in it writes only itself. */
#include "world/events.h"
#include "world/ids.h"

typedef struct tick_context {
    amble_world *world;
    amb_setting setting;
    bool crowded; /* actors push each other */
} tick_context;

amble_bool amble_world_frozen(const amble_world *world) {
    bool any_player = false;
    for (uint32_t slot = 0; world && slot < amb_used(world, AMB_SEATS); slot++) {
        const amb_seat *seat = &amb_seats(world)[slot];
        if (!amb_is_live(&seat->thing.slot) || seat->actor == AMB_NONE) continue;
        if (!amb_has_paused(world, seat)) return false;
        any_player = true;
    }
    return any_player;
}

static void hold_still(amble_world *world) {
    amb_setting setting = amb_setting_of(amb_current_scene(world), &amb_globals_of(world)->tuning);
    for (uint32_t slot = 0; slot < amb_used(world, AMB_ACTORS); slot++) {
        amb_actor *actor = &amb_actors(world)[slot];
        if (amb_is_live(&actor->thing.slot)) amb_actor_hold_still(actor, &setting);
    }
}

static void read_signals(amble_world *world) {
    const amb_wire *wires = amb_wires(world);
    for (uint32_t slot = 0; slot < amb_used(world, AMB_PLATFORMS); slot++) {
        amb_platform *platform = &amb_platforms(world)[slot];
        if (!amb_is_live(&platform->thing.slot)) continue;
        platform->active = platform->first_wire == AMB_NONE;
        for (uint32_t wire = platform->first_wire; wire != AMB_NONE; wire = wires[wire].next)
            platform->active |= amble_signal(world, amb_referred(wires[wire].source));
    }
}

/* Returns whether any moved. */
static bool move_platforms(amble_world *world, float step) {
    bool moved = false;
    for (uint32_t slot = 0; slot < amb_used(world, AMB_PLATFORMS); slot++) {
        amb_platform *platform = &amb_platforms(world)[slot];
        if (!amb_is_live(&platform->thing.slot)) continue;
        const amb_path *path = amb_def_content(world->defs, platform->path, AMB_DEF_PATH);
        amble_bool was_travelling = platform->journey.travelling;
        amb_journey_advance(&platform->journey, path, platform->active, step);

        amb_solid *deck = &amb_solids(world)[platform->deck];
        amb_node node = amb_journey_pose(&platform->journey, path);
        deck->previous = deck->pose;
        deck->pose.position = node.position;
        if (node.yaw != deck->pose.yaw) deck->pose = amb_pose_of(node.position, node.yaw);
        moved |= deck->pose.yaw != deck->previous.yaw ||
                 !amb_is_zero(amb_sub(deck->pose.position, deck->previous.position));
        if (platform->journey.travelling != was_travelling) amb_report_platform(world, slot);
    }
    return moved;
}

/* The key loop: what the seats that steer an actor are holding. */
static amb_controls controls_of(const amble_world *world, const amb_actor *actor) {
    const amb_seat *seats = amb_seats(world);
    uint32_t viewer = actor->first_driver == AMB_NONE ? actor->seat : actor->first_driver;
    amb_controls controls = {.camera = viewer == AMB_NONE ? amb_globals_of(world)->camera.axes
                                                          : seats[viewer].camera.axes};
    if (actor->first_driver == AMB_NONE) controls.intent = actor->host_intent;
    for (uint32_t slot = actor->first_driver; slot != AMB_NONE; slot = seats[slot].next_driver) {
        const amb_keys *keys = &seats[slot].keys;
        controls.held |= keys->actions[AMB_HANDLER_FOCUS];
        controls.any_key |= keys->held_count > 0;
        if (controls.stick_x != 0 || controls.stick_y != 0) continue;
        controls.stick_x = keys->stick_x;
        controls.stick_y = keys->stick_y;
    }
    return controls;
}

static void step_actors(void *context, uint32_t begin, uint32_t end) {
    const tick_context *tick = context;
    const amble_world *world = tick->world;
    float firmness = amb_min(1, tick->setting.tuning->push_ease * tick->setting.step);
    for (uint32_t slot = begin; slot < end; slot++) {
        amb_actor *actor = &amb_actors(world)[slot];
        world->caches.outcomes[slot].cues = 0;
        if (!amb_is_live(&actor->thing.slot)) continue;
        if (slot + 1 < end && actor[1].control.driven)
            amb_vicinity_prefetch(&world->caches.vicinities[slot + 1]);
        amb_actor_input input = {
            .controls = controls_of(world, actor),
            .clips = amb_def_content(world->defs, actor->animations, AMB_DEF_CLIPS),
            .vicinity = &world->caches.vicinities[slot],
        };
        if (tick->crowded) input.push = amb_crowd_push(&world->caches.crowd, actor, slot, firmness);
        amb_actor_tick(actor, &tick->setting, &input, &world->caches.outcomes[slot]);
    }
}

static amb_subject subject_of(const amb_outcome *outcome) {
    return (amb_subject){.position = outcome->position,
                         .idle = outcome->cues & AMB_CUE_IDLE,
                         .driven = outcome->cues & AMB_CUE_DRIVEN,
                         .toward_camera = outcome->cues & AMB_CUE_TOWARD_CAMERA,
                         .hit_wall = outcome->cues & AMB_CUE_AT_WALL};
}

static void step_cameras(void *context, uint32_t begin, uint32_t end) {
    const tick_context *tick = context;
    for (uint32_t slot = begin; slot < end; slot++) {
        amb_seat *seat = &amb_seats(tick->world)[slot];
        if (!amb_is_live(&seat->thing.slot)) continue;
        uint32_t followed = amb_followed_by(seat);
        amb_subject subject;
        if (followed != AMB_NONE) subject = subject_of(&tick->world->caches.outcomes[followed]);
        amb_actions held = seat->keys.actions[AMB_HANDLER_SEAT];
        int turn = amb_has_action(held, AMBLE_ACTION_CAMERA_LEFT) -
                   amb_has_action(held, AMBLE_ACTION_CAMERA_RIGHT);
        amb_camera_follow(&seat->camera, followed == AMB_NONE ? NULL : &subject, turn,
                          tick->setting.tuning, tick->setting.step);
    }
}

static void for_each_slot(tick_context *tick, amb_table_id table, amble_task task) {
    const amble_world *world = tick->world;
    uint32_t count = amb_used(world, table);
    if (world->parallel_for && count > 1) {
        world->parallel_for(world->parallel_user, count, task, tick);
    } else {
        task(tick, 0, count);
    }
}

static void advance(amble_world *world) {
    amb_globals *globals = amb_globals_of(world);
    const amble_tuning *tuning = &globals->tuning;
    tick_context tick = {
        .world = world,
        .setting = amb_setting_of(amb_current_scene(world), tuning),
        .crowded = tuning->actors_collide && globals->tables[AMB_ACTORS].live > 1,
    };
    tick.setting.solids_changed = globals->solids_changed;
    globals->solids_changed = false;

    read_signals(world);
    tick.setting.platforms_moved = move_platforms(world, tick.setting.step);
    if (tick.crowded)
        amb_crowd_fill(&world->caches.crowd, amb_actors(world), amb_used(world, AMB_ACTORS));
    for_each_slot(&tick, AMB_ACTORS, step_actors);
    amb_report_actors(world);
    for_each_slot(&tick, AMB_SEATS, step_cameras);
}

amble_status amble_world_step(amble_world *world) {
    if (!world) return AMBLE_ERR_VALUE;
    amb_globals *globals = amb_globals_of(world);
    amb_begin_events(world);
    globals->tick++;
    globals->frozen = amble_world_frozen(world);
    if (globals->frozen) {
        hold_still(world);
    } else {
        advance(world);
    }
    return AMBLE_OK;
}
