/* Solids can be added, moved, switched and removed between any two ticks. */
#include "hands.h"
#include "setting.h"

typedef enum change { KEEP, SWITCH_OFF, SWITCH_OFF_AND_ON, MOVE_AWAY, REMOVE } change;

static const struct {
    const char *name;
    change change;
    bool still_there;
} changes[] = {
    {"kept", KEEP, true},
    {"switched off", SWITCH_OFF, false},
    {"switched off and on", SWITCH_OFF_AND_ON, true},
    {"moved away", MOVE_AWAY, false},
    {"removed", REMOVE, false},
};

static void make_change(scene *s, amble_id solid, change which) {
    if (which == SWITCH_OFF || which == SWITCH_OFF_AND_ON) {
        assert_ok(amble_solid_set_enabled(s->world, solid, false));
    }
    if (which == SWITCH_OFF_AND_ON) assert_ok(amble_solid_set_enabled(s->world, solid, true));
    if (which == MOVE_AWAY) assert_ok(amble_solid_set_pose(s->world, solid, vec(150, 2, 150), 0));
    if (which == REMOVE) assert_ok(amble_remove(s->world, solid));
}

static amble_ground ground_below(scene *s, amble_vec3 point, float reach, uint32_t mask) {
    amble_ground ground;
    assert_ok(amble_ground_below(s->world, point, reach, mask, &ground, sizeof ground));
    return ground;
}

TEST(a_door_blocks_from_the_next_tick_and_only_while_it_is_there) {
    EACH_CASE(i, changes) {
        scene s = setting_scene();
        scene_run(&s, 5);
        amble_id door = add_wall(&s, 0.02, 0, 3);
        hold_key(&s, RIGHT, 1);
        assert_that(scene_hero(&s).hit_wall);
        make_change(&s, door, changes[i].change);
        scene_run(&s, 1);
        double walked = changes[i].still_there ? 0 : 6.5 * tick_seconds();
        assert_vec_near(vec_level(scene_hero(&s).position), on_screen(walked, 0), 1e-4);
        scene_free(&s);
    }
}

TEST(an_idle_actor_falls_when_its_ground_goes) {
    EACH_CASE(i, changes) {
        scene s = setting_scene();
        amble_id pillar = scene_add_box(&s, vec(20, 2, 0), vec(2, 4, 2), 0);
        assert_ok(amble_actor_teleport(s.world, s.hero, vec(20, 4, 0)));
        scene_run_frames(&s, 30);
        make_change(&s, pillar, changes[i].change);
        assert_same(ground_below(&s, vec(20, 5, 0), 9, 1).id,
                    changes[i].still_there ? pillar : s.floor);
        scene_run(&s, 1);
        assert_same(scene_hero(&s).grounded, changes[i].still_there);
        scene_run_frames(&s, 60);
        assert_vec_near(scene_hero(&s).position, vec(20, changes[i].still_there ? 4 : 0, 0), 0.01);
        scene_free(&s);
    }
}

TEST(an_idle_actor_is_moved_out_of_a_solid_that_arrives) {
    static const struct {
        const char *name;
        bool by_moving;
    } cases[] = {{"added", false}, {"moved here", true}};
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        const amble_vec3 here = {1.2f, 5, 0};
        amble_id crate =
            cases[i].by_moving ? scene_add_box(&s, vec(90, 5, 0), vec(2, 10, 9), 0) : 0;
        scene_run_frames(&s, 30);
        if (crate) {
            assert_ok(amble_solid_set_pose(s.world, crate, here, 0));
        } else {
            scene_add_box(&s, here, vec(2, 10, 9), 0);
        }
        scene_run(&s, 1);
        assert_vec_near(scene_hero(&s).position, vec(-0.3, 0, 0), 0.0101);
        scene_free(&s);
    }
}

TEST(a_solid_that_is_put_elsewhere_carries_nobody) {
    scene s = setting_scene();
    scene_run(&s, 2);
    assert_ok(amble_solid_set_pose(s.world, s.floor, vec(3, -0.5, 0), 45));
    scene_run(&s, 2);
    assert_vec_near(scene_hero(&s).position, vec(0, 0, 0), 0.01);
    assert_that(scene_hero(&s).grounded);
    scene_free(&s);
}

TEST(a_solid_blocks_only_those_who_share_a_layer) {
    static const struct {
        const char *name;
        uint32_t layers, mask;
        bool blocks;
    } cases[] = {
        {"one in common", 0x6, 0xc, true},
        {"the highest in common", 0x80000000, UINT32_MAX, true},
        {"none in common", 0x6, 0x9, false},
    };
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        amble_solid_config solid;
        amble_solid_defaults(&solid, sizeof solid);
        assert_ok(amble_box_define(s.defs, vec(4, 0, 4), &solid.shape));
        solid.layers = cases[i].layers;
        assert_ok(amble_solid_add(s.world, &solid, &s.floor));
        amble_actor_config actor;
        amble_actor_defaults(s.world, &actor, sizeof actor);
        actor.mask = cases[i].mask;
        assert_ok(amble_actor_add(s.world, &actor, &s.hero));
        scene_run(&s, 3);
        assert_same(scene_hero(&s).grounded, cases[i].blocks);
        assert_same(ground_below(&s, vec(1, 1, 1), 2, cases[i].mask).id != 0, cases[i].blocks);
        scene_free(&s);
    }
}

