/* The lines and labels of debug.h. */
#include "scene.h"

#include <math.h>
#include <string.h>

enum { ROOM = 512 };

static amble_debug_line lines[ROOM];
static amble_debug_label labels[ROOM];

static amble_debug_config only(uint32_t categories) {
    amble_debug_config config;
    amble_debug_defaults(&config, sizeof config);
    config.categories = categories;
    return config;
}

static uint32_t lines_of(const scene *s, uint32_t category) {
    amble_debug_config config = only(category);
    uint32_t count = amble_debug_lines(s->world, &config, lines, sizeof *lines, ROOM);
    assert_that(count <= ROOM);
    for (uint32_t i = 0; i < count; i++) assert_same(lines[i].category, category);
    return count;
}

static float apart(amble_vec3 a, amble_vec3 b) {
    return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z);
}

/* Null if there is none. */
static const amble_debug_line *line_between(const scene *s, uint32_t category, amble_vec3 from,
                                            amble_vec3 to) {
    for (uint32_t i = lines_of(s, category); i-- > 0;) {
        if (apart(lines[i].from, from) < 0.02f && apart(lines[i].to, to) < 0.02f) return &lines[i];
    }
    return NULL;
}

static const amble_debug_label *label_saying(const scene *s, uint32_t category, const char *text) {
    amble_debug_config config = only(category);
    for (uint32_t i = amble_debug_labels(s->world, &config, labels, sizeof *labels, ROOM);
         i-- > 0;) {
        if (strcmp(labels[i].text, text) == 0) return &labels[i];
    }
    return NULL;
}

static amble_id add_switch(scene *s, const char *name, uint32_t logic, const amble_vec3 *place) {
    amble_switch_config config;
    amble_switch_defaults(&config, sizeof config);
    assert_ok(amble_name_define(s->defs, name, &config.name));
    config.logic = logic;
    config.placed = place != NULL;
    if (place) config.position = *place;
    amble_id id;
    assert_ok(amble_switch_add(s->world, &config, &id));
    return id;
}

static const amble_vec3 nodes[] = {{10, 0, 0}, {10, 4, 0}, {14, 4, 0}};

static amble_id add_platform(scene *s, uint32_t mode) {
    amble_platform_config config = scene_platform_config(s, (amble_vec3){2, 1, 2}, nodes, NULL, 3);
    config.mode = mode;
    return scene_add_platform(s, &config);
}

TEST(a_capsule_lies_on_the_body) {
    scene s = scene_on_floor();
    scene_run(&s, 1);
    float low = 9, high = -9;
    uint32_t count = lines_of(&s, AMBLE_DEBUG_CAPSULES);
    for (uint32_t i = 0; i + 1 < count; i++) {
        amble_vec3 end = lines[i].to, axis = {0, fminf(fmaxf(end.y, 0.5f), 1.5f), 0};
        assert_near(apart(end, axis), 0.5, 0.01);
        assert_that(lines[i].thing == s.hero && lines[i].on);
        low = fminf(low, end.y);
        high = fmaxf(high, end.y);
    }
    assert_near(low, 0, 0.01);
    assert_near(high, 2, 0.01);
    assert_that(lines[count - 1].to.x > 0.5f); /* its heading */
    scene_free(&s);
}

TEST(contacts_are_the_ground_a_wall_and_what_is_entered) {
    scene s = scene_on_floor();
    scene_add_box(&s, (amble_vec3){2, 2, 0}, (amble_vec3){1, 4, 4}, 0);
    amble_trigger_config trigger;
    amble_trigger_defaults(&trigger, sizeof trigger);
    trigger.center = (amble_vec3){1.5f, 1, 0};
    assert_ok(amble_trigger_add(s.world, &trigger, NULL));
    scene_press(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 30);
    amble_vec3 foot = scene_hero(&s).position, middle = {foot.x, 1, 0};
    assert_that(line_between(&s, AMBLE_DEBUG_CONTACTS, foot, middle));
    assert_that(line_between(&s, AMBLE_DEBUG_CONTACTS, middle, trigger.center));
    assert_same(lines_of(&s, AMBLE_DEBUG_CONTACTS), 3);
    assert_that(lines[2].on && lines[2].to.x > 1.4f);
    scene_free(&s);
}

