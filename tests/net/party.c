#include "party.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int party_open(void **fixture) {
    party *p = *fixture = calloc(1, sizeof *p);
    if (!p) return -1;
    p->now = 1000;
    p->level = "yard";
    p->game = yard_create(p->level);
    amble_server_defaults(&p->config, sizeof p->config);
    p->config.port = 0;
    amble_client_defaults(&p->visiting, sizeof p->visiting);
    return check_forget_case(fixture);
}

int party_close(void **fixture) {
    party *p = *fixture;
    for (member *m = p->members; m < p->members + p->member_count; m++) {
        amble_client_destroy(m->client);
        amble_game_destroy(m->game);
        line_close(&m->line);
    }
    for (uint32_t i = 0; i < p->stranger_count; i++) amnet_close_port(&p->strangers[i].port);
    amble_server_destroy(p->server);
    amble_game_destroy(p->game);
    free(p);
    return 0;
}

void party_serve(party *p) {
    if (!p->server) assert_ok(amble_server_create(p->game, &p->config, &p->server, NULL));
}

member *party_invite(party *p) {
    party_serve(p);
    assert_that(p->member_count < MOST_MEMBERS);
    member *m = &p->members[p->member_count++];
    m->game = yard_create(p->level);
    m->line = (line){.quality = p->quality, .seed = p->member_count};
    line_open(&m->line, server_info(p).port);
    p->visiting.port = m->line.port;
    assert_ok(amble_client_create(m->game, &p->visiting, &m->client, NULL));
    return m;
}

member *party_join(party *p) {
    member *m = party_invite(p);
    party_await(p, info_of(m).state != AMBLE_CLIENT_JOINING);
    if (m->error.status) fail_with("not let in: %s", m->error.cause);
    return m;
}

stranger *party_knock(party *p, uint32_t greeting) {
    party_serve(p);
    assert_that(p->stranger_count < MOST_STRANGERS);
    stranger *s = &p->strangers[p->stranger_count++];
    stranger_open(s, server_info(p).port, greeting);
    party_await(p, s->is_challenged || s->refusal);
    return s;
}

stranger *party_intrude(party *p) {
    stranger *s = party_knock(p, AMNET_GREETING);
    amnet_message hello = hello_for(p->game);
    amnet_send(s->link, &hello);
    party_await(p, s->states);
    return s;
}

static void note_news(heard *all, const amble_news *news) {
    assert_that(news->kind < NEWS_KINDS && news->name && news->text && news->address);
    heard_news *last = &all->news[news->kind];
    last->count++;
    last->code = news->code;
    last->seat = news->seat;
    last->size = news->size;
    snprintf(last->name, sizeof last->name, "%s", news->name);
    snprintf(last->text, sizeof last->text, "%s", news->text);
    memcpy(last->bytes, news->bytes, news->size);
}

static void note_events(heard *all, const amble_event *events, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) all->events[events[i].kind]++;
}

/* ENet's resends go by a clock that runs on by itself, so that is set back before each use. */
static double wind(const party *p) {
    enet_time_set((enet_uint32)(p->now * 1000));
    return p->now;
}

static void update_server(party *p) {
    for (amble_bool stepped = true; stepped;) {
        assert_ok(amble_server_update(p->server, wind(p) - p->server_delay, &stepped, NULL));
        if (!stepped) break;
        uint32_t count;
        const amble_event *events = amble_world_events(amble_game_world(p->game), &count);
        note_events(&p->heard, events, count);
        p->hashes[amble_game_tick(p->game) % REMEMBERED_TICKS] = amble_game_hash(p->game);
    }
    for (amble_news news; amble_server_poll(p->server, &news, sizeof news);)
        note_news(&p->heard, &news);
}

static void update_member(member *m, double now) {
    for (amble_bool stepped = true; stepped;) {
        amble_client_update(m->client, now, &stepped, &m->error);
        uint32_t count;
        const amble_event *events = amble_client_events(m->client, &count);
        note_events(&m->heard, events, count);
    }
    for (amble_news news; amble_client_poll(m->client, &news, sizeof news);)
        note_news(&m->heard, &news);
}

void party_run(party *p, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        p->now += 1 / 60.0 + 1e-9;
        for (member *m = p->members; m < p->members + p->member_count; m++) {
            line_carry(&m->line, p->now);
            if (m->client && !m->is_frozen) update_member(m, wind(p));
            line_carry(&m->line, p->now);
        }
        for (uint32_t i = 0; i < p->stranger_count; i++) stranger_update(&p->strangers[i], wind(p));
        if (p->server) update_server(p);
    }
}

static bool is_active(const member *m) {
    return m->client && !m->is_frozen && !m->line.is_cut && !m->error.status;
}

void party_agree(party *p) {
    for (member *m = p->members; m < p->members + p->member_count; m++) {
        if (is_active(m)) party_await(p, info_of(m).pending == 0);
    }
    party_run(p, 30);
    uint32_t tick = amble_game_tick(p->game);
    for (member *m = p->members; m < p->members + p->member_count; m++) {
        if (!is_active(m)) continue;
        const amble_game *confirmed = amble_client_confirmed(m->client);
        party_await(p, amble_game_tick(confirmed) >= tick &&
                           amble_game_tick(confirmed) <= amble_game_tick(p->game));
        assert_same(amble_game_hash(confirmed),
                    p->hashes[amble_game_tick(confirmed) % REMEMBERED_TICKS]);
    }
}

amble_server_info server_info(const party *p) {
    amble_server_info info;
    assert_ok(amble_server_get(p->server, &info, sizeof info));
    return info;
}

amble_client_info info_of(const member *m) {
    amble_client_info info;
    assert_ok(amble_client_get(m->client, &info, sizeof info));
    return info;
}

void press(const member *m, amble_key key) {
    assert_ok(amble_key_down(amble_game_world(m->game), seat_in(m->game, info_of(m).seat), key));
}

void release(const member *m, amble_key key) {
    assert_ok(amble_key_up(amble_game_world(m->game), seat_in(m->game, info_of(m).seat), key));
}

void push_stick(const member *m, double x, double y) {
    assert_ok(amble_seat_set_stick(amble_game_world(m->game), seat_in(m->game, info_of(m).seat),
                                   (float)x, (float)y));
}
