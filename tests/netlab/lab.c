#include "lab.h"

static const double longest_wait = 60;

int lab_open(void **fixture) {
    lab *l = shared_allocate(sizeof *l);
    l->host.timeout = LAB_NEVER;
    for (uint32_t i = 0; i < FERRY_SEATS; i++) {
        l->players[i].timeout = l->players[i].patience = LAB_NEVER;
        l->players[i].host = &l->host;
        l->players[i].seed = i;
    }
    *fixture = l;
    return check_forget_case(fixture);
}

int lab_close(void **fixture) {
    lab *l = *fixture;
    for (uint32_t i = 0; i < l->helper_count; i++) process_kill(l->helpers[i]);
    for (uint32_t i = 0; i < l->player_count; i++) lab_kill_player(l, i);
    lab_kill_host(l);
    shared_release(l, sizeof *l);
    return 0;
}

void lab_wait(double began, const char *condition, const char *file, int line) {
    if (process_any_died()) check_fail(file, line, "a process died before %s", condition);
    if (process_clock() - began > longest_wait) check_fail(file, line, "never %s", condition);
    process_rest(0.005);
}

void lab_serve(lab *l) {
    l->host_process = process_start(host_run, &l->host);
    await(l->host.port != 0);
    l->port = l->host.port;
}

pid_t lab_start_helper(lab *l, void (*work)(void *shared), void *shared) {
    assert_that(l->helper_count < LAB_HELPERS);
    pid_t started = process_start(work, shared);
    l->helpers[l->helper_count++] = started;
    return started;
}

void lab_start_relay(lab *l, weather sky) {
    l->relay.weather = sky;
    l->relay.server_port = l->host.port;
    lab_start_helper(l, relay_run, &l->relay);
    await(l->relay.port != 0);
    l->port = l->relay.port;
}

player *lab_next_player(lab *l) {
    assert_that(l->player_count < FERRY_SEATS);
    return &l->players[l->player_count];
}

player *lab_start_player(lab *l) {
    player *next = lab_next_player(l);
    next->port = l->port;
    pid_t started = process_start(player_run, next);
    l->player_processes[l->player_count++] = started;
    return next;
}

void lab_seat_players(lab *l, uint32_t count) {
    uint32_t first = l->player_count;
    for (uint32_t i = 0; i < count; i++) {
        const player *started = lab_start_player(l);
        if (l->player_count == 1) await(started->state != AMBLE_CLIENT_JOINING);
    }
    for (const player *p = &l->players[first]; p < &l->players[l->player_count]; p++) {
        await(p->state != AMBLE_CLIENT_JOINING);
        if (p->state != AMBLE_CLIENT_PLAYING)
            fail_with("a player is not let in: %s", p->error.cause);
    }
}

void lab_kill_host(lab *l) {
    process_kill(l->host_process);
    l->host_process = 0;
}

void lab_kill_player(lab *l, uint32_t index) {
    process_kill(l->player_processes[index]);
    l->player_processes[index] = 0;
}

void lab_mash(lab *l) {
    for (uint32_t i = 1; i < l->player_count; i++) {
        l->players[i].order = PLAYER_MASH;
        await(l->players[i].obeyed == PLAYER_MASH);
    }
}

void lab_run(lab *l, uint32_t ticks) {
    uint32_t end = l->host.tick + ticks;
    await(l->host.tick >= end);
}

double lab_settled_heap(lab *l, const atomic_size_t *heap) {
    size_t least = SIZE_MAX;
    for (int i = 0; i < 8; i++) {
        lab_run(l, 1);
        size_t now = *heap;
        if (now < least) least = now;
    }
    return (double)least;
}

static uint32_t horns_heard(const tally *events, uint32_t seat) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < FERRY_HORNS; i++) {
        count += events->downs[seat][ferry_action_index(AMBLE_ACTION_HOST + i)];
    }
    return count;
}

static void assert_played_on(const lab *l, const player *p, uint32_t quiet_tick) {
    await(p->agreed_tick > quiet_tick || p->interruptions > 0 || p->mends > 0);
    assert_same(p->interruptions, 0);
    assert_same(p->mends, 0);
    assert_same(l->host.held[p->seat], 0);
    assert_same(p->predicted_held, 0);
    assert_same(horns_heard(&l->host.events, p->seat), p->horns);
    assert_that(p->screen.riders_drawn > 0);
    assert_between(p->screen.worst_gap, 0, 0.01);
    assert_between(p->screen.worst_slip, 0, 0.01);
}

void lab_assert_all_played_on(lab *l) {
    for (uint32_t i = 0; i < l->player_count; i++) l->players[i].order = PLAYER_REST;
    for (uint32_t i = 0; i < l->player_count; i++) {
        const player *p = &l->players[i];
        if (!l->player_processes[i]) continue;
        await((p->obeyed == PLAYER_REST && p->pending == 0) || p->interruptions > 0);
    }
    uint32_t quiet_tick = l->host.tick + 1;
    for (uint32_t i = 0; i < l->player_count; i++) {
        check_case("player %u", i);
        if (l->player_processes[i]) assert_played_on(l, &l->players[i], quiet_tick);
    }
    check_forget_case(NULL);
}

static void finish(pid_t *process) {
    bool ended_well = process_finish(*process);
    *process = 0;
    assert_that(ended_well);
}

void lab_finish(lab *l) {
    for (uint32_t i = 0; i < l->player_count; i++) finish(&l->player_processes[i]);
    for (uint32_t i = 0; i < l->helper_count; i++) finish(&l->helpers[i]);
    finish(&l->host_process);
}
