/* Camera zones: easing in and out, cuts, yaws and overlaps. */
#include "kit.h"

#include <math.h>

static double distance_of(const scene *s) {
    amble_view view = view_of(s);
    amble_vec3 behind = vec_minus(vec_minus(view.eye, view.pivot), scene_seat(s).camera_lead);
    return vec_length(vec_level(behind));
}

/* How far the view is turned from the setting's yaw, the short way round. */
static double turn_of(const scene *s) {
    return remainder((double)view_of(s).yaw - setting_yaw(), 360);
}

/* Walks until the first tick in which the seat's zone is `zone`, and lets go. */
static void walk_until(scene *s, amble_key key, amble_id zone) {
    scene_press(s, key);
    for (uint32_t tick = 0; scene_seat(s).camera_zone != zone; tick++) {
        assert_that(tick < ticks_for(300));
        scene_run(s, 1);
    }
    scene_release(s, key);
}

static void enable(scene *s, amble_id zone, bool on) {
    assert_ok(amble_trigger_set_enabled(s->world, zone, on));
}

/* A zone round the hero that is switched off, in a world that is under way. */
static amble_id add_dormant_zone(scene *s, const amble_zone_config *config) {
    amble_id zone = add_zone(s, vec(0, 0, 0), 100, config);
    enable(s, zone, false);
    scene_run(s, 1);
    return zone;
}

static amble_zone_config turning_zone(double turn) {
    amble_zone_config config = zone_config(20);
    config.sets_yaw = true;
    config.camera.yaw = setting_yaw() + (float)turn;
    return config;
}

TEST(a_camera_eases_into_a_zone_by_the_actors_middle_and_out_again) {
    scene s = setting_scene();
    amble_zone_config config = zone_config(20);
    config.ease = 0.03f;
    config.camera.pitch = 50;
    amble_id zone = add_zone(&s, on_screen(13, 0), 20, &config);
    walk_until(&s, RIGHT, zone);
    assert_between(vec_length(scene_hero(&s).position), 2.99, 3.01 + 6.5 * tick_seconds());
    scene_run(&s, ticks_for(30) - 1);
    double left = left_after_easing(0.03, ticks_for(30));
    assert_near(distance_of(&s), 20 - 11.75 * left, 0.001);
    assert_near(view_of(&s).forward.y, -sin(to_radians(50 - 40 * left)), 1e-4);
    assert_near(turn_of(&s), 0, 0);
    assert_near(camera_of(&s).distance, 8.25, 0);

    scene_run_frames(&s, 600);
    walk_until(&s, LEFT, 0);
    scene_run(&s, ticks_for(30) - 1);
    assert_near(distance_of(&s), 8.25 + 11.75 * left, 0.001);
    scene_free(&s);
}

TEST(a_start_a_teleport_and_an_ease_of_one_are_cuts) {
    scene s = setting_scene();
    amble_zone_config first = zone_config(20), second = turning_zone(90), sudden = zone_config(30);
    sudden.ease = 1;
    add_zone(&s, vec(0, 0, 0), 10, &first);
    add_zone(&s, vec(50, 0, 0), 10, &second);
    amble_id last = add_zone(&s, on_screen(10, 0), 10, &sudden);
    scene_run(&s, 1);
    assert_near(distance_of(&s), 20, 0.001);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(50, 0, 0)));
    scene_run(&s, 1);
    assert_near(turn_of(&s), 90, 0.001);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, 0, 0)));
    walk_until(&s, RIGHT, last);
    assert_near(distance_of(&s), 30, 0.001);
    assert_near(turn_of(&s), 0, 0.001);
    scene_free(&s);
}

static amble_zone_config fixed_view(amble_vec3 pivot, float ease) {
    amble_zone_config config = zone_config(20);
    config.ease = ease;
    config.camera.bounded = true;
    config.camera.min = config.camera.max = pivot;
    return config;
}

TEST(a_cut_out_of_a_zone_leaves_its_bounds_behind) {
    scene s = setting_scene();
    amble_zone_config slow = fixed_view(vec(1, 2, 3), 0.05f), sudden = fixed_view(vec(50, 9, 0), 1);
    add_zone(&s, vec(0, 0, 0), 10, &slow);
    add_zone(&s, vec(50, 0, 0), 10, &sudden);
    scene_run(&s, 1);
    assert_vec_near(view_of(&s).pivot, vec(1, 2, 3), 0);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(-50, 0, 0)));
    scene_run(&s, 1);
    assert_vec_near(view_of(&s).pivot, vec(-50, 0, 0), 0.01);

    assert_ok(amble_actor_teleport(s.world, s.hero, vec(50, 0, 0)));
    scene_run(&s, 1);
    assert_vec_near(view_of(&s).pivot, vec(50, 9, 0), 0);
    walk_until(&s, RIGHT, 0);
    assert_vec_near(view_of(&s).pivot, scene_hero(&s).position, 0.01);
    scene_free(&s);
}

TEST(the_smallest_zone_wins_in_either_order_and_for_each_seat) {
    for (int small_first = 0; small_first < 2; small_first++) {
        scene s = setting_scene();
        amble_zone_config config = zone_config(20);
        amble_id first = add_zone(&s, vec(0, 0, 0), small_first ? 10 : 40, &config);
        amble_id second = add_zone(&s, vec(0, 0, 0), small_first ? 40 : 10, &config);
        add_bystander(&s);
        scene_run(&s, 1);
        assert_same(scene_seat(&s).camera_zone, small_first ? first : second);
        assert_ok(amble_remove(s.world, small_first ? first : second));
        scene_run(&s, 1);
        assert_same(scene_seat(&s).camera_zone, small_first ? second : first);
        s.seat = amble_seat_find(s.world, 1);
        assert_same(scene_seat(&s).camera_zone, 0);
        assert_near(distance_of(&s), 8.25, 0.001);
        scene_free(&s);
    }
}

