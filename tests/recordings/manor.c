#include "manor.h"

#include <stdlib.h>

static amble_def name_in(amble_world *world, const char *text) {
    amble_def name;
    assert_ok(amble_name_define(amble_world_defs(world), text, &name));
    return name;
}

static void add_solid(amble_world *world, amble_def shape, amble_vec3 position) {
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    solid.shape = shape;
    solid.position = position;
    assert_ok(amble_solid_add(world, &solid, NULL));
}

static void add_ramp(amble_world *world, amble_vec3 foot, float rise) {
    const amble_vec3 vertices[] = {{0, 0, -2}, {0, 0, 2}, {3.1f, rise, -2}, {3.1f, 0.7f, 2}};
    const uint32_t indices[] = {2, 1, 3, 0, 1, 2};
    amble_def ramp;
    assert_ok(amble_mesh_define(amble_world_defs(world), vertices, 4, indices, 2, &ramp));
    add_solid(world, ramp, foot);
}

static amble_world *room(const amble_world_config *config) {
    amble_world *world;
    amble_def floor;
    assert_ok(amble_world_create(config, &world));
    assert_ok(amble_box_define(amble_world_defs(world), (amble_vec3){80, 1, 80}, &floor));
    add_solid(world, floor, (amble_vec3){0, -0.5f, 0});
    return world;
}

static void fill_yard(amble_world *yard, float extra_ramp) {
    add_ramp(yard, (amble_vec3){1, 0, 0}, 0.7f + extra_ramp);
    amble_actor_config hero;
    amble_actor_defaults(yard, &hero, sizeof hero);
    hero.name = name_in(yard, "hero");
    amble_seat_config seat;
    amble_seat_defaults(&seat, sizeof seat);
    assert_ok(amble_actor_add(yard, &hero, &seat.actor));
    assert_ok(amble_seat_add(yard, &seat, NULL));
    amble_trigger_config door;
    amble_trigger_defaults(&door, sizeof door);
    door.center = (amble_vec3){7, 2, 0};
    door.extent = (amble_vec3){1, 8, 8};
    door.level = name_in(yard, "cellar");
    door.spawn = name_in(yard, "stairs");
    assert_ok(amble_trigger_add(yard, &door, NULL));
}

amble_id manor_seat(const amble_game *game) {
    return amble_seat_find(amble_game_world(game), 0);
}

static void count_and_jump(void *user, amble_game *game) {
    (void)user;
    amble_world *world = amble_game_world(game);
    uint8_t count;
    amble_seat_info seat;
    amble_data_read(world, 3, &count, 1);
    count++;
    amble_data_write(world, 3, &count, 1);
    if (count % 45 == 0 && amble_seat_get(world, manor_seat(game), &seat, sizeof seat) == AMBLE_OK)
        amble_actor_jump(world, seat.actor);
}

amble_game *manor_create(manor_config config) {
    amble_world_config worlds;
    amble_world_defaults(&worlds, sizeof worlds);
    if (config.accounts) worlds.allocator = ledger_allocator(config.accounts);
    amble_world *yard = room(&worlds);
    worlds.defs = amble_world_defs(yard);
    amble_world *cellar = room(&worlds);
    fill_yard(yard, config.extra_ramp);
    amble_spawn_config stairs;
    amble_spawn_defaults(&stairs, sizeof stairs);
    stairs.name = name_in(cellar, "stairs");
    assert_ok(amble_spawn_add(cellar, &stairs, NULL));
    /* So that the hook needs no memory, whose lack it could not report. */
    assert_ok(amble_data_write(yard, 0, "y", 1));

    amble_game *game;
    assert_ok(amble_game_create(yard, config.id ? config.id : "yard", &game));
    assert_ok(amble_game_add_world(game, cellar, "cellar"));
    assert_ok(amble_game_set_hook(game, count_and_jump, NULL));
    return game;
}

