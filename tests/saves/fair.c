#include "fair.h"

#include "busy.h"

amble_def fair_name(amble_world *world, const char *text) {
    amble_def name = 0;
    BUSY_MUST(amble_name_define(amble_world_defs(world), text, &name));
    return name;
}

static amble_def box(amble_world *world, float x, float y, float z) {
    amble_def shape = 0;
    BUSY_MUST(amble_box_define(amble_world_defs(world), (amble_vec3){x, y, z}, &shape));
    return shape;
}

static amble_id add_solid(amble_world *world, const char *name, amble_def shape, amble_vec3 place) {
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    solid.name = fair_name(world, name);
    solid.shape = shape;
    solid.position = place;
    amble_id id = 0;
    BUSY_MUST(amble_solid_add(world, &solid, &id));
    return id;
}

static amble_actor_config actor_at(amble_world *world, const char *name, float x, float z) {
    amble_actor_config actor;
    amble_actor_defaults(world, &actor, sizeof actor);
    actor.name = fair_name(world, name);
    actor.position = (amble_vec3){x, 0.5f, z};
    return actor;
}

static amble_id add_actor(amble_world *world, amble_actor_config actor) {
    amble_id id = 0;
    BUSY_MUST(amble_actor_add(world, &actor, &id));
    return id;
}

static amble_id add_seat(amble_world *world, uint32_t number, amble_id actor) {
    amble_seat_config seat;
    amble_seat_defaults(&seat, sizeof seat);
    seat.number = number;
    seat.actor = actor;
    amble_id id = 0;
    BUSY_MUST(amble_seat_add(world, &seat, &id));
    return id;
}

static amble_id add_platform(amble_world *world, const char *name, const amble_vec3 nodes[2]) {
    amble_platform_config platform;
    amble_platform_defaults(&platform, sizeof platform);
    platform.name = fair_name(world, name);
    platform.shape = box(world, 12, 1, 12);
    platform.speed = 4;
    platform.trigger = (amble_vec3){12, 4, 12};
    BUSY_MUST(amble_path_define(amble_world_defs(world), nodes, (const float[]){0, 180}, 2,
                                &platform.path));
    amble_id id = 0;
    BUSY_MUST(amble_platform_add(world, &platform, &id));
    return id;
}

static amble_def define_strips(amble_world *world, uint32_t state) {
    static const float durations[] = {2.5f, 4, 1};
    amble_animation strips[2];
    for (int i = 0; i < 2; i++) amble_animation_defaults(&strips[i], sizeof strips[i]);
    strips[1].state = state;
    strips[1].frames = 24;
    strips[1].durations = durations;
    amble_def animations = 0;
    BUSY_MUST(amble_animations_define(amble_world_defs(world), strips, 2, &animations));
    return animations;
}

static void add_cutscene(amble_world *world, const char *name, const char *text, amble_id source) {
    const amble_step steps[] = {
        {.size = sizeof(amble_step), .kind = AMBLE_STEP_WAIT, .number = 100},
        {.size = sizeof(amble_step),
         .kind = AMBLE_STEP_SAY,
         .subject = fair_name(world, "barker"),
         .value = fair_name(world, text)},
    };
    amble_cutscene_config scene;
    amble_cutscene_defaults(&scene, sizeof scene);
    scene.name = fair_name(world, name);
    scene.holds_players = false;
    BUSY_MUST(amble_steps_define(amble_world_defs(world), steps, 2, &scene.steps));
    amble_id id = 0;
    BUSY_MUST(amble_cutscene_add(world, &scene, &id));
    BUSY_MUST(amble_connect(world, id, source, true));
}

static void add_crate(amble_world *world, const char *name, float x, float size) {
    amble_actor_config crate = actor_at(world, name, x, -3);
    crate.shape = box(world, size, size, size);
    crate.pushable = true;
    add_actor(world, crate);
}

static void add_folk(amble_world *world) {
    amble_actor_config config = actor_at(world, "hero", -1, 0);
    config.animations = define_strips(world, AMBLE_STATE_JUMP);
    amble_id hero = add_actor(world, config);
    add_seat(world, 0, hero);
    BUSY_MUST(amble_actor_follow(world, add_actor(world, actor_at(world, "dog", -2, 1)), hero));
    BUSY_MUST(amble_actor_follow(world, add_actor(world, actor_at(world, "cat", -3, 1)), hero));
    add_seat(world, 1, add_actor(world, actor_at(world, "driver", 12, 0)));
    amble_use_config use = {sizeof use, true, AMBLE_USE_BOARD, 0, fair_name(world, "Ride")};
    BUSY_MUST(amble_use_set(world, add_actor(world, actor_at(world, "cart", 13.5f, 0)), &use));
    add_actor(world, actor_at(world, "barker", -12, 0));
    add_actor(world, actor_at(world, "juggler", -12.75f, 0));
    add_crate(world, "crate", 2, 1);
}

