/* Honest players on a bad network. */
#include "lab.h"

#include <stdlib.h>

static weather foul_weather(void) {
    const char *seed = getenv("AMBLE_SEED");
    return (weather){.round_trip = 0.2,
                     .jitter = 0.03,
                     .loss = 0.05,
                     .duplicates = 0.05,
                     .seed = seed ? strtoull(seed, NULL, 10) : 1};
}

static void assert_each_event_came_once(const lab *l) {
    for (uint32_t i = 0; i < l->player_count; i++) {
        const tally *heard = &l->players[i].events, *happened = &l->host.events;
        for (uint32_t n = 0; n < FERRY_SEATS * FERRY_ACTIONS; n++) {
            uint32_t seat = n / FERRY_ACTIONS, action = n % FERRY_ACTIONS;
            check_case("player %u, of seat %u's action %u", i, seat, action);
            assert_same(heard->downs[seat][action], happened->downs[seat][action]);
            assert_same(heard->ups[seat][action], happened->ups[seat][action]);
        }
    }
}

/* Or the test would pass on a network that was not bad at all. */
static void assert_weather_was_felt(const lab *l) {
    const relay *between = &l->relay;
    assert_between((double)between->lost / between->taken, 0.02, 0.08);
    assert_that(between->doubled > 0 && between->overtaken > 0);
    for (uint32_t i = 0; i < l->player_count; i++) {
        check_case("player %u", i);
        assert_that(l->players[i].round_trip > 0.14);
        assert_that(l->players[i].rollbacks > 0);
        assert_that(l->players[i].screen.most_smoothed > 0.1);
    }
}

LAB_TEST(riders_who_mash_keys_agree_in_foul_weather) {
    lab_serve(l);
    lab_start_relay(l, foul_weather());
    lab_seat_players(l, 4);
    lab_mash(l);
    lab_run(l, 240);
    await(l->host.reversals >= 10);
    lab_assert_all_played_on(l);
    assert_each_event_came_once(l);
    assert_weather_was_felt(l);
    assert_same(l->host.joined, 4);
    assert_same(l->host.players, 4);
    lab_finish(l);
}

LAB_TEST(what_was_pressed_in_an_outage_throws_nobody_out) {
    lab_serve(l);
    lab_start_relay(l, foul_weather());
    lab_seat_players(l, 2);
    const player *masher = &l->players[1];
    lab_mash(l);
    l->relay.cut = true;
    lab_run(l, 180);
    l->players[1].order = PLAYER_HOLD;
    await(masher->obeyed == PLAYER_HOLD);
    l->relay.cut = false;
    await(masher->pending == 0 || masher->interruptions > 0);
    lab_run(l, 2);
    assert_same(l->host.held[masher->seat], 1);
    lab_assert_all_played_on(l);
    assert_each_event_came_once(l);
    lab_finish(l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_RUN(riders_who_mash_keys_agree_in_foul_weather),
        LAB_RUN(what_was_pressed_in_an_outage_throws_nobody_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
