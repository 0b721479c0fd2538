/* Random bodies walk, jump and dash through random levels, under the referee. */
#include "junk.h"
#include "seeds.h"
#include "whims.h"

enum { WANDERERS = 12, SECONDS = 8 };

static void no_body_commits_a_foul(uint64_t seed) {
    course c = wild_course(&seed, true);
    scene_tune(&c.scene, "wall_stop_angle", random_below(&seed, 2) * 30);
    referee r = referee_of(c.scene.world);
    for (int i = 0; i < WANDERERS; i++) referee_watch(&r, add_wanderer(&c, &seed));
    uint32_t ticks_outside = 0;
    for (int tick = 1; tick <= SECONDS * c.at.tick_rate; tick++) {
        act_on_whims(&r, &seed);
        referee_step(&r);
        for (const watch *w = r.watches; w < r.watches + r.count; w++) {
            amble_vec3 place = course_place_of(&c, w->id);
            ticks_outside += w->seen && (fmaxf(fabsf(place.x), fabsf(place.z)) > 12 ||
                                         place.y < -0.01 || place.y > 30);
        }
    }
    uint64_t fouls = referee_report(&r);
    referee_free(&r);
    course_free(&c);
    assert_same(fouls, 0);
    assert_same(ticks_outside, 0);
}

/* Holds one direction. A body that then stays in one spot must not shake there, nor hang in the
 * air. */
static void press_on(course *c, amble_vec3 way) {
    assert_ok(amble_actor_set_intent(c->scene.world, c->scene.hero, way));
    course_run(c, 90);
    journey went = course_run(c, 60);
    double room = vec_length(vec_minus(went.highest, went.lowest));
    if (room > 0.3) return;
    assert_between(went.length, 0, 3 * room);
    assert_between(went.airborne_ticks, 0, c->at.tick_rate / 4);
}

static void press_into_things(course c, uint64_t *seed) {
    scene_tune(&c.scene, "wall_stop_angle", random_below(seed, 2) * 30);
    for (int i = 0; i < WANDERERS; i++) {
        c.scene.hero = add_wanderer(&c, seed);
        for (int turn = 0; turn < 8; turn++) {
            check_case("actor %d, turn %d, %s", i, turn, c.at.name);
            press_on(&c, vec_unit(within(seed, 1, 0, 0)));
        }
        assert_ok(amble_remove(c.scene.world, c.scene.hero));
    }
    course_free(&c);
}

static void a_body_that_gets_nowhere_is_still_and_grounded(uint64_t seed) {
    press_into_things(random_course(&seed), &seed);
    press_into_things(wild_course(&seed, false), &seed);
}

TEST(a_body_is_still_on_an_edge_that_rises_along_a_wall_until_it_is_too_steep) {
    uint64_t seed = 56;
    press_into_things(random_course(&seed), &seed);
}

TEST(a_body_is_still_where_a_steps_edge_ends_against_a_steep_slope) {
    uint64_t seed = 801;
    press_into_things(random_course(&seed), &seed);
}

/* Hills in which no triangle is steeper than 49 degrees. */
static void add_hills(course *c, uint64_t *seed, double cell) {
    enum { SIDE = 41, CELLS = SIDE - 1 };
    static amble_vec3 vertices[SIDE * SIDE];
    static uint32_t indices[6 * CELLS * CELLS];
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        double height = between(seed, 0, cell * tan(to_radians(49)) / sqrt(2));
        uint32_t row = i / SIDE;
        vertices[i] =
            course_to_world(c, vec((i % SIDE - 20.0) * cell, height, (row - 20.0) * cell));
    }
    for (uint32_t i = 0; i < CELLS * CELLS; i++) {
        uint32_t at = i / CELLS * SIDE + i % CELLS, flip = random_below(seed, 2);
        const uint32_t ring[] = {at, at + 1, at + SIDE + 1, at + SIDE, at};
        static const uint32_t order[] = {0, 1, 2, 0, 2, 3};
        for (uint32_t k = 0; k < 6; k++) indices[6 * i + k] = ring[order[k] + flip];
    }
    scene_add_mesh(&c->scene, vertices, SIDE * SIDE, indices, 2 * CELLS * CELLS);
}

static void rough_walkable_ground_never_slows_or_drops_a_body(uint64_t seed) {
    course c = course_empty(random_below(&seed, PLACING_COUNT));
    double cell = 0.12 * pow(2, between(&seed, 0, 4.5));
    add_hills(&c, &seed, cell);
    c.scene.hero = scene_add_actor(&c.scene, course_to_world(&c, vec(0, 3, 0)));
    course_run(&c, 60);
    for (int turn = 0; turn < 200; turn++) {
        check_case("turn %d, %s", turn, c.at.name);
        amble_vec3 start = course_place(&c), goal = within(&seed, 8 * cell, 0, 0);
        amble_vec3 way = vec_unit(vec_level(vec_minus(goal, start)));
        assert_ok(amble_actor_set_intent(c.scene.world, c.scene.hero, vec_turned(way, c.at.yaw)));
        journey went = course_run(&c, 9);
        assert_same(went.airborne_ticks + went.stopped_ticks, 0);
        assert_vec_near(vec_level(vec_minus(course_place(&c), start)), vec_times(way, 0.975),
                        0.001);
    }
    course_free(&c);
}

#define RUN_SEEDS(property) run_seeds(#property, property)

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_body_is_still_on_an_edge_that_rises_along_a_wall_until_it_is_too_steep),
        RUN(a_body_is_still_where_a_steps_edge_ends_against_a_steep_slope),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    failures += RUN_SEEDS(no_body_commits_a_foul);
    failures += RUN_SEEDS(a_body_that_gets_nowhere_is_still_and_grounded);
    failures += RUN_SEEDS(rough_walkable_ground_never_slows_or_drops_a_body);
    return failures > 0;
}