TEST(a_zone_swings_the_short_way_to_its_yaw_holds_it_and_gives_the_old_one_back) {
    scene s = setting_scene();
    bind_camera_keys(&s);
    amble_zone_config config = turning_zone(300);
    amble_id zone = add_dormant_zone(&s, &config);
    enable(&s, zone, true);
    hold_key(&s, AMBLE_KEY_Q, ticks_for(15));
    assert_near(turn_of(&s), -60 * (1 - left_after_easing(0.05, ticks_for(15))), 0.01);
    scene_run_frames(&s, 300);
    hold_key(&s, UP, 1);
    assert_vec_near(scene_hero(&s).heading, vec_turned(on_screen(0, 1), -60), 1e-4);

    enable(&s, zone, false);
    hold(&s, (hands)NOTHING, ticks_for(300));
    assert_near(turn_of(&s), 0, 0.001);
    scene_free(&s);
}

TEST(the_player_turns_the_camera_in_a_zone_without_a_yaw) {
    scene s = setting_scene();
    bind_camera_keys(&s);
    amble_zone_config config = zone_config(20);
    amble_id zone = add_zone(&s, vec(0, 0, 0), 100, &config);
    hold_key(&s, AMBLE_KEY_Q, ticks_for(15));
    enable(&s, zone, false);
    hold(&s, (hands)NOTHING, ticks_for(60));
    assert_near(turn_of(&s), 30, 0.01);
    scene_free(&s);
}

TEST(the_camera_keys_work_as_soon_as_a_zone_with_a_yaw_is_left) {
    scene s = setting_scene();
    bind_camera_keys(&s);
    amble_zone_config config = turning_zone(90);
    amble_id zone = add_zone(&s, vec(0, 0, 0), 100, &config);
    scene_run(&s, 1);
    enable(&s, zone, false);
    scene_run_frames(&s, 60);
    double before = turn_of(&s);
    hold_key(&s, AMBLE_KEY_Q, ticks_for(15));
    hold(&s, (hands)NOTHING, ticks_for(60));
    assert_near(turn_of(&s), before + 30, 0.01);
    scene_free(&s);
}

TEST(what_the_host_sets_in_a_zone_waits_until_it_is_left) {
    scene s = setting_scene();
    amble_zone_config config = turning_zone(90);
    amble_id zone = add_zone(&s, vec(0, 0, 0), 100, &config);
    scene_run(&s, 1);
    amble_camera_config own = camera_of(&s);
    assert_near(own.yaw, setting_yaw(), 0);
    own.distance = 5;
    own.yaw -= 20;
    set_camera(&s, &own);
    for (int tick = 0; tick < 2; tick++) {
        assert_near(distance_of(&s), 20, 0.001);
        assert_near(turn_of(&s), 90, 0.001);
        scene_run(&s, 1);
    }
    enable(&s, zone, false);
    scene_run_frames(&s, 300);
    assert_near(distance_of(&s), 5, 0.001);
    assert_near(turn_of(&s), -20, 0.001);
    scene_free(&s);
}

TEST(a_zone_can_be_changed_while_a_camera_is_in_it) {
    scene s = setting_scene();
    amble_zone_config config = turning_zone(90);
    amble_id zone = add_zone(&s, vec(0, 0, 0), 100, &config);
    scene_run(&s, 1);
    config = zone_config(12);
    config.camera.orthographic = true;
    assert_ok(amble_trigger_set_zone(s.world, zone, &config));
    scene_run_frames(&s, 300);
    assert_near(distance_of(&s), 12, 0.001);
    assert_near(turn_of(&s), 0, 0.001);
    assert_that(view_of(&s).orthographic);
    scene_free(&s);
}

TEST(a_snapshot_in_mid_swing_goes_on_the_same) {
    scene s = setting_scene(), copy = setting_scene();
    amble_zone_config config = turning_zone(120);
    enable(&s, add_dormant_zone(&s, &config), true);
    hold_key(&s, RIGHT, ticks_for(15));
    scene_copy_state(&s, &copy);
    scene_run_frames(&s, 15);
    scene_run_frames(&copy, 15);
    assert_same(amble_world_hash(copy.world), amble_world_hash(s.world));
    assert_vec_near(view_of(&copy).eye, view_of(&s).eye, 0);
    scene_free(&s);
    scene_free(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_camera_eases_into_a_zone_by_the_actors_middle_and_out_again),
        RUN(a_start_a_teleport_and_an_ease_of_one_are_cuts),
        RUN(a_cut_out_of_a_zone_leaves_its_bounds_behind),
        RUN(the_smallest_zone_wins_in_either_order_and_for_each_seat),
        RUN(a_zone_swings_the_short_way_to_its_yaw_holds_it_and_gives_the_old_one_back),
        RUN(the_player_turns_the_camera_in_a_zone_without_a_yaw),
        RUN(the_camera_keys_work_as_soon_as_a_zone_with_a_yaw_is_left),
        RUN(what_the_host_sets_in_a_zone_waits_until_it_is_left),
        RUN(a_zone_can_be_changed_while_a_camera_is_in_it),
        RUN(a_snapshot_in_mid_swing_goes_on_the_same),
    };
    return run_in_each_setting(tests);
}