TEST(a_path_has_the_legs_that_its_mode_travels) {
    static const struct {
        const char *name;
        uint32_t mode;
        bool second_leg, way_home;
    } cases[] = {{"path", AMBLE_PLATFORM_PATH, true, true},
                 {"pingpong", AMBLE_PLATFORM_PINGPONG, true, false},
                 {"loop", AMBLE_PLATFORM_LOOP, false, false}};
    EACH_CASE(i, cases) {
        scene s = scene_on_floor();
        add_platform(&s, cases[i].mode);
        assert_that(line_between(&s, AMBLE_DEBUG_PATHS, nodes[0], nodes[1]));
        assert_same(!!line_between(&s, AMBLE_DEBUG_PATHS, nodes[1], nodes[2]), cases[i].second_leg);
        assert_same(!!line_between(&s, AMBLE_DEBUG_PATHS, nodes[2], nodes[0]), cases[i].way_home);
        const amble_debug_label *node = label_saying(&s, AMBLE_DEBUG_PATHS, "1");
        assert_that(node && apart(node->position, nodes[1]) == 0);
        scene_free(&s);
    }
}

TEST(a_trigger_is_its_turned_box) {
    scene s = scene_on_floor();
    amble_trigger_config trigger;
    amble_trigger_defaults(&trigger, sizeof trigger);
    trigger.extent = (amble_vec3){6, 2, 2};
    trigger.yaw = 90;
    trigger.plate = true;
    assert_ok(amble_trigger_add(s.world, &trigger, NULL));
    scene_run(&s, 2);
    assert_same(lines_of(&s, AMBLE_DEBUG_TRIGGERS), 12);
    const amble_debug_line *edge =
        line_between(&s, AMBLE_DEBUG_TRIGGERS, (amble_vec3){1, 1, 3}, (amble_vec3){1, 1, -3});
    assert_that(edge && edge->on && label_saying(&s, AMBLE_DEBUG_TRIGGERS, "trigger (plate)"));
    scene_free(&s);
}

TEST(wires_run_through_gates_and_show_their_signals) {
    scene s = scene_on_floor();
    amble_vec3 place = {-3, 0, 0};
    amble_id lever = add_switch(&s, "lever", AMBLE_LOGIC_NONE, &place);
    amble_id gate = add_switch(&s, "unless", AMBLE_LOGIC_NOT, NULL);
    assert_ok(amble_connect(s.world, gate, lever, true));
    assert_ok(amble_connect(s.world, add_platform(&s, AMBLE_PLATFORM_PATH), gate, true));
    assert_ok(amble_switch_set(s.world, lever, true));
    scene_run(&s, 2);
    assert_that(label_saying(&s, AMBLE_DEBUG_SIGNALS, "lever: on"));
    const amble_debug_label *label = label_saying(&s, AMBLE_DEBUG_SIGNALS, "unless (not): off");
    assert_that(label && label->position.y > 0);
    const amble_debug_line *wire = line_between(&s, AMBLE_DEBUG_SIGNALS, place, label->position);
    assert_that(wire && wire->on && wire->thing == lever);
    wire = line_between(&s, AMBLE_DEBUG_SIGNALS, label->position, nodes[0]);
    assert_that(wire && !wire->on && wire->thing == gate);
    scene_free(&s);
}

TEST(a_circle_of_gates_without_a_place_is_left_out) {
    scene s = scene_on_floor();
    amble_id a = add_switch(&s, "a", AMBLE_LOGIC_ANY, NULL),
             b = add_switch(&s, "b", AMBLE_LOGIC_ANY, NULL);
    assert_ok(amble_connect(s.world, a, b, true));
    assert_ok(amble_connect(s.world, b, a, true));
    assert_same(lines_of(&s, AMBLE_DEBUG_SIGNALS), 0);
    scene_free(&s);
}

