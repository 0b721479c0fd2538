/* The tour really visits everything in the playground. */
#include "scene.h"

#include <math.h>
#include <string.h>

/* What the hero did while it stood on one thing. */
typedef struct visit {
    const char *name;
    uint32_t ticks;
    float lowest, highest, carried;
} visit;

enum { STAIR, TERRACE, LEDGE, LIFT, LOOKOUT, TURNTABLE, FERRY, PLACES };

typedef struct diary {
    visit visits[PLACES];
    uint32_t ticks_on_a_slope;
    uint32_t jumps_before_the_ledge, jumps_to_the_ledge;
} diary;

static void note_visit(visit *v, const amble_actor_info *before, const amble_actor_info *now) {
    if (v->ticks++ == 0) v->lowest = v->highest = now->position.y;
    v->lowest = fminf(v->lowest, now->position.y);
    v->highest = fmaxf(v->highest, now->position.y);
    if (now->state != AMBLE_STATE_STAND) return;
    v->carried +=
        hypotf(now->position.x - before->position.x, now->position.z - before->position.z);
}

static void note_tick(diary *d, const scene *s, const amble_actor_info *before) {
    amble_actor_info hero = scene_hero(s);
    if (!hero.grounded) return;
    amble_vec3 knee = {hero.position.x, hero.position.y + 0.1f, hero.position.z};
    amble_ground ground;
    assert_ok(amble_ground_below(s->world, knee, 1, UINT32_MAX, &ground, sizeof ground));
    if (ground.id && ground.normal.y < 0.97f) d->ticks_on_a_slope++;
    for (int place = 0; place < PLACES; place++) {
        if (strcmp(amble_name_of(s->world, ground.id), d->visits[place].name) != 0) continue;
        uint32_t jumps = scene_count(s, AMBLE_EVENT_JUMP);
        if (place == TERRACE && !d->visits[TERRACE].ticks) d->jumps_before_the_ledge = jumps;
        if (place == LEDGE && !d->visits[LEDGE].ticks) d->jumps_to_the_ledge = jumps;
        note_visit(&d->visits[place], before, &hero);
    }
}

static scene start(amble_level **level) {
    scene s = {0};
    assert_ok(amble_level_load(FIXTURES "/playground.json", NULL, level, NULL));
    assert_that(amble_level_warning(*level, 0) == NULL);
    assert_ok(amble_level_create_world(*level, NULL, &s.world));
    s.hero = amble_find(s.world, "hero");
    s.seat = amble_seat_find(s.world, 0);
    return s;
}

static void finish(scene *s, amble_level *level) {
    scene_free(s);
    amble_level_destroy(level);
}

TEST(the_tour_climbs_jumps_and_rides) {
    amble_level *level;
    scene s = start(&level);
    amble_script *tour;
    assert_ok(amble_script_load(FIXTURES "/tour.keys", s.world, &tour, NULL));
    diary d = {.visits = {[STAIR] = {.name = "stair_3"},
                          [TERRACE] = {.name = "terrace"},
                          [LEDGE] = {.name = "ledge"},
                          [LIFT] = {.name = "lift"},
                          [LOOKOUT] = {.name = "lookout"},
                          [TURNTABLE] = {.name = "turntable"},
                          [FERRY] = {.name = "ferry"}}};
    while (amble_world_tick(s.world) < amble_script_last_tick(tour) + 60) {
        amble_actor_info before = scene_hero(&s);
        assert_ok(amble_script_apply(tour, s.world, NULL));
        scene_run(&s, 1);
        note_tick(&d, &s, &before);
    }
    assert_same(d.jumps_before_the_ledge, 0);
    assert_same(d.jumps_to_the_ledge, 1);
    assert_between(d.visits[LEDGE].highest - d.visits[TERRACE].highest, 1, 1.2);
    assert_that(d.ticks_on_a_slope > 30);
    assert_that(d.visits[LIFT].highest - d.visits[LIFT].lowest > 3);
    assert_that(d.visits[TURNTABLE].carried > 0.5f);
    assert_that(d.visits[FERRY].carried > 3);
    assert_same(scene_hero(&s).riding, amble_find(s.world, "ferry"));
    assert_same(scene_count(&s, AMBLE_EVENT_RESPAWN), 0);
    EACH_CASE(i, d.visits) assert_that(d.visits[i].ticks > 0);
    amble_script_destroy(tour);
    finish(&s, level);
}

TEST(walking_off_the_edge_soon_brings_the_hero_back) {
    amble_level *level;
    scene s = start(&level);
    scene_press(&s, AMBLE_KEY_DOWN);
    scene_run(&s, 50);
    scene_release(&s, AMBLE_KEY_DOWN);
    scene_run(&s, 70);
    assert_same(scene_count(&s, AMBLE_EVENT_RESPAWN), 1);
    assert_that(scene_hero(&s).grounded);
    finish(&s, level);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(the_tour_climbs_jumps_and_rides),
                                       RUN(walking_off_the_edge_soon_brings_the_hero_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
