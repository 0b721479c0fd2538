/* Processes that end or stop without a word. */
#include "lab.h"

#include <signal.h>
#include <string.h>

static const float short_timeout = 3;

static void assert_each_holds(lab *l, const player *one, const player *other, uint32_t count) {
    lab_run(l, 2);
    assert_same(l->host.held[one->seat], count);
    assert_same(l->host.held[other->seat], count);
}

LAB_TEST(the_killed_and_the_frozen_let_go_of_their_keys) {
    l->host.timeout = short_timeout;
    lab_serve(l);
    lab_seat_players(l, 4);
    lab_mash(l);
    player *victim = &l->players[2], *sleeper = &l->players[3];
    victim->order = sleeper->order = PLAYER_HOLD;
    await(victim->obeyed == PLAYER_HOLD && victim->pending == 0);
    await(sleeper->obeyed == PLAYER_HOLD && sleeper->pending == 0);
    assert_each_holds(l, victim, sleeper, 1);

    lab_kill_player(l, 2);
    kill(l->player_processes[3], SIGSTOP);
    await(l->host.left[AMBLE_LEFT_LOST] == 2);
    assert_each_holds(l, victim, sleeper, 0);
    for (uint32_t i = 0; i < 2; i++) {
        await(l->players[i].left[AMBLE_LEFT_LOST] == 2);
        assert_that(strstr(l->players[i].last_departure, "stopped answering"));
    }

    uint32_t seat = sleeper->seat;
    kill(l->player_processes[3], SIGCONT);
    await(sleeper->returns == 1 && l->players[0].returns == 1);
    await(l->host.held[seat] == 1 && sleeper->state == AMBLE_CLIENT_PLAYING);
    assert_same(sleeper->seat, seat);
    assert_same(sleeper->interruptions, 1);
    sleeper->interruptions = 0;
    lab_assert_all_played_on(l);
    assert_same(l->host.players, 3);
    lab_finish(l);
}

LAB_TEST(players_say_that_a_killed_server_is_gone) {
    lab_serve(l);
    for (uint32_t i = 0; i < 2; i++) {
        l->players[i].timeout = short_timeout;
        l->players[i].patience = (float)i;
    }
    lab_seat_players(l, 2);
    lab_mash(l);
    lab_run(l, 30);
    lab_kill_host(l);
    for (uint32_t i = 0; i < 2; i++) {
        const player *p = &l->players[i];
        check_case("with a patience of %u", i);
        await(p->state == AMBLE_CLIENT_OVER);
        assert_status(p->error.status, AMBLE_ERR_NETWORK);
        assert_that(strstr(p->error.cause, "the server stopped answering"));
    }
    lab_finish(l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_RUN(the_killed_and_the_frozen_let_go_of_their_keys),
        LAB_RUN(players_say_that_a_killed_server_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