static void add_machinery(amble_world *world) {
    amble_id lever = 0, gate = 0, tent = 0;
    amble_switch_config config = {
        .size = sizeof config, .on = true, .name = fair_name(world, "lever")};
    BUSY_MUST(amble_switch_add(world, &config, &lever));
    config = (amble_switch_config){.size = sizeof config, .logic = AMBLE_LOGIC_ANY};
    BUSY_MUST(amble_switch_add(world, &config, &gate));
    BUSY_MUST(amble_connect(world, gate, lever, true));
    amble_id carousel = add_platform(world, "carousel", (amble_vec3[]){{0, 0, 0}, {1, 0, 0}});
    BUSY_MUST(amble_connect(world, carousel, gate, true));
    add_cutscene(world, "show", "Roll up!\fLast ride!", lever);

    amble_trigger_config trigger;
    amble_trigger_defaults(&trigger, sizeof trigger);
    trigger.extent = (amble_vec3){16, 9, 16};
    BUSY_MUST(amble_trigger_add(world, &trigger, &tent));
    amble_zone_config zone;
    amble_zone_defaults(&zone, sizeof zone);
    zone.camera.distance = 9;
    zone.camera.avoid = 1;
    BUSY_MUST(amble_trigger_set_zone(world, tent, &zone));
    trigger.center = (amble_vec3){0, 1, 18};
    trigger.extent = (amble_vec3){2, 2, 2};
    trigger.level = fair_name(world, "cellar");
    trigger.spawn = fair_name(world, "stairs");
    BUSY_MUST(amble_trigger_add(world, &trigger, NULL));
}

static amble_world *make_ground(amble_world_config *config, const fair_plan *plan) {
    amble_world *world;
    BUSY_MUST(amble_world_create(config, &world));
    if (plan->is_edited && !config->defs) add_crate(world, "barrel", 16, 1.25f);
    config->defs = amble_world_defs(world);
    add_solid(world, "floor", box(world, 40, 1, 40), (amble_vec3){0, 0, 0});
    amble_spawn_config spawn = {
        sizeof spawn, {9, 0.5f, 9}, {1, 0, 0}, fair_name(world, "stairs"), 0};
    BUSY_MUST(amble_spawn_add(world, &spawn, NULL));
    return world;
}

amble_game *fair_build(const fair_plan *plan) {
    const fair_plan plain = {0};
    if (!plan) plan = &plain;
    amble_world_config config;
    amble_world_defaults(&config, sizeof config);
    config.allocator = plan->allocator;
    amble_world *ground = make_ground(&config, plan), *cellar = make_ground(&config, plan);
    BUSY_MUST(
        amble_solid_set_pose(ground, amble_find(ground, "floor"), (amble_vec3){0, -0.25f, 0}, 0));
    add_solid(ground, "stall", box(ground, 1, 1, 1), (amble_vec3){-15, 1, -15});
    add_folk(ground);
    add_machinery(ground);
    add_actor(cellar, actor_at(cellar, "rat", 0, 0));
    amble_game *game;
    BUSY_MUST(amble_game_create(ground, plan->id ? plan->id : "fair", &game));
    BUSY_MUST(amble_game_add_world(game, cellar, "cellar"));
    return game;
}

static void add_latecomers(amble_world *world) {
    amble_defs *defs = amble_world_defs(world);
    amble_def ramp = 0, parent = 0;
    BUSY_MUST(amble_mesh_define(defs, (amble_vec3[]){{0, 0, 0}, {0, 0, 2}, {2, 1, 0}}, 3,
                                (uint32_t[]){0, 1, 2}, 1, &ramp));
    add_solid(world, "ramp", ramp, (amble_vec3){15, 0, 15});
    add_platform(world, "wheel", (amble_vec3[]){{0, 9, -14}, {0, 12, -14}});
    add_cutscene(world, "encore", "Once more!", amble_find(world, "show"));

    amble_actor_config clown = actor_at(world, "clown", -9, -9);
    amble_def bow = fair_name(world, "bow");
    clown.animations = define_strips(world, bow);
    clown.wander = 2;
    BUSY_MUST(amble_actor_force_state(world, add_actor(world, clown), bow));

    amble_handler_config menu;
    amble_handler_defaults(&menu, sizeof menu);
    const amble_binding horn = {AMBLE_KEY_H, AMBLE_ACTION_HOST, 0};
    BUSY_MUST(amble_keymap_define(defs, AMBLE_KEYMAP_MOVEMENT, &horn, 1, &parent));
    BUSY_MUST(amble_keymap_define(defs, parent, NULL, 0, &menu.keymap));
    amble_id holder = 0, seat = amble_seat_find(world, 0);
    BUSY_MUST(amble_handler_add(world, &menu, &holder));
    BUSY_MUST(amble_seat_set_holder(world, seat, holder));
    BUSY_MUST(amble_seat_bind(world, seat, parent, &(amble_binding){AMBLE_KEY_J, horn.action, 0}));
    BUSY_MUST(amble_remove(world, amble_find(world, "stall")));
}

void fair_play(amble_game *game) {
    amble_world *world = amble_game_world(game);
    amble_id seat = amble_seat_find(world, 0), driver = amble_seat_find(world, 1);
    const uint8_t coins = FAIR_COINS;
    for (uint32_t tick = 0; tick < FAIR_TICKS; tick++) {
        if (tick == 15) BUSY_MUST(amble_key_down(world, driver, AMBLE_KEY_SPACE));
        if (tick == 10) add_latecomers(world);
        if (tick == 20) BUSY_MUST(amble_data_write(world, FAIR_COINS_AT, &coins, 1));
        if (tick == 50) BUSY_MUST(amble_key_down(world, seat, AMBLE_KEY_RIGHT));
        if (tick == 55) BUSY_MUST(amble_key_down(world, seat, AMBLE_KEY_UP));
        if (tick == 62) BUSY_MUST(amble_key_down(world, seat, AMBLE_KEY_SPACE));
        BUSY_MUST(amble_game_step(game, NULL));
    }
    BUSY_MUST(amble_key_up(world, seat, AMBLE_KEY_UP));
    BUSY_MUST(amble_actor_tell(world, amble_find(world, "juggler"), amble_find(world, "barker"),
                               fair_name(world, "Higher!\fHigher still!")));
}
