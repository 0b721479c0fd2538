/* Followers retrace their leader's way, and the switch key rotates who leads. */
#include "random.h"
#include "scene.h"

#include <math.h>

static const double rates[] = {20, 60, 240};
static const double gap = 1.4;

typedef struct party {
    scene s;
    amble_id members[3]; /* in their first order: a digger, a flier and one with a shield */
} party;

/* In a line that ends at `front`, with no ground yet. */
static party party_at(amble_vec3 front, double tick_rate) {
    party p = {scene_empty(NULL), {0}};
    check_case("at %g ticks a second", tick_rate);
    scene_tune(&p.s, "tick_rate", tick_rate);
    const uint32_t abilities[] = {AMBLE_ABILITY_DIG, AMBLE_ABILITY_FLY, AMBLE_ABILITY_SHIELD};
    for (int i = 0; i < 3; i++) {
        amble_vec3 place = vec_minus(front, vec(gap * i, 0, 0));
        p.members[i] = i ? scene_add_actor(&p.s, place) : scene_add_hero(&p.s, place);
        assert_ok(amble_actor_set_ability(p.s.world, p.members[i], abilities[i]));
        if (i) assert_ok(amble_actor_follow(p.s.world, p.members[i], p.members[0]));
    }
    return p;
}

static party party_on_floor(double tick_rate) {
    party p = party_at(vec(0, 0, 0), tick_rate);
    scene_add_floor(&p.s);
    scene_run(&p.s, 1);
    return p;
}

static amble_vec3 place_of(const party *p, int member) {
    return scene_actor(&p->s, p->members[member]).position;
}

static void hold(party *p, amble_key key, double frames) {
    scene_press(&p->s, key);
    scene_run_frames(&p->s, frames);
    scene_release(&p->s, key);
}

static void walk_past(party *p, double x) {
    scene_press(&p->s, AMBLE_KEY_RIGHT);
    for (int tick = 0; scene_hero(&p->s).position.x < x; tick++) {
        assert_that(tick < 5000);
        scene_run(&p->s, 1);
    }
}

/* Nobody had to be brought back, and they stand in a line. */
static void assert_kept_up(party *p) {
    scene_run_frames(&p->s, 120);
    assert_same(scene_count(&p->s, AMBLE_EVENT_RESPAWN), 0);
    for (int i = 1; i < 3; i++) {
        assert_that(scene_actor(&p->s, p->members[i]).grounded);
        assert_same(scene_actor(&p->s, p->members[i]).state, AMBLE_STATE_STAND);
        assert_between(vec_length(vec_minus(place_of(p, i), place_of(p, i - 1))), 0, gap + 0.02);
    }
}

TEST(they_keep_their_gap_and_turn_where_the_leader_turned) {
    for (size_t r = 0; r < COUNT(rates); r++) {
        party p = party_on_floor(rates[r]);
        hold(&p, AMBLE_KEY_RIGHT, 60);
        assert_vec_near(place_of(&p, 2), vec(6.5 - 2 * gap, 0, 0), 0.01);
        assert_same(scene_actor(&p.s, p.members[2]).state, AMBLE_STATE_WALK);
        scene_press(&p.s, AMBLE_KEY_UP);
        for (int tick = 0; tick < rates[r]; tick++) {
            scene_run(&p.s, 1);
            amble_vec3 last = place_of(&p, 2);
            assert_between(fmin(fabs(last.z), fabs(last.x - 6.5)), 0, 0.25);
        }
        assert_vec_near(place_of(&p, 2), vec(6.5, 0, -6.5 + 2 * gap), 0.01);
        scene_release(&p.s, AMBLE_KEY_UP);
        assert_kept_up(&p);
        scene_free(&p.s);
    }
}

TEST(they_jump_the_gaps_and_ledges_that_the_leader_jumped) {
    for (size_t r = 0; r < COUNT(rates); r++) {
        party p = party_at(vec(0, 0, 0), rates[r]);
        scene_add_box(&p.s, vec(0, -0.5, 0), vec(8, 1, 4), 0);
        scene_add_box(&p.s, vec(16, 0, 0), vec(20.6, 2, 4), 0);
        walk_past(&p, 3.6);
        scene_tap(&p.s, AMBLE_KEY_SPACE);
        double highest = 0;
        for (int tick = 0; tick < 1.5 * rates[r]; tick++) {
            scene_run(&p.s, 1);
            highest = fmax(highest, place_of(&p, 2).y);
            assert_between(place_of(&p, 2).y, -0.01, 1.26);
        }
        assert_near(highest, 1.25, 0.06);
        scene_release(&p.s, AMBLE_KEY_RIGHT);
        assert_kept_up(&p);
        assert_near(place_of(&p, 2).y, 1, 0.01);
        scene_free(&p.s);
    }
}

