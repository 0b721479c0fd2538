/* Random bodies walk, jump and dash through random levels, under a judge. */
#include "judge.h"
#include "junk.h"

#include <math.h>

enum { WANDERERS = 12, SECONDS = 8 };

static void act_on_a_whim(course *c, uint64_t *seed, amble_id actor) {
    amble_world *world = c->scene.world;
    uint32_t whim = random_below(seed, (uint32_t)(4 * c->at.tick_rate));
    if (whim < 6)
        assert_ok(amble_actor_set_intent(world, actor, within(seed, whim ? 1.5 : 0, 0, 0)));
    if (whim == 6 || whim == 7) assert_ok(amble_actor_jump(world, actor));
    if (whim == 8) assert_ok(amble_actor_set_flags(world, actor, AMBLE_MODE_DASHING, true));
}

static bool has_respawned(const course *c, amble_id actor) {
    uint32_t count;
    const amble_event *events = amble_world_events(c->scene.world, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].kind == AMBLE_EVENT_RESPAWN && events[i].subject == actor) return true;
    }
    return false;
}

static void judge_tick(const course *c, const judge *j, amble_id actor, amble_vec3 before) {
    amble_actor_info now = scene_actor(&c->scene, actor);
    if (now.respawning) return;
    double gap = judge_gap(j, &now);
    assert_between(gap, -0.01, now.grounded ? 0.01 : 1);
    if (has_respawned(c, actor)) return;
    /* A long way may rightly bend round something. */
    amble_vec3 middle = vec(0, now.height / 2, 0);
    if (vec_length(vec_minus(now.position, before)) < 2 * now.radius)
        assert_that(!judge_crosses(j, vec_plus(before, middle), vec_plus(now.position, middle)));
    amble_vec3 place = course_place_of(c, actor);
    assert_between(fmaxf(fabsf(place.x), fabsf(place.z)), 0, 12);
    assert_between(place.y, -0.01, 30);
}

static void wander(uint64_t level) {
    uint64_t seed = level;
    course c = random_course(&seed, true);
    amble_id actors[WANDERERS];
    amble_vec3 before[WANDERERS];
    for (int i = 0; i < WANDERERS; i++) actors[i] = add_wanderer(&c, &seed);
    for (int tick = 1; tick <= SECONDS * c.at.tick_rate; tick++) {
        for (int i = 0; i < WANDERERS; i++) {
            before[i] = scene_actor(&c.scene, actors[i]).position;
            act_on_a_whim(&c, &seed, actors[i]);
        }
        assert_ok(amble_world_step(c.scene.world));
        judge j = judge_world(c.scene.world);
        for (int i = 0; i < WANDERERS; i++) {
            check_case("seed %lu, tick %d, actor %d, %s", (unsigned long)level, tick, i, c.at.name);
            judge_tick(&c, &j, actors[i], before[i]);
        }
        judge_free(&j);
    }
    course_free(&c);
}

TEST(no_body_sinks_floats_or_passes_through) {
    for_each_seed(wander);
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

static void press_into_things(uint64_t level) {
    uint64_t seed = level;
    course c = random_course(&seed, false);
    scene_tune(&c.scene, "wall_stop_angle", random_below(&seed, 2) * 30);
    for (int i = 0; i < WANDERERS; i++) {
        c.scene.hero = add_wanderer(&c, &seed);
        for (int turn = 0; turn < 8; turn++) {
            check_case("seed %lu, actor %d, turn %d, %s", (unsigned long)level, i, turn, c.at.name);
            press_on(&c, vec_unit(within(&seed, 1, 0, 0)));
        }
        assert_ok(amble_remove(c.scene.world, c.scene.hero));
    }
    course_free(&c);
}

TEST(a_body_that_gets_nowhere_is_still_and_grounded) {
    for_each_seed(press_into_things);
    press_into_things(56); /* an edge that rises along a wall until it is too steep */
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

static void cross_hills(uint64_t level) {
    uint64_t seed = level;
    course c = course_empty(random_below(&seed, PLACING_COUNT));
    double cell = 0.12 * pow(2, between(&seed, 0, 4.5));
    add_hills(&c, &seed, cell);
    c.scene.hero = scene_add_actor(&c.scene, course_to_world(&c, vec(0, 3, 0)));
    course_run(&c, 60);
    for (int turn = 0; turn < 200; turn++) {
        check_case("seed %lu, turn %d, %s", (unsigned long)level, turn, c.at.name);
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

TEST(rough_walkable_ground_never_slows_or_drops_a_body) {
    for_each_seed(cross_hills);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(no_body_sinks_floats_or_passes_through),
        RUN(a_body_that_gets_nowhere_is_still_and_grounded),
        RUN(rough_walkable_ground_never_slows_or_drops_a_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
