/* What a player sees and hears. */
#include "party.h"
#include "random.h"

#include <math.h>

enum { MOST_THINGS = 16 };

static void mash(const member *m, uint64_t *seed) {
    static const amble_key keys[] = {AMBLE_KEY_W, AMBLE_KEY_A, AMBLE_KEY_S, AMBLE_KEY_D,
                                     AMBLE_KEY_SPACE};
    amble_key key = keys[random_below(seed, COUNT(keys))];
    uint32_t luck = random_below(seed, 12);
    if (luck == 0 || luck == 1) press(m, key);
    if (luck == 1 || luck == 2) release(m, key);
}

static void let_go(const member *m) {
    assert_ok(amble_seat_release(amble_game_world(m->game), seat_in(m->game, info_of(m).seat),
                                 AMBLE_DEVICE_ALL));
}

static amble_view_thing drawn_at(const member *m, amble_id id, float fraction) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.fraction = fraction;
    config.seat = seat_in(m->game, info_of(m).seat);
    amble_view view;
    amble_view_thing things[MOST_THINGS];
    assert_ok(amble_view_get(amble_game_world(m->game), &config, &view, sizeof view, things,
                             sizeof things[0], MOST_THINGS));
    assert_ok(amble_client_smooth(m->client, &view, sizeof view, things, sizeof things[0],
                                  view.thing_count));
    for (uint32_t i = 0; i < view.thing_count; i++) {
        if (things[i].id == id) return things[i];
    }
    fail_with("it is not drawn");
}

static amble_view_thing drawn(const member *m, amble_id id) {
    return drawn_at(m, id, 1);
}

PARTY_TEST(a_key_answers_in_the_same_tick) {
    p->quality = BAD_LINE;
    member *m = party_join(p);
    party_run(p, 60);
    press(m, AMBLE_KEY_SPACE);
    release(m, AMBLE_KEY_SPACE);
    uint32_t tick = amble_game_tick(m->game);
    party_await(p, amble_game_tick(m->game) != tick);
    assert_same(m->heard.events[AMBLE_EVENT_JUMP], 1);
    assert_same(p->heard.events[AMBLE_EVENT_JUMP], 0);
    party_agree(p);
    assert_same(p->heard.events[AMBLE_EVENT_JUMP], 1);
    assert_same(m->heard.events[AMBLE_EVENT_JUMP], 1);
}

/* Returns how many rollbacks 20 seconds of busy play alone took. */
static uint64_t play_alone(party *p, member *m) {
    party_run(p, 180);
    uint64_t seed = 1, before = info_of(m).rollbacks;
    for (int tick = 0; tick < 1200; tick++) {
        mash(m, &seed);
        push_stick(m, sin(tick / 17.0), cos(tick / 23.0));
        party_run(p, 1);
    }
    party_agree(p);
    return info_of(m).rollbacks - before;
}

PARTY_TEST(on_a_steady_line_the_prediction_is_never_wrong) {
    p->quality.round_trip = 0.2;
    member *m = party_join(p);
    assert_same(play_alone(p, m), 0);
    assert_between(info_of(m).ahead, 12, 18);
}

PARTY_TEST(on_a_bad_line_it_seldom_is) {
    p->quality = BAD_LINE;
    assert_between((double)play_alone(p, party_join(p)), 0, 10); /* of about 600 inputs */
}

PARTY_TEST(a_bad_line_does_not_hold_up_what_others_do) {
    p->quality = BAD_LINE;
    member *m = party_join(p);
    party_run(p, 180);
    for (int tick = 0; tick < 1200; tick++) {
        party_run(p, 1);
        assert_between(info_of(m).ahead, 10, 24);
    }
}

PARTY_TEST(frames_too_large_to_echo_are_seldom_held_up_for_a_second) {
    enum { TICKS = 3600 };
    p->quality = BAD_LINE;
    member *m = party_join(p);
    party_run(p, 180);
    uint32_t held_up = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        uint8_t bytes[200];
        memset(bytes, tick % 255 + 1, sizeof bytes);
        assert_ok(amble_data_write(amble_game_world(p->game), 0, bytes, sizeof bytes));
        party_run(p, 1);
        held_up += info_of(m).ahead >= 60;
    }
    assert_between(held_up, 0, TICKS * 0.05);
    party_agree(p);
}

PARTY_TEST(each_press_is_heard_once_on_every_screen) {
    p->quality = BAD_LINE;
    for (int i = 0; i < 3; i++) party_join(p);
    party_run(p, 60);
    uint64_t seed = 2;
    for (int tick = 0; tick < 1200; tick++) {
        for (int i = 0; i < 3; i++) mash(&p->members[i], &seed);
        p->members[0].line.is_cut = tick % 300 > 250 && tick < 1000; /* so its inputs come late */
        party_run(p, 1);
    }
    for (int i = 0; i < 3; i++) let_go(&p->members[i]);
    party_agree(p);
    assert_between(p->heard.events[AMBLE_EVENT_ACTION_DOWN], 200, 600);
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t *events = p->members[i].heard.events;
        assert_same(events[AMBLE_EVENT_ACTION_DOWN], p->heard.events[AMBLE_EVENT_ACTION_DOWN]);
        assert_same(events[AMBLE_EVENT_ACTION_UP], p->heard.events[AMBLE_EVENT_ACTION_DOWN]);
        assert_near(events[AMBLE_EVENT_JUMP], p->heard.events[AMBLE_EVENT_JUMP], 4);
        assert_same(seat_info_in(p->game, i).held_count, 0);
        assert_same(info_of(&p->members[i]).mends, 0);
    }
}