TEST(the_ground_below_is_found_at_any_slope_within_reach) {
    scene s = setting_scene();
    amble_id ramp = scene_add_ramp(&s, vec(0, 0, 0), 5, 60, setting_yaw());
    amble_vec3 point = vec_turned(vec(1, 1.7320508, 0), setting_yaw());
    amble_vec3 above = vec_plus(point, vec(0, 2, 0));
    amble_ground ground = ground_below(&s, above, 2.01f, 1);
    assert_same(ground.id, ramp);
    assert_vec_near(ground.point, point, 1e-4);
    assert_vec_near(ground.normal, vec_turned(vec(-0.8660254, 0.5, 0), setting_yaw()), 1e-4);
    assert_same(ground_below(&s, above, 1.99f, 1).id, 0);
    scene_free(&s);
}

TEST(a_long_deck_is_found_wherever_it_has_turned_to) {
    scene s = setting_empty_scene();
    const amble_vec3 nodes[] = {{0, 0, 0}, {0, 0, 0}};
    const float angles[] = {0, 180};
    amble_platform_config config = scene_platform_config(&s, vec(40, 1, 1), nodes, angles, 2);
    amble_id deck = scene_add_platform(&s, &config);
    for (uint32_t tick = 0; tick < ticks_for(100); tick++) {
        scene_run(&s, 1);
        float yaw = scene_platform(&s, deck).yaw;
        assert_same(ground_below(&s, vec_turned(vec(19, 2, 0), yaw), 5, 1).id, deck);
        assert_same(ground_below(&s, vec_turned(vec(19, 2, 1), yaw), 5, 1).id, 0);
    }
    scene_free(&s);
}

/* As after a wrong prediction: both worlds did the same things, but with other values. */
TEST(a_restore_brings_back_where_the_solids_were) {
    scene worlds[2];
    amble_id crate = 0;
    for (int i = 0; i < 2; i++) {
        worlds[i] = setting_empty_scene();
        crate = scene_add_box(&worlds[i], vec(0, 0, 0), vec(1, 1, 1), 0);
        assert_ok(amble_solid_set_pose(worlds[i].world, crate, vec(50 * i, 0, 0), 0));
        scene_run(&worlds[i], 1);
    }
    scene_copy_state(&worlds[1], &worlds[0]);
    assert_same(ground_below(&worlds[0], vec(50, 2, 0), 5, 1).id, crate);
    assert_same(ground_below(&worlds[0], vec(0, 2, 0), 5, 1).id, 0);
    for (int i = 0; i < 2; i++) scene_free(&worlds[i]);
}

TEST(thousands_of_tiles_come_and_go) {
    enum { SIDE = 50 };
    scene s = setting_empty_scene();
    static amble_id tiles[SIDE * SIDE];
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (round == 0) tiles[i] = 0;
            int row = i / SIDE;
            if (!tiles[i]) {
                tiles[i] = scene_add_box(&s, vec(i % SIDE, round, row), vec(1, 1, 1), 0);
            } else if (i % (round + 2) == 0) {
                assert_ok(amble_remove(s.world, tiles[i]));
                tiles[i] = 0;
            }
        }
        scene_run(&s, 1);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            assert_same(ground_below(&s, vec(i % SIDE, 9, row), 20, 1).id, tiles[i]);
        }
    }
    scene_free(&s);
}

static void assert_bounds(const scene *s, amble_id furthest, amble_vec3 min, amble_vec3 max) {
    amble_bounds bounds;
    assert_ok(amble_world_bounds(s->world, &bounds, sizeof bounds));
    assert_same(bounds.furthest, furthest);
    assert_vec_near(bounds.min, min, 0);
    assert_vec_near(bounds.max, max, 0);
}

TEST(the_bounds_of_a_world_hold_solids_paths_and_actors) {
    scene s = scene_empty(NULL);
    assert_bounds(&s, 0, vec(0, 0, 0), vec(0, 0, 0));
    amble_id box = scene_add_box(&s, vec(10, 5, 5), vec(2, 4, 6), 90);
    assert_bounds(&s, box, vec(7, 3, 4), vec(13, 7, 6));

    const amble_vec3 nodes[] = {{0, 0, 0}, {0, 0, -20}, {900, 0, 0}};
    amble_platform_config config = scene_platform_config(&s, vec(2, 2, 2), nodes, NULL, 3);
    config.mode = AMBLE_PLATFORM_LOOP; /* which never visits the third node */
    amble_id ferry = scene_add_platform(&s, &config);
    assert_bounds(&s, ferry, vec(-1, -1, -21), vec(13, 7, 6));

    amble_id actor = scene_add_actor(&s, vec(0, 30, 0));
    assert_ok(amble_remove(s.world, box));
    assert_bounds(&s, actor, vec(-1, -1, -21), vec(1, 30, 1));
    assert_status(amble_world_bounds(s.world, NULL, sizeof(amble_bounds)), AMBLE_ERR_VALUE);
    assert_status(amble_world_bounds(NULL, &(amble_bounds){0}, sizeof(amble_bounds)),
                  AMBLE_ERR_VALUE);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_door_blocks_from_the_next_tick_and_only_while_it_is_there),
        RUN(an_idle_actor_falls_when_its_ground_goes),
        RUN(an_idle_actor_is_moved_out_of_a_solid_that_arrives),
        RUN(a_solid_that_is_put_elsewhere_carries_nobody),
        RUN(a_solid_blocks_only_those_who_share_a_layer),
        RUN(the_ground_below_is_found_at_any_slope_within_reach),
        RUN(a_long_deck_is_found_wherever_it_has_turned_to),
        RUN(a_restore_brings_back_where_the_solids_were),
        RUN(thousands_of_tiles_come_and_go),
        RUN(the_bounds_of_a_world_hold_solids_paths_and_actors),
    };
    return run_in_each_setting(tests);
}
