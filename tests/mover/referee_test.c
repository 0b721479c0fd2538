/* Hands the referee right and wrong moves, to show that each of its checks can fail. */
#include "course.h"
#include "referee.h"

enum { FAIR = FOUL_KINDS };

static const legs usual_legs = {0.35, 50};

static amble_actor_info body_at(const course *c, amble_vec3 place, bool grounded) {
    return (amble_actor_info){
        .position = course_to_world(c, place), .radius = 0.5f, .height = 2, .grounded = grounded};
}

static void assert_verdict(const referee *r, watch *w, amble_actor_info body, uint32_t verdict) {
    assert_same(referee_judge(r, w, &body), verdict == FAIR ? 0 : 1U << verdict);
}

/* Two sheets that meet along +x from `start`, each rising `side` for every unit along z. */
static void add_gutter(course *c, amble_vec3 start, double incline, double side) {
    amble_vec3 end = vec_plus(start, vec(4, 4 * incline, 0));
    for (int z = -1; z <= 1; z += 2) {
        amble_vec3 rim = vec(0, side, z);
        course_quad(c, start, end, vec_plus(end, rim), vec_plus(start, rim));
    }
}

TEST(a_place_is_judged_by_what_the_body_touches) {
    static const struct {
        const char *name;
        amble_vec3 place;
        bool grounded;
        uint32_t verdict;
    } cases[] = {
        {"nowhere", {NAN, 0, 0}, false, FOUL_NOT_FINITE},
        {"just in the floor", {0, -0.009f, 0}, true, FAIR},
        {"in the floor", {0, -0.011f, 0}, true, FOUL_SUNK},
        {"just over the floor", {0, 0.009f, 0}, true, FAIR},
        {"over the floor", {0, 0.011f, 0}, true, FOUL_FLOATING},
        {"its waist at a beam", {-10.509f, 0, 0}, true, FAIR},
        {"its waist in a beam", {-10.48f, 0, 0}, true, FOUL_SUNK},
        {"on a step's edge", {1.6f, 0.15f, 0}, true, FAIR},
        {"on a higher edge", {5.6f, 0.2f, 0}, true, FOUL_CLINGING},
        {"well over that edge", {5.7f, 0.3f, 0}, true, FAIR},
        {"on 49 degrees", {12, 2.5629f, 0}, true, FAIR},
        {"on 51 degrees", {22, 2.7643f, 0}, true, FOUL_CLINGING},
        {"in a level wedge", {32, 1.618f, 0}, true, FAIR},
        {"in a steep crease", {42, 4.8463f, 0}, true, FOUL_CLINGING},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_block(&c, vec(-10, 1, -5), vec(-9.99, 1.01, 5));
        course_bar(&c, 2, 3, 0.35);
        course_bar(&c, 6, 7, 0.4);
        course_slope(&c, 10, 0, 14, 4 * tan(to_radians(49)), 1);
        course_slope(&c, 20, 0, 24, 4 * tan(to_radians(51)), 1);
        add_gutter(&c, vec(30, 1, 0), 0, 2);
        add_gutter(&c, vec(40, 1, 0), 1.5, 2);
        referee r = referee_of(c.scene.world);
        assert_verdict(&r, &(watch){.legs = usual_legs},
                       body_at(&c, cases[i].place, cases[i].grounded), cases[i].verdict);
        referee_free(&r);
        course_free(&c);
    }
}

TEST(a_box_is_filled_and_a_mesh_is_not) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_bar(&c, -9, 9, 9);
        referee r = referee_of(c.scene.world);
        assert_verdict(&r, &(watch){0}, body_at(&c, vec(0, 3, 0), false),
                       c.at.meshes ? FAIR : FOUL_SUNK);
        referee_free(&r);
        course_free(&c);
    }
}

