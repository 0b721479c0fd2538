/* A seat's own camera: projections, bounds, what it looks at, and what is in its way. */
#include "kit.h"

#include <math.h>

static void transform(const float *matrix, const double *in, double *out) {
    for (int row = 0; row < 4; row++) {
        out[row] = 0;
        for (int column = 0; column < 4; column++)
            out[row] += matrix[4 * column + row] * in[column];
    }
}

/* Where a point is on the screen, from -1 to 1 on each axis. */
static amble_vec3 projected(const amble_view *view, amble_vec3 point) {
    double seen[4], clip[4];
    transform(view->view, (const double[]){point.x, point.y, point.z, 1}, seen);
    transform(view->projection, seen, clip);
    return vec(clip[0] / clip[3], clip[1] / clip[3], clip[2] / clip[3]);
}

TEST(an_orthographic_view_shows_its_height_at_any_depth) {
    scene s = setting_scene();
    amble_camera_config config = camera_of(&s);
    config.orthographic = true;
    config.view_height = 18;
    set_camera(&s, &config);
    amble_view view = view_of(&s);
    assert_that(view.orthographic);
    amble_vec3 corner =
        vec_plus(view.eye, vec_plus(vec_times(view.right, 16), vec_times(view.up, 9)));
    assert_vec_near(projected(&view, vec_plus(corner, vec_times(view.forward, 0.1))), vec(1, 1, -1),
                    1e-4);
    assert_vec_near(projected(&view, vec_plus(corner, vec_times(view.forward, 1000))), vec(1, 1, 1),
                    1e-4);
    scene_free(&s);
}

TEST(an_isometric_view_centres_the_actor_and_shows_a_square_twice_as_wide_as_high) {
    scene s = setting_scene();
    amble_camera_config config = camera_of(&s);
    amble_camera_isometric(&config);
    set_camera(&s, &config);
    amble_view view = view_of(&s);
    assert_vec_near(vec_level(projected(&view, vec(0, 1, 0))), vec(0, 0, -0.88), 0.01);
    assert_near(projected(&view, vec(0, 1, 0)).y, 0, 0.002);
    double width = projected(&view, vec(1, 0, -1)).x - projected(&view, vec(-1, 0, 1)).x;
    double height = projected(&view, vec(-1, 0, -1)).y - projected(&view, vec(1, 0, 1)).y;
    assert_near(width * 16 / 9, 2 * height, 1e-4);
    hold_key(&s, UP, 1);
    assert_vec_near(scene_hero(&s).heading, vec_unit(vec(-1, 0, -1)), 1e-5);
    scene_free(&s);
}

static amble_camera_config oblique_camera(const scene *s, float pitch) {
    amble_camera_config config = camera_of(s);
    config.orthographic = config.oblique = true;
    config.yaw = 0;
    config.pitch = pitch;
    config.view_height = 10;
    return config;
}

TEST(an_oblique_view_shows_height_as_long_as_width) {
    static const struct {
        const char *name;
        float pitch, depth; /* how long a unit of level ground ahead is, in units of width */
    } cases[] = {{"from the side", 0, 0}, {"flat tiles", 26.56505f, 0.5f}, {"square tiles", 45, 1}};
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        amble_camera_config config = oblique_camera(&s, cases[i].pitch);
        set_camera(&s, &config);
        assert_that(camera_of(&s).oblique);
        amble_view view = view_of(&s);
        amble_vec3 origin = projected(&view, vec(0, 0, 0));
        assert_near((projected(&view, vec(5, 0, 0)).x - origin.x) * 16 / 9, 1, 1e-5);
        assert_near(projected(&view, vec(0, 5, 0)).y - origin.y, 1, 1e-5);
        assert_near(projected(&view, vec(0, 0, -5)).y - origin.y, cases[i].depth, 1e-5);
        assert_near(projected(&view, vec_times(view.up, 5 / view.stretch)).y - origin.y, 1, 1e-5);
        scene_free(&s);
    }
}