static void add_lift(amble_world *world) {
    const amble_vec3 nodes[] = {{-4, 0, 0}, {-4, 2.3f, 1}};
    const float angles[] = {0, 33.3f};
    amble_platform_config lift;
    amble_platform_defaults(&lift, sizeof lift);
    assert_ok(amble_box_define(amble_world_defs(world), (amble_vec3){2, 0.3f, 2}, &lift.shape));
    assert_ok(amble_path_define(amble_world_defs(world), nodes, angles, 2, &lift.path));
    assert_ok(amble_platform_add(world, &lift, NULL));
}

static void add_cat(amble_world *world) {
    const uint32_t marks[] = {1}, order[] = {AMBLE_DIRECTION_LEFT, AMBLE_DIRECTION_UP};
    const float durations[] = {3, 4.5f, 0.7f};
    amble_animation animations[2];
    amble_animation_defaults(&animations[0], sizeof animations[0]);
    animations[1] = animations[0];
    animations[1].state = name_in(world, "purr");
    animations[1].frames = 6;
    animations[1].directions = 2;
    animations[1].mark_count = 1;
    animations[1].marks = marks;
    animations[1].durations = durations;
    animations[1].order = order;
    const amble_binding binding = {AMBLE_KEY_J, AMBLE_ACTION_JUMP, 0};
    amble_defs *defs = amble_world_defs(world);
    amble_actor_config cat;
    amble_actor_defaults(world, &cat, sizeof cat);
    cat.position = (amble_vec3){0, 0, 5};
    cat.name = name_in(world, "cat");
    assert_ok(amble_animations_define(defs, animations, 2, &cat.animations));
    assert_ok(amble_keymap_define(defs, AMBLE_KEYMAP_MOVEMENT, &binding, 1, &cat.keymap));
    assert_ok(amble_actor_add(world, &cat, NULL));
}

void manor_furnish(amble_game *game) {
    amble_world *world = amble_game_world(game);
    add_ramp(world, (amble_vec3){0, 0, 5}, 0.4f);
    add_lift(world);
    add_cat(world);
    amble_step walk;
    amble_step_defaults(&walk, sizeof walk);
    walk.kind = AMBLE_STEP_WALK;
    walk.subject = name_in(world, "cat");
    walk.point = (amble_vec3){6, 0, 5};
    walk.number = 0.5f;
    amble_cutscene_config scene;
    amble_cutscene_defaults(&scene, sizeof scene);
    scene.holds_players = false;
    assert_ok(amble_steps_define(amble_world_defs(world), &walk, 1, &scene.steps));
    assert_ok(amble_cutscene_add(world, &scene, NULL));
}

void manor_act(amble_game *game, uint32_t step, tape *kept) {
    assert_ok(amble_game_follow_door(game, NULL, NULL));
    amble_world *world = amble_game_world(game);
    if (step == 2) assert_ok(amble_key_down(world, manor_seat(game), AMBLE_KEY_RIGHT));
    if (step % 20 == 7)
        assert_ok(amble_seat_set_stick(world, manor_seat(game), 0.9f, (float)step / 900));
    if (step == 40) manor_furnish(game);
    if (step == 110) /* in the world that was left behind */
        assert_ok(amble_data_write(amble_game_world_at(game, 0), 70, "left", 4));
    if (step == 50) {
        kept->size = amble_game_snapshot_size(game);
        kept->bytes = malloc(kept->size);
        assert_ok(amble_game_snapshot_take(game, kept->bytes, kept->size));
    }
    if (step == VISIT_REWIND) {
        assert_same(amble_game_index(game), 1);
        assert_ok(amble_game_snapshot_restore(game, kept->bytes, kept->size, NULL));
        tape_free(kept);
    }
}

tape manor_record_visit(uint32_t hash_interval, uint64_t *hashes) {
    amble_game *game = manor_create((manor_config){0});
    amble_recorder_config config = {sizeof config, hash_interval};
    amble_recorder *recorder;
    assert_ok(amble_recorder_create(game, &config, &recorder));
    tape recording = {0}, kept = {0};
    for (uint32_t step = 0; step < VISIT_STEPS; step++) {
        manor_act(game, step, &kept);
        assert_ok(amble_game_step(game, NULL));
        if (hashes) hashes[step] = amble_game_hash(game);
    }
    tape_finish(&recording, recorder);
    amble_game_destroy(game);
    return recording;
}