TEST(keys_and_the_focus_are_shown_over_what_is_steered) {
    scene s = scene_on_floor();
    amble_id other = scene_add_actor(&s, (amble_vec3){5, 0, 0}), tools;
    amble_handler_config handler;
    amble_handler_defaults(&handler, sizeof handler);
    assert_ok(amble_name_define(s.defs, "tools", &handler.name));
    assert_ok(amble_handler_add(s.world, &handler, &tools));
    assert_ok(amble_seat_set_holder(s.world, s.seat, tools));
    assert_ok(amble_seat_set_focus(s.world, s.seat, other));
    scene_press(&s, AMBLE_KEY_TAB);
    scene_press(&s, AMBLE_KEY_1);
    scene_stick(&s, 0, 1);
    assert_that(line_between(&s, AMBLE_DEBUG_KEYS, (amble_vec3){5, 2, 0}, (amble_vec3){5, 2, -1}));
    scene_run(&s, 1);
    assert_that(label_saying(&s, AMBLE_DEBUG_KEYS, "Tab 1"));
    const amble_debug_label *label =
        label_saying(&s, AMBLE_DEBUG_FOCUS, "seat 0: actor, holder tools");
    assert_that(label && label->thing == s.seat && label->position.x == 5);
    scene_free(&s);
}

TEST(a_long_name_is_cut_between_characters) {
    scene s = scene_on_floor();
    char name[201] = "";
    for (size_t i = 0; i < 200; i += 2) memcpy(name + i, "é", 3);
    add_switch(&s, name, AMBLE_LOGIC_NONE, &(amble_vec3){0});
    name[98] = '\0';
    assert_that(label_saying(&s, AMBLE_DEBUG_SIGNALS, name));
    scene_free(&s);
}

TEST(the_caller_sets_the_room_and_the_range) {
    scene s = scene_on_floor();
    uint32_t one = lines_of(&s, AMBLE_DEBUG_CAPSULES);
    scene_add_actor(&s, (amble_vec3){50, 0, 0});
    uint64_t hash = amble_world_hash(s.world);
    amble_debug_config config = only(AMBLE_DEBUG_CAPSULES);
    assert_same(amble_debug_lines(s.world, &config, NULL, sizeof *lines, 0), 2 * one);
    amble_id short_items[3] = {0};
    assert_same(amble_debug_lines(s.world, &config, (void *)short_items, sizeof(amble_id), 2),
                2 * one);
    assert_that(short_items[0] == s.hero && short_items[1] == s.hero && short_items[2] == 0);
    config.range = 10;
    assert_same(amble_debug_lines(s.world, &config, NULL, sizeof *lines, 0), one);
    assert_that(amble_debug_lines(s.world, NULL, NULL, sizeof *lines, 0) > 2 * one);

    assert_same(amble_debug_lines(NULL, NULL, lines, sizeof *lines, ROOM), 0);
    assert_same(amble_debug_labels(s.world, NULL, NULL, sizeof *labels, ROOM), 0);
    config.size = 0;
    assert_same(amble_debug_lines(s.world, &config, lines, sizeof *lines, ROOM), 0);
    assert_same(amble_world_hash(s.world), hash);
    assert_string_equal(amble_debug_category_name(AMBLE_DEBUG_FOCUS), "focus");
    assert_that(!amble_debug_category_name(AMBLE_DEBUG_ALL));
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_capsule_lies_on_the_body),
        RUN(contacts_are_the_ground_a_wall_and_what_is_entered),
        RUN(a_path_has_the_legs_that_its_mode_travels),
        RUN(a_trigger_is_its_turned_box),
        RUN(wires_run_through_gates_and_show_their_signals),
        RUN(a_circle_of_gates_without_a_place_is_left_out),
        RUN(keys_and_the_focus_are_shown_over_what_is_steered),
        RUN(a_long_name_is_cut_between_characters),
        RUN(the_caller_sets_the_room_and_the_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