TEST(a_move_is_judged_by_its_way_and_its_gain) {
    static const struct {
        const char *name;
        amble_vec3 from, to;
        bool grounded, jumped;
        uint32_t verdict;
    } cases[] = {
        {"through a wall", {-1, 0, 0}, {1, 0, 0}, true, false, FOUL_TUNNELLED},
        {"far through a wall", {-9, 0, 0}, {9, 0, 0}, true, false, FOUL_TUNNELLED},
        {"round its end", {-1, 0, 29.5f}, {1, 0, 29.5f}, true, false, FAIR},
        {"through the floor", {5, 1, 0}, {5, -4, 0}, false, false, FOUL_TUNNELLED},
        {"down a wall", {0.5f, 3, 0}, {0.5f, 2.9f, 0}, false, false, FAIR},
        {"up a wall", {0.5f, 3, 0}, {0.5f, 3.02f, 0}, false, false, FOUL_LIFTED},
        {"a jump", {0.5f, 1, 0}, {0.5f, 2.25f, 0}, false, true, FAIR},
        {"more than a jump", {0.5f, 1, 0}, {0.5f, 2.27f, 0}, false, true, FOUL_LIFTED},
        {"up from the floor", {10, 0, 0}, {10, 0.35f, 0}, false, false, FOUL_LIFTED},
        {"onto a ledge", {19.49f, 0, 0}, {20, 4, 0}, true, false, FOUL_LIFTED},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 0, 0, 0, 30, 1);
        course_bar(&c, 20, 21, 4);
        referee r = referee_of(c.scene.world);
        watch w = {.legs = usual_legs};
        assert_verdict(&r, &w, body_at(&c, cases[i].from, cases[i].grounded), FAIR);
        w.events = (uint32_t)cases[i].jumped << AMBLE_EVENT_JUMP;
        assert_verdict(&r, &w, body_at(&c, cases[i].to, cases[i].grounded), cases[i].verdict);
        referee_free(&r);
        course_free(&c);
    }
}

TEST(a_platform_must_not_pass_through_a_body) {
    static const struct {
        const char *name;
        double end;
        uint32_t verdict;
    } cases[] = {{"pushed ahead", 2.6, FAIR}, {"left behind", 0, FOUL_TUNNELLED}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_shuttle(&c, vec(0.1, 20, 20), vec(-2, 1, 0), vec(2, 1, 0), 60 / c.at.tick_rate);
        referee r = referee_of(c.scene.world);
        watch w = {.legs = usual_legs};
        assert_verdict(&r, &w, body_at(&c, vec(0, 0, 0), true), FAIR);
        scene_run(&c.scene, 1);
        survey_follow_platforms(&r.survey, c.scene.world);
        assert_verdict(&r, &w, body_at(&c, vec(cases[i].end, 0, 0), true), cases[i].verdict);
        referee_free(&r);
        course_free(&c);
    }
}

TEST(a_body_must_not_hang_in_the_air) {
    course c = course_on_floor(0);
    referee r = referee_of(c.scene.world);
    watch w = {.legs = usual_legs};
    amble_actor_info body = body_at(&c, vec(0, 3, 0), false);
    for (int tick = 0; tick < 55; tick++) assert_verdict(&r, &w, body, FAIR);
    for (int tick = 0; tick < 10; tick++) referee_judge(&r, &w, &body);
    assert_verdict(&r, &w, body, FOUL_HANGING);
    referee_free(&r);
    course_free(&c);
}

TEST(a_body_must_be_free_to_go_back_the_way_it_walked) {
    static const struct {
        const char *name;
        bool walked;
        double heading, end;
        uint32_t verdict;
    } cases[] = {{"it goes back", true, 180, 0.9, FAIR},
                 {"it is held", true, 180, 1, FOUL_STUCK},
                 {"it is held going on", true, 0, 1, FAIR},
                 {"it came by air", false, 180, 1, FAIR}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        referee r = referee_of(c.scene.world);
        watch w = {.legs = usual_legs};
        assert_verdict(&r, &w, body_at(&c, vec(0, 0, 0), cases[i].walked), FAIR);
        assert_verdict(&r, &w, body_at(&c, vec(1, 0, 0), true), FAIR);
        amble_actor_info body = body_at(&c, vec(cases[i].end, 0, 0), true);
        body.driven = true;
        body.heading = vec_turned(vec(1, 0, 0), c.at.yaw + cases[i].heading);
        body.velocity = vec_times(body.heading, 6.5);
        assert_verdict(&r, &w, body, cases[i].verdict);
        referee_free(&r);
        course_free(&c);
    }
}

TEST(fouls_in_a_running_world_are_counted) {
    course c = course_on_floor(0);
    course_hero(&c, vec(0, 0, 0));
    referee r = referee_of(c.scene.world);
    referee_watch(&r, c.scene.hero);
    referee_step(&r);
    /* Behind the referee's back. */
    course_bar(&c, -1, 1, 0.2);
    for (int tick = 0; tick < 3; tick++) referee_step(&r);
    assert_same(r.tallies[FOUL_FLOATING].ticks, 3);
    assert_same(r.tallies[FOUL_FLOATING].first[0].tick, 2);
    assert_same(referee_report(&r), 1);
    referee_free(&r);
    course_free(&c);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_place_is_judged_by_what_the_body_touches),
        RUN(a_box_is_filled_and_a_mesh_is_not),
        RUN(a_move_is_judged_by_its_way_and_its_gain),
        RUN(a_platform_must_not_pass_through_a_body),
        RUN(a_body_must_not_hang_in_the_air),
        RUN(a_body_must_be_free_to_go_back_the_way_it_walked),
        RUN(fouls_in_a_running_world_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