TEST(an_oblique_camera_refuses_a_steep_pitch_and_leaves_a_perspective_alone) {
    scene s = setting_scene();
    amble_camera_config config = oblique_camera(&s, 85.1f);
    assert_same(amble_camera_set(s.world, s.seat, &config), AMBLE_ERR_VALUE);
    config.pitch = -0.1f;
    assert_same(amble_camera_set(s.world, s.seat, &config), AMBLE_ERR_VALUE);
    config.pitch = 85;
    set_camera(&s, &config);
    config.pitch = 89;
    config.orthographic = false;
    set_camera(&s, &config);
    assert_near(view_of(&s).stretch, 1, 0);
    scene_free(&s);
}

TEST(a_zone_eases_into_an_oblique_view) {
    scene s = setting_scene();
    amble_zone_config zone = zone_config(8);
    zone.camera = oblique_camera(&s, 60);
    scene_run(&s, 2);
    amble_id trigger = add_zone(&s, vec(0, 1, 0), 4, &zone);
    scene_run(&s, ticks_for(600));
    assert_near(view_of(&s).stretch, 2, 1e-3);
    zone.camera.oblique = false;
    assert_ok(amble_trigger_set_zone(s.world, trigger, &zone));
    scene_run(&s, 2);
    assert_between(view_of(&s).stretch, 1.5, 1.99);
    scene_run(&s, ticks_for(600));
    assert_near(view_of(&s).stretch, 1, 1e-3);
    scene_free(&s);
}

TEST(a_new_seat_starts_with_the_levels_camera_and_then_has_its_own) {
    scene s = setting_scene();
    amble_camera_config level = camera_of(&s);
    amble_camera_isometric(&level);
    level.avoid = 6;
    assert_ok(amble_camera_set(s.world, 0, &level));
    assert_that(!view_of(&s).orthographic);
    s.seat = scene_add_seat(&s, 0);
    amble_camera_config copy = camera_of(&s);
    assert_memory_equal(&copy, &level, sizeof level);
    scene_free(&s);
}

static void bound_camera(scene *s, bool bounded) {
    amble_camera_config config = camera_of(s);
    config.bounded = bounded;
    config.min = vec(-2, 1, -3);
    config.max = vec(2, 5, 3);
    set_camera(s, &config);
}

TEST(the_pivot_stays_within_its_bounds_and_follows_along_them) {
    scene s = setting_scene();
    bound_camera(&s, true);
    assert_vec_near(view_of(&s).pivot, vec(0, 1, 0), 0);
    assert_ok(amble_seat_set_focus(s.world, s.seat, 0));
    assert_ok(amble_actor_walk_to(s.world, s.hero, vec(10, 0, 2), 1));
    for (uint32_t tick = 0; tick < ticks_for(240); tick++) {
        scene_run(&s, 1);
        assert_between(view_of(&s).pivot.x, 0, 2);
    }
    assert_vec_near(view_of(&s).pivot, vec(2, 1, 2), 0.01);

    assert_ok(amble_actor_teleport(s.world, s.hero, vec(-50, 0, -50)));
    assert_vec_near(view_of(&s).pivot, vec(-2, 1, -3), 0);
    bound_camera(&s, false);
    assert_vec_near(view_of(&s).pivot, vec(-50, 0, -50), 0.01);
    scene_free(&s);
}

TEST(bounds_that_are_inside_out_are_refused) {
    scene s = setting_scene();
    amble_camera_config config = camera_of(&s);
    config.bounded = true;
    config.min.z = 1;
    assert_status(amble_camera_set(s.world, s.seat, &config), AMBLE_ERR_VALUE);
    assert_string_equal(amble_world_error(s.world)->field, "max");
    assert_that(!camera_of(&s).bounded);
    scene_free(&s);
}

TEST(setting_a_camera_anew_in_every_tick_keeps_its_easing) {
    scene left_alone = setting_scene(), zoomed = setting_scene();
    bound_camera(&left_alone, true);
    for (uint32_t tick = 0; tick < ticks_for(15); tick++) {
        bound_camera(&zoomed, true);
        hold_key(&zoomed, RIGHT, 1);
        hold_key(&left_alone, RIGHT, 1);
    }
    assert_vec_near(view_of(&zoomed).pivot, view_of(&left_alone).pivot, 0);
    scene_free(&left_alone);
    scene_free(&zoomed);
}

