/* Definitions: what they keep, and what they refuse. */
#include "scene.h"

#include <math.h>
#include <stdio.h>

static const amble_vec3 corners[] = {{0, 0, 0}, {0, 1, 4}, {-3, 0, 0}};
static const uint32_t triangle[] = {0, 1, 2};

static void assert_explained(const amble_defs *defs, amble_status status) {
    assert_status(status, AMBLE_ERR_VALUE);
    assert_status(amble_defs_error(defs)->status, status);
    assert_that(amble_defs_error(defs)->cause[0] != '\0');
}

TEST(a_name_is_defined_once) {
    scene s = scene_empty(NULL);
    amble_def names[500] = {0};
    const char *first_text = NULL;
    for (size_t i = 0; i < 2 * COUNT(names); i++) {
        char text[32];
        snprintf(text, sizeof text, "name %zu", i % COUNT(names));
        amble_def name = 0;
        assert_ok(amble_name_define(s.defs, text, &name));
        assert_string_equal(amble_name_text(s.defs, name), text);
        if (i == 0) first_text = amble_name_text(s.defs, name);
        if (i < COUNT(names)) names[i] = name;
        assert_same(name, names[i % COUNT(names)]);
    }
    assert_string_equal(first_text, "name 0");
    assert_explained(s.defs, amble_name_define(s.defs, "", names));
    scene_free(&s);
}

TEST(shapes_keep_their_measures) {
    scene s = scene_empty(NULL);
    amble_def shape = 0;
    amble_shape_info info;
    assert_ok(amble_box_define(s.defs, vec(2, 0, 6), &shape));
    assert_ok(amble_shape_get(s.defs, shape, &info, sizeof info));
    assert_same(info.type, AMBLE_SHAPE_BOX);
    assert_vec_near(info.min, vec(-1, 0, -3), 0);
    assert_vec_near(info.max, vec(1, 0, 3), 0);
    assert_same(amble_shape_triangles(s.defs, shape, NULL, 0), 0);

    assert_ok(
        amble_mesh_define(s.defs, corners, 3, (const uint32_t[]){0, 1, 2, 0, 1, 2}, 2, &shape));
    assert_ok(amble_shape_get(s.defs, shape, &info, sizeof info));
    assert_same(info.type, AMBLE_SHAPE_MESH);
    assert_same(info.triangle_count, 2);
    assert_vec_near(info.min, vec(-3, 0, 0), 0);
    assert_vec_near(info.max, vec(0, 1, 4), 0);
    amble_vec3 copied[3];
    assert_same(amble_shape_triangles(s.defs, shape, copied, 1), 2);
    assert_memory_equal(copied, corners, sizeof copied);
    assert_status(amble_shape_get(s.defs, AMBLE_KEYMAP_SEAT, &info, sizeof info), AMBLE_ERR_HANDLE);
    scene_free(&s);
}

TEST(shapes_and_paths_refuse_bad_numbers) {
    static const struct {
        const char *name;
        float value;
    } cases[] = {{"no number", NAN},
                 {"endless", INFINITY},
                 {"too far", 1.0001e6f},
                 {"too far back", -1.0001e6f}};
    scene s = scene_empty(NULL);
    amble_def out = 0;
    EACH_CASE(i, cases) {
        const amble_vec3 points[] = {{0, 0, 0}, {1, 0, 0}, {1, 1, cases[i].value}};
        const float angles[] = {0, 0, cases[i].value};
        assert_explained(s.defs, amble_box_define(s.defs, points[2], &out));
        assert_explained(s.defs, amble_mesh_define(s.defs, points, 3, triangle, 1, &out));
        assert_explained(s.defs, amble_path_define(s.defs, points, NULL, 3, &out));
        assert_explained(s.defs, amble_path_define(s.defs, corners, angles, 3, &out));
    }
    check_case("counts and sizes");
    assert_explained(s.defs, amble_box_define(s.defs, vec(1, -0.001, 1), &out));
    assert_explained(s.defs, amble_mesh_define(s.defs, corners, 2, triangle, 1, &out));
    assert_explained(s.defs, amble_path_define(s.defs, corners, NULL, 0, &out));
    scene_free(&s);
}