TEST(nobody_waits_in_the_air_when_the_leader_stops_as_it_lands) {
    party p = party_at(vec(0, 0, 0), 60);
    scene_add_box(&p.s, vec(0, -0.5, 0), vec(8, 1, 4), 0);
    scene_add_box(&p.s, vec(7.25, -0.5, 0), vec(1.5, 1, 4), 0);
    walk_past(&p, 3.6);
    scene_tap(&p.s, AMBLE_KEY_SPACE);
    scene_run(&p.s, 30);
    scene_release(&p.s, AMBLE_KEY_RIGHT);
    scene_run(&p.s, 120);
    assert_same(scene_count(&p.s, AMBLE_EVENT_RESPAWN), 0);
    for (int i = 0; i < 3; i++) assert_that(scene_actor(&p.s, p.members[i]).grounded);
    scene_free(&p.s);
}

TEST(jumps_on_the_spot_are_no_part_of_the_way) {
    party p = party_on_floor(60);
    for (int i = 0; i < 10; i++) hold(&p, AMBLE_KEY_SPACE, 40);
    assert_vec_near(place_of(&p, 1), vec(-gap, 0, 0), 0.01);
    scene_press(&p.s, AMBLE_KEY_RIGHT);
    for (int tick = 0; tick < 60; tick++) {
        scene_run(&p.s, 1);
        assert_that(scene_actor(&p.s, p.members[1]).grounded);
    }
    scene_free(&p.s);
}

TEST(they_get_onto_a_platform_and_ride_it) {
    const amble_vec3 ends[] = {{30, -0.25f, 0}, {5, 12, 0}, {5, -0.25f, 25}};
    for (size_t i = 0; i < COUNT(ends) * COUNT(rates); i++) {
        party p = party_at(vec(0, 0, 0), rates[i % COUNT(rates)]);
        check_case("case %zu", i);
        scene_add_box(&p.s, vec(-1, -0.5, 0), vec(8, 1, 4), 0);
        const amble_vec3 nodes[] = {{5, -0.25f, 0}, ends[i / COUNT(rates)]};
        amble_platform_config config =
            scene_platform_config(&p.s, vec(4, 0.5, 4), nodes, (float[]){0, 180}, 2);
        config.mode = AMBLE_PLATFORM_LOOP;
        config.speed = 4;
        amble_id lift = scene_add_platform(&p.s, &config), lever = scene_add_switch(&p.s, false);
        assert_ok(amble_connect(p.s.world, lift, lever, true));
        walk_past(&p, 4.2);
        scene_release(&p.s, AMBLE_KEY_RIGHT);
        assert_ok(amble_switch_set(p.s.world, lever, true));
        scene_run_frames(&p.s, 100);
        for (int k = 0; k < 3; k++) assert_same(scene_actor(&p.s, p.members[k]).riding, lift);
        assert_kept_up(&p);
        scene_free(&p.s);
    }
}

TEST(they_keep_up_with_a_dash) {
    party p = party_on_floor(60);
    scene_set_flags(&p.s, AMBLE_MODE_DASHING, true);
    scene_run(&p.s, 300);
    assert_near(place_of(&p, 0).x - place_of(&p, 2).x, 2 * gap, 0.3);
    assert_same(scene_count(&p.s, AMBLE_EVENT_RESPAWN), 0);
    scene_free(&p.s);
}

TEST(they_burrow_after_a_digger_and_come_up_behind_it) {
    party p = party_at(vec(0, 0, 0), 60);
    amble_solid_config config;
    amble_solid_defaults(&config, sizeof config);
    assert_ok(amble_box_define(p.s.defs, vec(40, 1, 40), &config.shape));
    config.position = vec(0, -0.5, 0);
    config.diggable = true;
    assert_ok(amble_solid_add(p.s.world, &config, NULL));
    assert_ok(amble_box_define(p.s.defs, vec(2, 4, 40), &config.shape));
    config.position = vec(4, 2, 0);
    config.burrowable = true;
    assert_ok(amble_solid_add(p.s.world, &config, NULL));

    scene_press(&p.s, AMBLE_KEY_X);
    scene_run(&p.s, 25);
    walk_past(&p, 6);
    assert_same(scene_actor(&p.s, p.members[2]).state, AMBLE_STATE_DIG);
    scene_release(&p.s, AMBLE_KEY_X);
    walk_past(&p, 10);
    scene_release(&p.s, AMBLE_KEY_RIGHT);
    assert_kept_up(&p);
    assert_same(scene_actor(&p.s, p.members[2]).flags, AMBLE_GATE_CAN_PAUSE);
    scene_free(&p.s);
}

