/* Actors that push each other. */
#include "course.h"

static amble_id add_other(course *c, amble_vec3 place, bool immovable) {
    amble_actor_config config;
    amble_actor_defaults(c->scene.world, &config, sizeof config);
    config.position = course_to_world(c, place);
    config.immovable = immovable;
    amble_id id;
    assert_ok(amble_actor_add(c->scene.world, &config, &id));
    return id;
}

TEST(overlapping_actors_part_and_come_to_rest) {
    static const struct {
        const char *name;
        amble_vec3 other;
        bool immovable, collide;
        double hero_moves, other_moves;
    } cases[] = {
        {"evenly", {0.4f, 0, 0}, false, true, 0.3, 0.3},
        {"from the very same place", {0, 0, 0}, false, true, 0.5, 0.5},
        {"from a shopkeeper", {0.4f, 0, 0}, true, true, 0.6, 0},
        {"not when they only touch", {1, 0, 0}, false, true, 0, 0},
        {"not when told not to", {0.4f, 0, 0}, false, false, 0, 0},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        scene_tune(&c.scene, "actors_collide", cases[i].collide);
        course_hero(&c, vec(0, 0, 0));
        amble_id other = add_other(&c, cases[i].other, cases[i].immovable);
        course_run(&c, 60);
        assert_near(vec_length(course_place(&c)), cases[i].hero_moves, 0.005);
        assert_near(vec_length(vec_minus(course_place_of(&c, other), cases[i].other)),
                    cases[i].other_moves, 0.005);
        assert_near(course_run(&c, 30).longest_tick, 0, 0);
        assert_same(scene_hero(&c.scene).state, AMBLE_STATE_STAND);
        course_free(&c);
    }
}

TEST(nobody_is_pushed_through_a_wall) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_slope(&c, 0.5, 0, 0.5, 4, 1);
        course_hero(&c, vec(0, 0, 0));
        for (int i = 0; i < 40; i++) add_other(&c, vec(-0.1 - i * 0.01, 0, 0), true);
        assert_between(course_run(&c, 60).highest.x, 0, 0.001);
        course_free(&c);
    }
}

TEST(actors_of_all_sizes_part) {
    static const double radii[] = {0.05, 0.2, 0.5, 0.51, 1.3, 6};
    enum { CROWD = 60 };
    course c = course_on_floor(0);
    amble_id ids[CROWD];
    for (size_t i = 0; i < CROWD; i++) {
        double radius = radii[i < COUNT(radii) ? i : i % 4];
        scene_tune(&c.scene, "height", 14);
        scene_tune(&c.scene, "radius", radius);
        /* Their equators are level, where they are widest. */
        scene_tune(&c.scene, "gravity", 0);
        ids[i] = add_other(&c, vec_turned(vec(0.1 * (double)i, 7 - radius, 0), 137.0 * (double)i),
                           false);
    }
    scene_run(&c.scene, 600);
    for (size_t i = 0; i < CROWD; i++) {
        for (size_t j = 0; j < i; j++) {
            amble_actor_info a = scene_actor(&c.scene, ids[i]), b = scene_actor(&c.scene, ids[j]);
            assert_between(vec_length(vec_level(vec_minus(a.position, b.position))),
                           a.radius + b.radius - 0.01, 40);
        }
    }
    course_free(&c);
}

TEST(an_actor_is_never_ground) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_hero(&c, vec(0.01, 3, 0));
        add_other(&c, vec(0, 0, 0), true);
        course_run(&c, 60);
        assert_vec_near(course_place(&c), vec(1, 0, 0), 0.03);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_LAND), 1);
        course_free(&c);
    }
}

TEST(the_order_of_actors_changes_no_bit) {
    enum { HEAP = 30 };
    amble_vec3 ends[2][HEAP];
    for (int reversed = 0; reversed < 2; reversed++) {
        course c = course_on_floor(2);
        amble_id ids[HEAP];
        for (int i = 0; i < HEAP; i++) {
            int which = reversed ? HEAP - 1 - i : i;
            ids[which] = add_other(&c, vec_turned(vec(0.05 * which, 0, 0), 137 * which), false);
        }
        scene_run(&c.scene, 100);
        for (int i = 0; i < HEAP; i++) ends[reversed][i] = course_place_of(&c, ids[i]);
        course_free(&c);
    }
    for (int i = 0; i < HEAP; i++) {
        assert_vec_near(ends[0][i], ends[1][i], 0);
        for (int j = 0; j < i; j++)
            assert_between(vec_length(vec_minus(ends[0][i], ends[0][j])), 0.99, 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(overlapping_actors_part_and_come_to_rest),
        RUN(nobody_is_pushed_through_a_wall),
        RUN(actors_of_all_sizes_part),
        RUN(an_actor_is_never_ground),
        RUN(the_order_of_actors_changes_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
