#include "player.h"

#include "process.h"
#include "random.h"

#include <math.h>
#include <stdio.h>

static const double frame_seconds = 0.004, gesture_seconds = 0.04;

typedef struct hands {
    bool held[AMBLE_KEY_LIMIT];
    uint64_t random;
    double next_gesture, bearing;
    bool steering;
} hands;

typedef struct sitting {
    player *player;
    amble_game *game;
    amble_client *client;
    hands hands;
} sitting;

static amble_id own_seat(const sitting *self) {
    return amble_seat_find(amble_game_world(self->game), self->player->seat);
}

static void set_key(sitting *self, amble_key key, bool down) {
    if (self->hands.held[key] == down) return;
    self->hands.held[key] = down;
    must((down ? amble_key_down : amble_key_up)(amble_game_world(self->game), own_seat(self), key));
    if (down && key >= AMBLE_KEY_1 && key < AMBLE_KEY_1 + FERRY_HORNS) self->player->horns++;
}

static void set_stick(sitting *self, double x, double y) {
    must(amble_seat_set_stick(amble_game_world(self->game), own_seat(self), (float)x, (float)y));
}

static void make_gesture(sitting *self) {
    static const amble_key moves[] = {AMBLE_KEY_LEFT, AMBLE_KEY_RIGHT, AMBLE_KEY_UP,
                                      AMBLE_KEY_DOWN, AMBLE_KEY_SPACE, FERRY_HELM_KEY};
    hands *both = &self->hands;
    uint32_t choice = random_below(&both->random, 12);
    if (choice == 11) {
        both->steering = !both->steering;
        if (!both->steering) set_stick(self, 0, 0);
        return;
    }
    amble_key key =
        choice < 6 ? moves[choice] : AMBLE_KEY_1 + random_below(&both->random, FERRY_HORNS);
    set_key(self, key, !both->held[key]);
    /* Some taps are over within a tick. */
    if (random_below(&both->random, 3) == 0) set_key(self, key, false);
}

static void obey(sitting *self, player_order order, double now) {
    hands *both = &self->hands;
    if (order == PLAYER_MASH) {
        if (now >= both->next_gesture) {
            both->next_gesture = now + gesture_seconds;
            make_gesture(self);
        }
        both->bearing += 0.02;
        if (both->steering) set_stick(self, cos(both->bearing), sin(both->bearing));
    } else {
        for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
            set_key(self, key, order == PLAYER_HOLD && key == AMBLE_KEY_RIGHT);
        }
        if (both->steering) set_stick(self, 0, 0);
        both->steering = false;
    }
}

static void note_news(sitting *self) {
    player *report = self->player;
    amble_news news;
    while (amble_client_poll(self->client, &news, sizeof news)) {
        if (news.kind == AMBLE_NEWS_JOINED && news.code) report->returns++;
        if (news.kind != AMBLE_NEWS_LEFT) continue;
        snprintf(report->last_departure, sizeof report->last_departure, "%s", news.text);
        report->left[news.code % LEFT_CODES]++;
    }
}

static void note_games(sitting *self) {
    player *report = self->player;
    const amble_game *confirmed = amble_client_confirmed(self->client);
    if (!confirmed) return;
    uint32_t tick = amble_game_tick(confirmed), held = 0;
    if (tick != report->agreed_tick &&
        amble_game_hash(confirmed) == report->host->hashes[tick % HOST_TICKS]) {
        report->agreed_tick = tick;
    }
    const amble_world *world = amble_game_world(self->game);
    for (uint32_t number = 0; number < FERRY_SEATS; number++) {
        held += amble_seat_held(world, amble_seat_find(world, number), NULL, 0);
    }
    report->predicted_held = held;
}

static void note_client(sitting *self) {
    player *report = self->player;
    amble_client_info info;
    must(amble_client_get(self->client, &info, sizeof info));
    if (report->state == AMBLE_CLIENT_PLAYING && info.state != AMBLE_CLIENT_PLAYING) {
        report->interruptions++;
    }
    report->seat = info.seat;
    report->pending = info.pending;
    report->holder = info.holder;
    report->rollbacks = (unsigned)info.rollbacks;
    report->mends = (unsigned)info.mends;
    report->round_trip = info.round_trip;
    report->heap = heap_in_use();
    report->state = info.state;
}

static void play_frame(sitting *self) {
    player *report = self->player;
    double now = process_clock();
    player_order order = report->order;
    bool playing = report->state == AMBLE_CLIENT_PLAYING;
    if (playing) obey(self, order, now);
    for (amble_bool stepped = true; stepped;) {
        if (amble_client_update(self->client, now, &stepped, &report->error) != AMBLE_OK) break;
        uint32_t count = 0;
        const amble_event *events = stepped ? amble_client_events(self->client, &count) : NULL;
        tally_events(&report->events, amble_game_world(self->game), events, count);
        note_news(self);
        /* Only a step hands over the events of the ticks that have been confirmed. */
        if (stepped) note_games(self);
    }
    note_client(self);
    if (playing) report->obeyed = order;
    if (report->state == AMBLE_CLIENT_PLAYING)
        screen_draw(&report->screen, self->client, self->game);
}

void player_run(void *shared) {
    sitting self = {.player = shared, .game = ferry_create()};
    self.hands.random = self.player->seed;
    amble_client_config config;
    amble_client_defaults(&config, sizeof config);
    config.port = self.player->port;
    config.password = self.player->password;
    config.holder_secret = self.player->holder_secret;
    config.timeout = self.player->timeout;
    config.patience = self.player->patience;
    must(amble_client_create(self.game, &config, &self.client, NULL));
    while (process_rest(frame_seconds)) {
        if (self.player->state != AMBLE_CLIENT_OVER) play_frame(&self);
    }
    amble_client_destroy(self.client);
    amble_game_destroy(self.game);
}