static amble_id add_embers(party *p, amble_vec3 center, uint32_t hazard) {
    amble_trigger_config config;
    amble_trigger_defaults(&config, sizeof config);
    config.center = center;
    config.extent = vec(4, 0.4, 40);
    config.hazard = hazard;
    amble_id id = 0;
    assert_ok(amble_trigger_add(p->s.world, &config, &id));
    return id;
}

static void switch_leader(party *p) {
    scene_tap(&p->s, AMBLE_KEY_C);
    scene_run(&p->s, 1);
    p->s.hero = scene_seat(&p->s).actor;
}

TEST(each_leader_takes_the_others_past_what_only_it_can_pass) {
    party p = party_on_floor(60);
    add_embers(&p, vec(5, 0, 0), AMBLE_HAZARD_ALWAYS);
    add_embers(&p, vec(18, 0, 0), AMBLE_HAZARD_UNSHIELDED);
    for (int turn = 1; turn <= 2; turn++) {
        switch_leader(&p);
        assert_same(p.s.hero, p.members[turn]);
        scene_press(&p.s, AMBLE_KEY_X);
        scene_run(&p.s, 50);
        walk_past(&p, turn == 1 ? 11.5 : 25);
        scene_release(&p.s, AMBLE_KEY_X);
        scene_release(&p.s, AMBLE_KEY_RIGHT);
        scene_run(&p.s, 90);
    }
    assert_same(scene_count(&p.s, AMBLE_EVENT_HURT) + scene_count(&p.s, AMBLE_EVENT_RESPAWN), 0);
    for (int i = 0; i < 3; i++) assert_between(place_of(&p, i).x, 21, 26);
    scene_free(&p.s);
}

TEST(the_switch_key_moves_each_up_one_place_and_walking_goes_on) {
    party p = party_on_floor(60);
    scene_press(&p.s, AMBLE_KEY_RIGHT);
    for (uint32_t turn = 1; turn <= 3; turn++) {
        scene_run(&p.s, 59);
        switch_leader(&p);
        assert_same(scene_seat(&p.s).focus, p.members[turn % 3]);
        assert_same(scene_event(&p.s, AMBLE_EVENT_LEAD, turn - 1).event.other, p.members[turn - 1]);
        for (uint32_t place = 0; place < 3; place++) {
            amble_actor_info member = scene_actor(&p.s, p.members[(turn + place) % 3]);
            assert_vec_near(member.position, vec(6.5 * turn - gap * place, 0, 0), 0.01);
            assert_same(member.leader, p.s.hero);
            assert_same(member.follower, place < 2 ? p.members[(turn + place + 1) % 3] : 0);
        }
    }
    scene_free(&p.s);
}

TEST(the_leader_is_not_switched_in_the_air_or_under_a_gate) {
    party p = party_on_floor(60);
    hold(&p, AMBLE_KEY_SPACE, 5);
    switch_leader(&p);
    scene_run(&p.s, 60);
    scene_set_flags(&p.s, AMBLE_GATE_EVENT, true);
    switch_leader(&p);
    assert_same(p.s.hero, p.members[0]);
    scene_free(&p.s);
}

TEST(members_walk_through_each_other) {
    party p = party_on_floor(60);
    hold(&p, AMBLE_KEY_LEFT, 60);
    assert_vec_near(place_of(&p, 0), vec(-6.5, 0, 0), 0.001);
    assert_same(scene_count(&p.s, AMBLE_EVENT_ENTER), 0);
    scene_free(&p.s);
}

TEST(one_that_a_door_shuts_out_is_brought_back_and_never_walks_through_it) {
    party p = party_on_floor(60);
    walk_past(&p, 5);
    scene_add_box(&p.s, vec(4.3, 2, 0), vec(0.1, 4, 40), 0);
    while (!scene_count(&p.s, AMBLE_EVENT_RESPAWN)) {
        assert_between(place_of(&p, 1).x, 0, 3.76);
        assert_between(place_of(&p, 0).x, 0, 20);
        scene_run(&p.s, 1);
    }
    scene_release(&p.s, AMBLE_KEY_RIGHT);
    scene_clear_log(&p.s);
    assert_kept_up(&p);
    scene_free(&p.s);
}