TEST(a_keymap_binds_real_keys_to_real_actions) {
    static const struct {
        const char *name;
        amble_binding second;
    } cases[] = {
        {"no key", {AMBLE_KEY_NONE, AMBLE_ACTION_UP, 0}},
        {"a key past the limit", {AMBLE_KEY_LIMIT, AMBLE_ACTION_UP, 0}},
        {"an action that is nobody's", {AMBLE_KEY_B, AMBLE_ACTION_HOST - 1, 0}},
        {"an unknown flag", {AMBLE_KEY_B, AMBLE_ACTION_UP, 1u << 30}},
    };
    scene s = scene_empty(NULL);
    amble_def out = 0;
    EACH_CASE(i, cases) {
        const amble_binding bindings[] = {{AMBLE_KEY_A, UINT32_MAX, 0}, cases[i].second};
        assert_ok(amble_keymap_define(s.defs, out, bindings, 1, &out));
        assert_explained(s.defs, amble_keymap_define(s.defs, 0, bindings, 2, &(amble_def){0}));
    }
    assert_status(amble_keymap_define(s.defs, out + 1, NULL, 0, &out), AMBLE_ERR_HANDLE);
    scene_free(&s);
}

TEST(a_strip_divides_into_eight_directions) {
    static const struct {
        const char *name;
        uint32_t state, frames;
        float rate;
    } cases[] = {
        {"frames that do not divide", AMBLE_STATE_WALK, 12, 1},
        {"no frames", AMBLE_STATE_WALK, 0, 1},
        {"no state", AMBLE_STATE_NONE, 8, 1},
        {"an unknown state", AMBLE_STATE_DASH + 1000, 8, 1},
        {"backwards", AMBLE_STATE_WALK, 8, -1},
        {"a rate that is no number", AMBLE_STATE_WALK, 8, NAN},
    };
    scene s = scene_empty(NULL);
    amble_def out = 0;
    EACH_CASE(i, cases) {
        const amble_animation strips[] = {
            strip_of(AMBLE_STATE_STAND, 16, 1),
            strip_of(cases[i].state, cases[i].frames, cases[i].rate),
        };
        assert_ok(amble_animations_define(s.defs, strips, 1, &out));
        assert_explained(s.defs, amble_animations_define(s.defs, strips, 2, &out));
    }
    scene_free(&s);
}

TEST(a_key_is_bound_once_and_a_state_has_one_strip) {
    const amble_binding bindings[] = {{AMBLE_KEY_A, AMBLE_ACTION_UP, 0},
                                      {AMBLE_KEY_A, AMBLE_ACTION_JUMP, 0}};
    const amble_animation strips[] = {strip_of(AMBLE_STATE_STAND, 16, 1),
                                      strip_of(AMBLE_STATE_STAND, 8, 1)};
    scene s = scene_empty(NULL);
    amble_def out = 0;
    assert_status(amble_keymap_define(s.defs, 0, bindings, 2, &out), AMBLE_ERR_EXISTS);
    assert_status(amble_animations_define(s.defs, strips, 2, &out), AMBLE_ERR_EXISTS);
    scene_free(&s);
}

static void assert_all_refuse(amble_defs *defs, amble_def *out) {
    const amble_animation strip = strip_of(AMBLE_STATE_STAND, 8, 1);
    assert_status(amble_name_define(defs, "hero", out), AMBLE_ERR_VALUE);
    assert_status(amble_box_define(defs, vec(1, 1, 1), out), AMBLE_ERR_VALUE);
    assert_status(amble_mesh_define(defs, corners, 3, triangle, 1, out), AMBLE_ERR_VALUE);
    assert_status(amble_path_define(defs, corners, NULL, 3, out), AMBLE_ERR_VALUE);
    assert_status(amble_keymap_define(defs, 0, NULL, 0, out), AMBLE_ERR_VALUE);
    assert_status(amble_animations_define(defs, &strip, 1, out), AMBLE_ERR_VALUE);
}

TEST(null_pointers_are_errors) {
    scene s = scene_empty(NULL);
    amble_def out = 0;
    assert_all_refuse(NULL, &out);
    assert_all_refuse(s.defs, NULL);
    assert_explained(s.defs, amble_name_define(s.defs, NULL, &out));
    assert_explained(s.defs, amble_mesh_define(s.defs, NULL, 3, triangle, 1, &out));
    assert_explained(s.defs, amble_mesh_define(s.defs, corners, 3, NULL, 1, &out));
    assert_explained(s.defs, amble_path_define(s.defs, NULL, NULL, 1, &out));
    assert_explained(s.defs, amble_keymap_define(s.defs, 0, NULL, 1, &out));
    assert_explained(s.defs, amble_animations_define(s.defs, NULL, 1, &out));
    amble_shape_info info;
    assert_status(amble_shape_get(NULL, out, &info, sizeof info), AMBLE_ERR_VALUE);
    assert_same(amble_shape_triangles(NULL, out, NULL, 0), 0);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_name_is_defined_once),
        RUN(shapes_keep_their_measures),
        RUN(shapes_and_paths_refuse_bad_numbers),
        RUN(a_keymap_binds_real_keys_to_real_actions),
        RUN(a_strip_divides_into_eight_directions),
        RUN(a_key_is_bound_once_and_a_state_has_one_strip),
        RUN(null_pointers_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
