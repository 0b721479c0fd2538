/* Clients that try to pass for somebody else. The test's own process is the impostor. */
#include "lab.h"
#include "puppet.h"

#include <string.h>

static void get_challenged(const lab *l, puppet *guest) {
    guest->build_hash = l->host.build_hash;
    guest->is_shy = true;
    puppet_open(guest, l->port);
    await(puppet_update(guest)->is_challenged);
}

static void answer(puppet *guest, amnet_message hello) {
    amnet_send(guest->link, &hello);
    await(puppet_update(guest)->has_state || guest->is_dismissed);
}

LAB_TEST(an_old_answer_is_no_password) {
    l->host.password = "open sesame";
    lab_serve(l);
    puppet honest = {.password = l->host.password}, thief = {0};
    get_challenged(l, &honest);
    amnet_message overheard = puppet_hello(&honest);
    answer(&honest, overheard);
    assert_that(honest.is_seated);

    get_challenged(l, &thief);
    answer(&thief, overheard);
    assert_that(!thief.is_seated && strstr(thief.dismissal, "password is wrong"));
    await(l->host.refused == 1);
    puppet_close(&thief);
    puppet_close(&honest);
    lab_finish(l);
}

LAB_TEST(an_old_answer_makes_no_holder) {
    l->host.holder_secret = "the keys of the kingdom";
    lab_serve(l);
    puppet honest = {.holder_secret = l->host.holder_secret}, thief = {0};
    get_challenged(l, &honest);
    amnet_message overheard = puppet_hello(&honest);
    answer(&honest, overheard);
    assert_that(honest.is_holder);

    get_challenged(l, &thief);
    answer(&thief, overheard);
    assert_that(thief.is_seated && !thief.is_holder);
    await(l->host.holders + l->host.false_holders == 2);
    assert_same(l->host.holders, 1);
    puppet_close(&thief);
    puppet_close(&honest);
    lab_finish(l);
}

LAB_TEST(an_old_answer_takes_no_seat_back) {
    lab_serve(l);
    puppet first = {0}, back = {0}, thief = {0};
    get_challenged(l, &first);
    answer(&first, puppet_hello(&first));
    get_challenged(l, &back);
    back.token = first.token;
    back.seat = first.seat;
    amnet_message overheard = puppet_hello(&back);
    answer(&back, overheard);
    assert_same(back.seat, first.seat);

    get_challenged(l, &thief);
    answer(&thief, overheard);
    assert_that(thief.is_seated && thief.seat != first.seat);
    assert_that(!puppet_update(&back)->is_dismissed);
    puppet_close(&thief);
    puppet_close(&back);
    puppet_close(&first);
    lab_finish(l);
}

LAB_TEST(one_who_claims_a_seat_acts_only_in_their_own) {
    lab_serve(l);
    lab_seat_players(l, 1);
    puppet thief = {0};
    get_challenged(l, &thief);
    thief.seat = 0;
    answer(&thief, puppet_hello(&thief));
    assert_same(thief.seat, 1);

    amnet_send(thief.link,
               &(amnet_message){.type = AMNET_CHAT, .seat = 0, .text = {(const uint8_t *)"me", 2}});
    puppet_give(&thief, (amnet_input){.kind = AMNET_KEY_DOWN, .value = AMBLE_KEY_UP});
    await(puppet_update(&thief)->confirmed == 1 && l->host.last_speaker != AMBLE_EVERYONE);
    lab_run(l, 1);
    assert_same(l->host.last_speaker, 1);
    assert_same(l->host.held[0], 0);
    assert_same(l->host.held[1], 1);
    puppet_give(&thief, (amnet_input){.kind = AMNET_KEY_UP, .value = AMBLE_KEY_UP});
    await(puppet_update(&thief)->confirmed == 2);
    puppet_close(&thief);
    lab_assert_all_played_on(l);
    lab_finish(l);
}

/* Only the server's own items can name a seat, so these are the ways to try. */
LAB_TEST(commands_for_anothers_seat_are_not_obeyed) {
    static const struct {
        const char *name;
        uint32_t message;
        bool is_whole_command;
    } cases[] = {{"a command among inputs", AMNET_INPUT, true},
                 {"a command in a frame", AMNET_FRAME, true},
                 {"a seat's input in a frame", AMNET_FRAME, false}};
    lab_serve(l);
    lab_seat_players(l, 1);
    amble_game *game = ferry_create();
    amble_command press = {.size = AMBLE_COMMAND_SIZE(key),
                           .kind = AMBLE_COMMAND_KEY_DOWN,
                           .target = amble_seat_find(amble_game_world(game), 0),
                           .as.key = AMBLE_KEY_UP};
    amble_game_destroy(game);
    EACH_CASE(i, cases) {
        puppet thief = {0};
        get_challenged(l, &thief);
        answer(&thief, puppet_hello(&thief));
        amnet_buffer body = {0};
        if (cases[i].is_whole_command) {
            amnet_put_command(&body, 0, &press);
        } else {
            amnet_put_seat_input(&body, 0, &(amnet_input){AMNET_KEY_DOWN, AMBLE_KEY_UP, {{0}}});
        }
        amnet_send(thief.link, &(amnet_message){.type = cases[i].message,
                                                .frame = thief.frame,
                                                .body = amnet_span_of(&body)});
        amnet_free(&body);
        await(puppet_update(&thief)->is_dismissed);
        puppet_close(&thief);
        await(l->host.left[AMBLE_LEFT_GARBLED] == i + 1);
    }
    lab_assert_all_played_on(l);
    assert_same(l->host.events.downs[0][AMBLE_ACTION_UP], 0);
    lab_finish(l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_RUN(an_old_answer_is_no_password),
        LAB_RUN(an_old_answer_makes_no_holder),
        LAB_RUN(an_old_answer_takes_no_seat_back),
        LAB_RUN(one_who_claims_a_seat_acts_only_in_their_own),
        LAB_RUN(commands_for_anothers_seat_are_not_obeyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