TEST(after_a_teleport_or_a_respawn_they_line_up_on_safe_ground) {
    party p = party_at(vec(0, 0, 0), 60);
    scene_add_box(&p.s, vec(0, -0.5, 0), vec(8, 1, 4), 0);
    scene_add_box(&p.s, vec(50, -0.5, 0), vec(2, 1, 12), 0);
    assert_ok(amble_actor_teleport(p.s.world, p.s.hero, vec(50, 0, 0)));
    assert_kept_up(&p);
    assert_between(vec_length(vec_minus(place_of(&p, 2), place_of(&p, 0))), 1.5 * gap,
                   2 * gap + 0.01);

    hold(&p, AMBLE_KEY_RIGHT, 30);
    scene_run(&p.s, 120);
    assert_same(scene_count(&p.s, AMBLE_EVENT_FELL), 1);
    scene_clear_log(&p.s);
    assert_kept_up(&p);
    scene_free(&p.s);
}

TEST(the_line_closes_when_a_member_leaves) {
    party p = party_on_floor(60);
    assert_ok(amble_actor_follow(p.s.world, p.members[1], 0));
    assert_same(scene_hero(&p.s).follower, p.members[2]);
    assert_same(scene_actor(&p.s, p.members[1]).leader, 0);
    assert_ok(amble_actor_follow(p.s.world, p.members[1], p.members[2]));
    assert_ok(amble_remove(p.s.world, p.members[0]));
    assert_same(scene_actor(&p.s, p.members[1]).leader, p.members[2]);
    assert_ok(amble_remove(p.s.world, p.members[1]));
    assert_same(scene_actor(&p.s, p.members[2]).leader, 0);
    assert_status(amble_actor_follow(p.s.world, p.members[2], p.members[2]), AMBLE_ERR_VALUE);
    scene_free(&p.s);
}

static void add_rough_ground(party *p, uint64_t *seed) {
    scene_add_floor(&p->s);
    for (int i = 0; i < 150; i++) {
        double x = random_below(seed, 600) / 10.0 - 30, z = random_below(seed, 600) / 10.0 - 30;
        double height = (1 + random_below(seed, 20)) / 10.0;
        if (fabs(x) + fabs(z) > 7)
            scene_add_box(&p->s, vec(x, height / 2, z), vec(3, height, 2), (float)i);
    }
}

TEST(on_rough_ground_a_random_leader_loses_nobody_and_nobody_sinks) {
    for (uint64_t run = 1; run <= 24; run++) {
        party p = party_at(vec(0, 0, 0), rates[run % 3]);
        uint64_t seed = run;
        check_case("seed %u", (unsigned)run);
        add_rough_ground(&p, &seed);
        amble_filter solids = {sizeof solids, UINT32_MAX, AMBLE_MEET_SOLIDS, 0};
        for (int move = 0; move < 300; move++) {
            amble_vec3 way = vec_turned(vec(1, 0, 0), random_below(&seed, 360));
            if (random_below(&seed, 3) == 0)
                scene_stick(&p.s, move % 7 ? way.x : 0, move % 7 ? way.z : 0);
            if (random_below(&seed, 4) == 0)
                scene_tap(&p.s, move % 5 ? AMBLE_KEY_SPACE : AMBLE_KEY_C);
            scene_run_frames(&p.s, 9);
            for (int i = 0; i < 3; i++) {
                uint32_t count = 0;
                if (!scene_actor(&p.s, p.members[i]).grounded) continue;
                assert_ok(amble_overlap_capsule(p.s.world,
                                                vec_plus(place_of(&p, i), vec(0, 0.01, 0)), 0.49f,
                                                1.98f, &solids, NULL, 0, &count));
                assert_same(count, 0);
            }
        }
        assert_same(scene_count(&p.s, AMBLE_EVENT_RESPAWN), 0);
        scene_free(&p.s);
    }
}

TEST(they_spread_out_when_all_have_landed_on_one_spot) {
    for (size_t r = 0; r < COUNT(rates); r++) {
        party p = party_on_floor(rates[r]);
        scene_tap(&p.s, AMBLE_KEY_SPACE);
        hold(&p, AMBLE_KEY_RIGHT, 27);
        assert_kept_up(&p);
        for (int i = 1; i < 3; i++)
            assert_near(place_of(&p, i - 1).x - place_of(&p, i).x, gap, 0.02);
        hold(&p, AMBLE_KEY_UP, 60);
        assert_kept_up(&p);
        scene_free(&p.s);
    }
}

