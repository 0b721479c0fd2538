#include "samples.h"

static void add_one_of_each(samples *in, amble_id *ids) {
    scene *s = &in->scene;
    ids[AMBLE_KIND_ACTOR] = scene_add_actor(s, vec(5, 0, 5));
    ids[AMBLE_KIND_SEAT] = scene_add_seat(s, 0);
    ids[AMBLE_KIND_SOLID] = scene_add_box(s, vec(-5, 1, 0), vec(2, 2, 2), 0);
    ids[AMBLE_KIND_SWITCH] = scene_add_switch(s, false);
    ids[AMBLE_KIND_PLATFORM] = scene_add_platform(s, &in->platform);
}

samples samples_create(const amble_world_config *config) {
    samples in = {.scene = scene_empty(config)};
    scene *s = &in.scene;
    const amble_vec3 nodes[] = {{10, 2, 0}, {20, 2, 0}, {20, 2, 10}};
    in.platform = scene_platform_config(s, vec(4, 0.5, 4), nodes, NULL, COUNT(nodes));
    scene_add_floor(s);
    scene_add_hero(s, vec(0, 0, 0));
    add_one_of_each(&in, in.stale);
    for (uint32_t kind = 1; kind <= LAST_KIND; kind++) {
        assert_ok(amble_remove(s->world, in.stale[kind]));
    }
    add_one_of_each(&in, in.live);
    scene_press(s, AMBLE_KEY_UP);
    scene_run(s, 3);
    return in;
}

static amble_command sample_with_config(const samples *in, uint32_t kind) {
    amble_command c = {.size = sizeof c, .kind = kind};
    switch (kind) {
    case AMBLE_COMMAND_SET_CAMERA:
        c.target = in->scene.seat;
        amble_camera_defaults(&c.as.camera, sizeof c.as.camera);
        c.as.camera.pitch = 30;
        break;
    case AMBLE_COMMAND_SET_TUNING:
        amble_tuning_defaults(&c.as.tuning, sizeof c.as.tuning);
        c.as.tuning.speed = 3;
        break;
    case AMBLE_COMMAND_ADD_ACTOR:
        amble_actor_defaults(in->scene.world, &c.as.actor, sizeof c.as.actor);
        c.as.actor.position = vec(0, 1, 9);
        break;
    case AMBLE_COMMAND_SET_BODY:
        c.target = in->scene.hero;
        assert_ok(amble_actor_get_body(in->scene.world, c.target, &c.as.body, sizeof c.as.body));
        c.as.body.step_height = 0.25f;
        break;
    case AMBLE_COMMAND_ADD_SEAT:
        amble_seat_defaults(&c.as.seat, sizeof c.as.seat);
        c.as.seat.number = amble_count(in->scene.world, AMBLE_KIND_SEAT) + 7;
        break;
    case AMBLE_COMMAND_ADD_SOLID:
        amble_solid_defaults(&c.as.solid, sizeof c.as.solid);
        c.as.solid.shape = in->platform.shape;
        c.as.solid.position = vec(0, 0, -9);
        break;
    case AMBLE_COMMAND_ADD_SWITCH:
        amble_switch_defaults(&c.as.lever, sizeof c.as.lever);
        break;
    case AMBLE_COMMAND_ADD_PLATFORM:
        c.as.platform = in->platform;
        break;
    default:
        fail_with("there is no sample of command %u", kind);
    }
    return c;
}

amble_command sample_command(const samples *in, uint32_t kind) {
    const amble_id seat = in->scene.seat;
    const amble_id actor = in->live[AMBLE_KIND_ACTOR];
    const amble_id solid = in->live[AMBLE_KIND_SOLID];
    const amble_id lever = in->live[AMBLE_KIND_SWITCH];
    const uint32_t size = sizeof(amble_command);
    const amble_command commands[] = {
        {size, AMBLE_COMMAND_KEY_DOWN, seat, {.key = AMBLE_KEY_LEFT}},
        {size, AMBLE_COMMAND_KEY_UP, seat, {.key = AMBLE_KEY_UP}},
        {size, AMBLE_COMMAND_SET_STICK, seat, {.stick = {0.5f, -0.25f}}},
        {size, AMBLE_COMMAND_RELEASE, seat, {.devices = AMBLE_DEVICE_ALL}},
        {size, AMBLE_COMMAND_SET_HELD, seat, {.held = {1u << AMBLE_KEY_A | 1u << AMBLE_KEY_S}}},
        {size, AMBLE_COMMAND_SET_FOCUS, seat, {.id = actor}},
        {size, AMBLE_COMMAND_SET_CAMERA_YAW, seat, {.number = 45}},
        {size, AMBLE_COMMAND_SET_CAMERA_SPEED, seat, {.number = 0.5f}},
        {size, AMBLE_COMMAND_LOCK_CAMERA_SPEED, seat, {.on = true}},
        {size, AMBLE_COMMAND_SET_FLAGS, actor, {.flags = {AMBLE_MODE_SHIELD, true}}},
        {size, AMBLE_COMMAND_SET_INTENT, actor, {.vector = {0.5f, 0, 0.5f}}},
        {size, AMBLE_COMMAND_JUMP, actor, {0}},
        {size, AMBLE_COMMAND_TELEPORT, actor, {.vector = {9, 1, 9}}},
        {size, AMBLE_COMMAND_SET_VELOCITY, actor, {.vector = {1, 2, 3}}},
        {size, AMBLE_COMMAND_FORCE_STATE, actor, {.state = AMBLE_STATE_FLY}},
        {size, AMBLE_COMMAND_SET_POSE, solid, {.pose = {{-9, 1, 0}, 30}}},
        {size, AMBLE_COMMAND_SET_ENABLED, solid, {.on = false}},
        {size, AMBLE_COMMAND_SET_LAYERS, solid, {.layers = 6}},
        {size, AMBLE_COMMAND_SET_SWITCH, lever, {.on = true}},
        {size, AMBLE_COMMAND_CONNECT, in->live[AMBLE_KIND_PLATFORM], {.connection = {lever, true}}},
        {size, AMBLE_COMMAND_REMOVE, actor, {0}},
    };
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (commands[i].kind == kind) return commands[i];
    }
    return sample_with_config(in, kind);
}