TEST(a_camera_eases_to_a_point_and_back_while_the_keys_still_steer) {
    scene s = setting_scene();
    amble_vec3 point = vec(20, 4, -8);
    assert_ok(amble_camera_look_at_point(s.world, s.seat, point));
    hold_key(&s, DOWN, ticks_for(15));
    assert_that(scene_hero(&s).driven);
    assert_vec_near(view_of(&s).pivot, vec_times(point, 1 - left_after_easing(0.1, ticks_for(15))),
                    0.01);
    assert_vec_near(scene_seat(&s).camera_lead, vec(0, 0, 0), 0);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, 0, 0)));
    hold(&s, (hands)NOTHING, ticks_for(240));
    assert_vec_near(view_of(&s).pivot, point, 0.001);

    assert_ok(amble_camera_look_at(s.world, s.seat, 0));
    scene_run(&s, 1);
    assert_vec_near(view_of(&s).pivot, vec_times(point, left_after_easing(0.1, 1)), 0.01);
    scene_free(&s);
}

TEST(a_camera_follows_a_thing_until_that_is_removed) {
    scene s = setting_scene();
    amble_id box = scene_add_box(&s, vec(10, 1, 0), vec(1, 1, 1), 0);
    assert_ok(amble_camera_look_at(s.world, s.seat, box));
    assert_ok(amble_solid_set_pose(s.world, box, vec(-10, 3, 5), 0));
    scene_run_frames(&s, 180);
    assert_vec_near(view_of(&s).pivot, vec(-10, 3, 5), 0.001);
    assert_ok(amble_remove(s.world, box));
    scene_run_frames(&s, 180);
    assert_vec_near(view_of(&s).pivot, vec(0, 0, 0), 0.01);
    assert_status(amble_camera_look_at(s.world, s.seat, box), AMBLE_ERR_HANDLE);
    assert_status(amble_camera_look_at(s.world, s.seat, scene_add_switch(&s, false)),
                  AMBLE_ERR_HANDLE);
    scene_free(&s);
}

/* A wall 1 thick and 2 wide, toward the camera from `right` of the origin. */
static amble_id add_screen(scene *s, double right, double distance, uint32_t layers) {
    amble_vec3 centre = vec_plus(on_screen(right, -distance - 0.5), vec(0, 5, 0));
    amble_solid_config config = box_config(s, centre, vec(2, 10, 1));
    config.yaw = setting_yaw();
    config.layers = layers;
    return add_solid(s, &config);
}

static double eye_distance(const scene *s) {
    return vec_length(vec_level(view_of(s).eye));
}

static void avoid(scene *s, uint32_t layers) {
    amble_camera_config config = camera_of(s);
    config.avoid = layers;
    set_camera(s, &config);
}

TEST(a_camera_gives_way_at_once_and_eases_back_out) {
    scene s = setting_scene();
    avoid(&s, 2);
    scene_run(&s, 1);
    amble_view open = view_of(&s);
    amble_id wall = add_screen(&s, 0, 4, 2);
    scene_run(&s, 1);
    amble_view close = view_of(&s);
    double near = eye_distance(&s);
    assert_between(near, 3.5, 3.9);
    assert_that(!thing_in_view(&s, wall, 1).hides_subject);
    assert_near(projected(&close, close.subject_middle).y, projected(&open, open.subject_middle).y,
                0.001);

    assert_ok(amble_remove(s.world, wall));
    scene_run(&s, ticks_for(15));
    assert_near(eye_distance(&s), 8.25 - (8.25 - near) * left_after_easing(0.05, ticks_for(15)),
                0.001);
    scene_free(&s);
}

TEST(a_camera_gives_way_only_to_its_layers_and_only_in_perspective) {
    scene s = setting_scene();
    amble_id wall = add_screen(&s, 0, 4, 4);
    avoid(&s, 2);
    scene_run(&s, 2);
    assert_near(eye_distance(&s), 8.25, 0.001);
    assert_that(thing_in_view(&s, wall, 1).hides_subject);

    amble_camera_config config = camera_of(&s);
    config.avoid = 4;
    config.orthographic = true;
    set_camera(&s, &config);
    scene_run(&s, 2);
    assert_near(eye_distance(&s), 8.25, 0.001);
    scene_free(&s);
}