TEST(they_shove_nobody_along) {
    party p = party_on_floor(60);
    amble_id bystander = scene_add_actor(&p.s, vec(-0.7, 0, 0));
    scene_run(&p.s, 300);
    assert_between(place_of(&p, 0).x, 0, 0.16);
    assert_between(scene_actor(&p.s, bystander).position.x, -0.86, -0.7);
    scene_free(&p.s);
}

TEST(on_a_moving_deck_they_start_standing_and_repeat_a_jump_in_its_time) {
    for (size_t r = 0; r < COUNT(rates); r++) {
        party p = party_at(vec(0, 0, 0), rates[r]);
        const amble_vec3 nodes[] = {{0, -0.25f, 0}, {0, 9, 60}};
        amble_platform_config config =
            scene_platform_config(&p.s, vec(30, 0.5, 30), nodes, NULL, 2);
        config.mode = AMBLE_PLATFORM_LOOP;
        config.speed = 2;
        amble_id ferry = scene_add_platform(&p.s, &config);
        for (int tick = 0; tick < rates[r]; tick++) {
            scene_run(&p.s, 1);
            for (int i = 0; i < 3; i++) assert_same(scene_actor(&p.s, p.members[i]).riding, ferry);
        }
        scene_tap(&p.s, AMBLE_KEY_SPACE);
        scene_press(&p.s, AMBLE_KEY_RIGHT);
        double aloft = 0;
        for (int tick = 0; tick < 2 * rates[r]; tick++) {
            scene_run(&p.s, 1);
            aloft += scene_actor(&p.s, p.members[2]).grounded ? 0 : 60 / rates[r];
            assert_between(place_of(&p, 2).y - scene_platform(&p.s, ferry).position.y, 0.24, 1.5);
        }
        assert_between(aloft, 20, 36);
        scene_free(&p.s);
    }
}

TEST(an_ability_button_that_is_taken_away_gives_no_slash) {
    for (int how = 0; how < 3; how++) {
        party p = party_on_floor(60);
        scene_press(&p.s, AMBLE_KEY_X);
        scene_run(&p.s, 5);
        if (how == 0) assert_ok(amble_seat_release(p.s.world, p.s.seat, AMBLE_DEVICE_ALL));
        if (how == 1) assert_ok(amble_seat_set_typing(p.s.world, p.s.seat, true));
        if (how == 2) assert_ok(amble_seat_set_focus(p.s.world, p.s.seat, 0));
        scene_run(&p.s, 5);
        assert_same(scene_count(&p.s, AMBLE_EVENT_ABILITY_RELEASE), 1);
        assert_same(
            scene_count(&p.s, AMBLE_EVENT_ABILITY_TAP) + scene_count(&p.s, AMBLE_EVENT_SLASH), 0);
        scene_free(&p.s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(they_keep_their_gap_and_turn_where_the_leader_turned),
        RUN(they_jump_the_gaps_and_ledges_that_the_leader_jumped),
        RUN(nobody_waits_in_the_air_when_the_leader_stops_as_it_lands),
        RUN(jumps_on_the_spot_are_no_part_of_the_way),
        RUN(they_get_onto_a_platform_and_ride_it),
        RUN(they_keep_up_with_a_dash),
        RUN(they_burrow_after_a_digger_and_come_up_behind_it),
        RUN(each_leader_takes_the_others_past_what_only_it_can_pass),
        RUN(the_switch_key_moves_each_up_one_place_and_walking_goes_on),
        RUN(the_leader_is_not_switched_in_the_air_or_under_a_gate),
        RUN(members_walk_through_each_other),
        RUN(one_that_a_door_shuts_out_is_brought_back_and_never_walks_through_it),
        RUN(after_a_teleport_or_a_respawn_they_line_up_on_safe_ground),
        RUN(the_line_closes_when_a_member_leaves),
        RUN(on_rough_ground_a_random_leader_loses_nobody_and_nobody_sinks),
        RUN(they_spread_out_when_all_have_landed_on_one_spot),
        RUN(they_shove_nobody_along),
        RUN(on_a_moving_deck_they_start_standing_and_repeat_a_jump_in_its_time),
        RUN(an_ability_button_that_is_taken_away_gives_no_slash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