static amble_status set_held(amble_world *world, const amble_command *c) {
    amble_key keys[AMBLE_KEY_LIMIT] = {0};
    uint32_t count = 0;
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        if (c->as.held[key / 32] >> (key % 32) & 1) keys[count++] = key;
    }
    return amble_seat_set_held(world, c->target, keys, count);
}

static amble_status call_seat_setter(amble_world *world, const amble_command *c) {
    switch (c->kind) {
    case AMBLE_COMMAND_KEY_DOWN:
        return amble_key_down(world, c->target, c->as.key);
    case AMBLE_COMMAND_KEY_UP:
        return amble_key_up(world, c->target, c->as.key);
    case AMBLE_COMMAND_SET_STICK:
        return amble_seat_set_stick(world, c->target, c->as.stick.x, c->as.stick.y);
    case AMBLE_COMMAND_RELEASE:
        return amble_seat_release(world, c->target, c->as.devices);
    case AMBLE_COMMAND_SET_HELD:
        return set_held(world, c);
    case AMBLE_COMMAND_SET_FOCUS:
        return amble_seat_set_focus(world, c->target, c->as.id);
    case AMBLE_COMMAND_SET_CAMERA:
        return amble_camera_set(world, c->target, &c->as.camera);
    case AMBLE_COMMAND_SET_CAMERA_YAW:
        return amble_camera_set_yaw(world, c->target, c->as.number);
    case AMBLE_COMMAND_SET_CAMERA_SPEED:
        return amble_camera_set_speed(world, c->target, c->as.number);
    case AMBLE_COMMAND_LOCK_CAMERA_SPEED:
        return amble_camera_lock_speed(world, c->target, c->as.on);
    default:
        fail_with("command %u has no setter", c->kind);
    }
}

amble_status call_setter(amble_world *world, const amble_command *command, amble_id *added) {
    const amble_command *c = command;
    switch (c->kind) {
    case AMBLE_COMMAND_SET_FLAGS:
        return amble_actor_set_flags(world, c->target, c->as.flags.which, c->as.flags.on);
    case AMBLE_COMMAND_SET_INTENT:
        return amble_actor_set_intent(world, c->target, c->as.vector);
    case AMBLE_COMMAND_JUMP:
        return amble_actor_jump(world, c->target);
    case AMBLE_COMMAND_TELEPORT:
        return amble_actor_teleport(world, c->target, c->as.vector);
    case AMBLE_COMMAND_SET_VELOCITY:
        return amble_actor_set_velocity(world, c->target, c->as.vector);
    case AMBLE_COMMAND_FORCE_STATE:
        return amble_actor_force_state(world, c->target, c->as.state);
    case AMBLE_COMMAND_SET_POSE:
        return amble_solid_set_pose(world, c->target, c->as.pose.position, c->as.pose.yaw);
    case AMBLE_COMMAND_SET_ENABLED:
        return amble_solid_set_enabled(world, c->target, c->as.on);
    case AMBLE_COMMAND_SET_LAYERS:
        return amble_solid_set_layers(world, c->target, c->as.layers);
    case AMBLE_COMMAND_SET_BODY:
        return amble_actor_set_body(world, c->target, &c->as.body);
    case AMBLE_COMMAND_SET_SWITCH:
        return amble_switch_set(world, c->target, c->as.on);
    case AMBLE_COMMAND_CONNECT:
        return amble_connect(world, c->target, c->as.connection.source,
                                      c->as.connection.connected);
    case AMBLE_COMMAND_SET_TUNING:
        return amble_world_set_tuning(world, &c->as.tuning);
    case AMBLE_COMMAND_ADD_ACTOR:
        return amble_actor_add(world, &c->as.actor, added);
    case AMBLE_COMMAND_ADD_SEAT:
        return amble_seat_add(world, &c->as.seat, added);
    case AMBLE_COMMAND_ADD_SOLID:
        return amble_solid_add(world, &c->as.solid, added);
    case AMBLE_COMMAND_ADD_SWITCH:
        return amble_switch_add(world, &c->as.lever, added);
    case AMBLE_COMMAND_ADD_PLATFORM:
        return amble_platform_add(world, &c->as.platform, added);
    case AMBLE_COMMAND_REMOVE:
        return amble_remove(world, c->target);
    default:
        return call_seat_setter(world, c);
    }
}