PARTY_TEST(an_event_that_never_happened_does_not_silence_a_later_one) {
    p->quality.round_trip = 0.2;
    member *m = party_join(p);
    amble_world *world = amble_game_world(p->game);
    amble_id actor = seat_info_in(p->game, 0).actor;
    assert_ok(amble_actor_set_flags(world, actor, AMBLE_GATE_LOCK_KEYS, true));
    press(m, AMBLE_KEY_SPACE);
    let_go(m);
    party_run(p, 20);
    assert_ok(amble_actor_set_flags(world, actor, AMBLE_GATE_LOCK_KEYS, false));
    party_run(p, 120);
    assert_same(m->heard.events[AMBLE_EVENT_JUMP], 1);
    assert_same(p->heard.events[AMBLE_EVENT_JUMP], 0);
    press(m, AMBLE_KEY_SPACE);
    party_agree(p);
    assert_same(m->heard.events[AMBLE_EVENT_JUMP], 2);
}

PARTY_TEST(any_other_change_is_undone) {
    member *m = party_join(p);
    party_join(p);
    amble_world *world = amble_game_world(m->game);
    assert_ok(amble_actor_teleport(world, seat_info_in(m->game, 0).actor, vec(9, 0, 9)));
    assert_ok(amble_key_down(world, seat_in(m->game, 1), AMBLE_KEY_UP));
    party_run(p, 1);
    assert_vec_near(actor_in(m->game, 0).position, vec(0, 0, 0), 0.01);
    party_agree(p);
    assert_same(seat_info_in(m->game, 1).held_count + seat_info_in(p->game, 1).held_count, 0);
}

PARTY_TEST(a_correction_is_eased_in) {
    p->quality.round_trip = 0.2;
    member *watcher = party_join(p), *m = party_join(p);
    party_run(p, 120);
    amble_id actor = seat_info_in(p->game, 1).actor;
    double longest_leap = 0, longest_drawn = 0;
    for (int tick = 0; tick < 180; tick++) {
        if (tick == 0) press(m, AMBLE_KEY_RIGHT);
        if (tick == 60) release(m, AMBLE_KEY_RIGHT);
        double was = actor_in(watcher->game, 1).position.x,
               was_drawn = drawn(watcher, actor).foot.x;
        party_run(p, 1);
        longest_leap = fmax(longest_leap, fabs(actor_in(watcher->game, 1).position.x - was));
        longest_drawn = fmax(longest_drawn, fabs(drawn(watcher, actor).foot.x - was_drawn));
    }
    assert_between(longest_leap, 0.8, 2);
    assert_between(longest_drawn, 0, longest_leap / 3);
    assert_vec_near(drawn(watcher, actor).position, actor_in(p->game, 1).position, 0.0001);
}

static amble_vec3 place_on_deck(const member *m, uint32_t seat, amble_id lift, float fraction) {
    amble_view_thing deck = drawn_at(m, lift, fraction);
    amble_view_thing rider = drawn_at(m, seat_info_in(m->game, seat).actor, fraction);
    return vec_turned(vec_minus(rider.foot, deck.position), -deck.yaw);
}

PARTY_TEST(riders_are_drawn_on_a_deck_that_is_corrected) {
    p->quality = BAD_LINE;
    member *idle = party_join(p), *busy = party_join(p);
    amble_world *world = amble_game_world(p->game);
    amble_id lift = amble_next(world, AMBLE_KIND_PLATFORM, 0);
    for (uint32_t seat = 0; seat < 2; seat++) {
        assert_ok(amble_actor_teleport(world, seat_info_in(p->game, seat).actor,
                                       vec_plus(YARD_LIFT, vec(seat ? -3 : 4, 1, 0))));
    }
    party_run(p, 120);
    amble_vec3 start = place_on_deck(idle, 0, lift, 1);
    double most_eased = 0;
    for (int tick = 0; tick < 900; tick++) {
        if (tick % 100 == 0 || tick % 100 == 70) press(busy, AMBLE_KEY_X);
        if (tick % 55 == 0) press(busy, AMBLE_KEY_SPACE);
        if (tick % 5 == 4) let_go(busy);
        party_run(p, 1);
        for (member *m = idle; m <= busy; m++) {
            assert_vec_near(place_on_deck(m, 0, lift, 0.1f), start, 0.01);
            if (actor_in(m->game, 1).riding)
                assert_near(place_on_deck(m, 1, lift, 1).y, start.y, 0.01);
        }
        amble_vec3 real;
        assert_ok(amble_position_of(amble_game_world(idle->game), lift, &real));
        most_eased = fmax(most_eased, vec_length(vec_minus(drawn(idle, lift).position, real)));
    }
    assert_between(most_eased, 1, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PARTY_RUN(a_key_answers_in_the_same_tick),
        PARTY_RUN(on_a_steady_line_the_prediction_is_never_wrong),
        PARTY_RUN(on_a_bad_line_it_seldom_is),
        PARTY_RUN(a_bad_line_does_not_hold_up_what_others_do),
        PARTY_RUN(frames_too_large_to_echo_are_seldom_held_up_for_a_second),
        PARTY_RUN(each_press_is_heard_once_on_every_screen),
        PARTY_RUN(an_event_that_never_happened_does_not_silence_a_later_one),
        PARTY_RUN(any_other_change_is_undone),
        PARTY_RUN(a_correction_is_eased_in),
        PARTY_RUN(riders_are_drawn_on_a_deck_that_is_corrected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