TEST(an_eye_that_gives_way_is_never_behind_the_wall_that_its_actor_walks_up_to) {
    scene s = setting_scene();
    add_screen(&s, 0, 6, 1);
    avoid(&s, 1);
    scene_press(&s, DOWN);
    for (uint32_t tick = 0; tick < ticks_for(180); tick++) {
        scene_run(&s, 1);
        assert_between(vec_turned(view_of(&s).eye, -setting_yaw()).z, 0, 5.9);
    }
    scene_free(&s);
}

TEST(a_camera_does_not_give_way_to_what_its_actor_is_inside) {
    scene s = setting_scene();
    amble_solid_config hedge = box_config(&s, vec(0, 1, 0), vec(4, 2, 4));
    hedge.burrowable = true;
    add_solid(&s, &hedge);
    scene_set_flags(&s, AMBLE_MODE_DIGGING, true);
    avoid(&s, 1);
    scene_run(&s, 2);
    assert_near(eye_distance(&s), 8.25, 0.001);
    scene_free(&s);
}

TEST(what_is_between_the_eye_and_the_subject_hides_it) {
    static const struct {
        const char *name;
        double right, distance;
        uint32_t layers;
        bool hides;
    } cases[] = {
        {"between", 0, 3, 1, true},
        {"on another layer", 0, 3, 8, true},
        {"a picture that blocks nobody", 0, 3, 0, true},
        {"aside", 2, 3, 1, false},
        {"behind the subject", 0, -3, 1, false},
        {"behind the eye", 0, 9, 1, false},
    };
    for (uint32_t orthographic = 0; orthographic < 2; orthographic++) {
        EACH_CASE(i, cases) {
            scene s = setting_scene();
            amble_camera_config config = camera_of(&s);
            config.orthographic = orthographic;
            set_camera(&s, &config);
            amble_id wall = add_screen(&s, cases[i].right, cases[i].distance, cases[i].layers);
            scene_run(&s, 1);
            assert_same(thing_in_view(&s, wall, 1).hides_subject, cases[i].hides);
            assert_that(!thing_in_view(&s, s.floor, 1).hides_subject);
            assert_same(view_of(&s).subject, s.hero);
            assert_vec_near(view_of(&s).subject_middle, vec(0, 1, 0), 0.01);
            scene_free(&s);
        }
    }
}

TEST(an_actor_that_is_looked_at_is_the_subject) {
    scene s = setting_scene();
    amble_id speaker = scene_add_actor(&s, on_screen(20, 0));
    amble_id wall = add_screen(&s, 20, 3, 1);
    assert_ok(amble_camera_look_at(s.world, s.seat, speaker));
    scene_run_frames(&s, 120);
    assert_same(view_of(&s).subject, speaker);
    assert_that(thing_in_view(&s, wall, 1).hides_subject);
    assert_ok(amble_camera_look_at(s.world, s.seat, 0));
    assert_same(view_of(&s).subject, s.hero);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(an_orthographic_view_shows_its_height_at_any_depth),
        RUN(an_isometric_view_centres_the_actor_and_shows_a_square_twice_as_wide_as_high),
        RUN(an_oblique_view_shows_height_as_long_as_width),
        RUN(an_oblique_camera_refuses_a_steep_pitch_and_leaves_a_perspective_alone),
        RUN(a_zone_eases_into_an_oblique_view),
        RUN(a_new_seat_starts_with_the_levels_camera_and_then_has_its_own),
        RUN(the_pivot_stays_within_its_bounds_and_follows_along_them),
        RUN(bounds_that_are_inside_out_are_refused),
        RUN(setting_a_camera_anew_in_every_tick_keeps_its_easing),
        RUN(a_camera_eases_to_a_point_and_back_while_the_keys_still_steer),
        RUN(a_camera_follows_a_thing_until_that_is_removed),
        RUN(a_camera_gives_way_at_once_and_eases_back_out),
        RUN(a_camera_gives_way_only_to_its_layers_and_only_in_perspective),
        RUN(an_eye_that_gives_way_is_never_behind_the_wall_that_its_actor_walks_up_to),
        RUN(a_camera_does_not_give_way_to_what_its_actor_is_inside),
        RUN(what_is_between_the_eye_and_the_subject_hides_it),
        RUN(an_actor_that_is_looked_at_is_the_subject),
    };
    return run_in_each_setting(tests);
}
