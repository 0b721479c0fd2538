#include "throng.h"

#include "full_client.h"
#include "level.h"
#include "must.h"
#include "process.h"
#include "puppet.h"
#include "relay.h"
#include "routine.h"
#include "served.h"

#include <math.h>
#include <sys/resource.h>

enum { UDP_AND_IP_HEADERS = 28, JOINS_A_TICK = 2, SETTLING_SECONDS = 2 };

static const double longest_joining = 120; /* seconds */

/* With the client's own margin, this makes its prediction lead by about 16 ticks. */
static const weather far_away = {.round_trip = 0.19};

typedef struct light_player {
    puppet puppet;
    uint64_t bytes_before, inputs_before; /* the timing began */
} light_player;

typedef struct throng {
    const plan *asked;
    amble_game *level;
    served server;
    struct {
        full_client clients[FULL_CLIENTS]; /* the last is behind the relay */
        relay relay;
    } * shared;
    pid_t clients[FULL_CLIENTS], relay;
    light_player *lights;
    uint32_t light_count, opened, tick;
    double next_tick;
} throng;

static uint64_t wire_bytes(const puppet *light) {
    return light->port.bytes_received + UDP_AND_IP_HEADERS * light->datagrams_received;
}

static void play_light(const throng *self, puppet *light, double now) {
    puppet_listen(light, now);
    amble_command commands[ROUTINE_MOST];
    uint32_t count = light->has_state
                         ? routine_commands(light->seat, self->tick, self->asked->sticks, commands)
                         : 0;
    for (uint32_t i = 0; i < count; i++) {
        amnet_input input;
        if (amnet_input_of(&commands[i], &input)) puppet_give(light, input);
    }
    puppet_speak(light, now);
}

/* False if it cannot go on. */
static bool play_tick(throng *self) {
    double now = process_clock();
    for (uint32_t i = 0; i < self->opened; i++) play_light(self, &self->lights[i].puppet, now);
    served_read(&self->server);
    self->tick++;
    self->next_tick = fmax(self->next_tick, now - 1) + 1.0 / TICK_RATE;
    process_rest(self->next_tick - process_clock());
    return !process_any_died();
}

static bool play_for(throng *self, uint32_t seconds) {
    for (uint32_t end = self->server.load.entries + seconds; self->server.load.entries < end;) {
        if (!play_tick(self)) return false;
    }
    return true;
}

static void start_full_clients(throng *self) {
    relay *between = &self->shared->relay;
    between->weather = far_away;
    between->server_port = self->server.port;
    self->relay = process_start(relay_run, between);
    while (!between->port && !process_any_died()) process_rest(0.01);
    for (int i = 0; i < FULL_CLIENTS; i++) {
        full_client *client = &self->shared->clients[i];
        client->game = self->level;
        client->sticks = self->asked->sticks;
        client->port = i == FULL_CLIENTS - 1 ? between->port : self->server.port;
        self->clients[i] = process_start(full_client_run, client);
    }
}

static uint32_t count_playing(const throng *self) {
    uint32_t count = 0;
    for (int i = 0; i < FULL_CLIENTS; i++) count += self->shared->clients[i].is_playing;
    for (uint32_t i = 0; i < self->opened; i++) count += self->lights[i].puppet.has_state;
    return count;
}

static bool gather(throng *self) {
    start_full_clients(self);
    uint64_t build_hash = amble_game_build_hash(self->level);
    double end = (self->next_tick = process_clock()) + longest_joining;
    while (count_playing(self) < self->asked->players) {
        for (int i = 0; i < JOINS_A_TICK && self->opened < self->light_count; i++) {
            puppet *light = &self->lights[self->opened++].puppet;
            light->build_hash = build_hash;
            puppet_open(light, self->server.port);
        }
        if (!play_tick(self) || process_clock() > end) return false;
    }
    return play_for(self, SETTLING_SECONDS);
}

static void set_timed(throng *self, bool is_timed) {
    for (int i = 0; i < FULL_CLIENTS; i++) self->shared->clients[i].is_timed = is_timed;
}

static void print_figures(const throng *self, server_load before, double lasted) {
    double bytes = 0, most = 0, inputs = 0;
    for (const light_player *light = self->lights; light < self->lights + self->opened; light++) {
        double own = (double)(wire_bytes(&light->puppet) - light->bytes_before);
        bytes += own / self->opened;
        most = fmax(most, own);
        inputs += (double)(light->puppet.confirmed - light->inputs_before) / self->opened;
    }
    const server_load *load = &self->server.load;
    double seconds = load->seconds - before.seconds, ticks = load->ticks - before.ticks;
    double used = load->processor_seconds - before.processor_seconds;
    printf("serving %u players for %.0f s\n", self->asked->players, seconds);
    printf("  inputs a second, of each      %8.1f\n", inputs / lasted);
    printf("  ticks a second                %8.2f   target: %d\n", ticks / seconds, TICK_RATE);
    printf("  share of a core               %8.3f   target: under 0.5\n", used / seconds);
    printf("  ms of processor time a tick   %8.2f\n", used / ticks * 1000);
    printf("  kB/s to each, mean            %8.2f\n", bytes / lasted / 1000);
    printf("  kB/s to each, most            %8.2f   target: under 20\n", most / lasted / 1000);
    printf("  the server's resident MiB     %8.1f\n", self->server.memory_bytes / (1024 * 1024));
}

static bool time_play(throng *self) {
    for (light_player *light = self->lights; light < self->lights + self->opened; light++) {
        light->bytes_before = wire_bytes(&light->puppet);
        light->inputs_before = light->puppet.confirmed;
    }
    server_load before = self->server.load;
    double began = process_clock();
    set_timed(self, true);
    if (!play_for(self, self->asked->seconds)) return false;
    set_timed(self, false);

    print_figures(self, before, process_clock() - began);
    return self->server.load.departures == 0;
}

static bool finish_full_clients(throng *self) {
    bool is_good = true;
    for (int i = 0; i < FULL_CLIENTS; i++) {
        full_client *client = &self->shared->clients[i];
        is_good = process_finish(self->clients[i]) && client->mends == 0 && is_good;
        printf("  full client %d, ms an update   %8.2f   median, at a depth of %.0f ticks\n", i + 1,
               samples_quantile(&client->update_ms, 0.5), samples_quantile(&client->depths, 0.5));
    }
    return process_finish(self->relay) && is_good;
}

/* Each player has a socket, and some systems start with room for fewer. */
static void allow_sockets(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= (rlim_t)2 * MOST_PLAYERS) return;
    files.rlim_cur = (rlim_t)2 * MOST_PLAYERS;
    setrlimit(RLIMIT_NOFILE, &files);
}

bool throng_measure(const plan *asked) {
    allow_sockets();
    throng self = {
        .asked = asked, .level = level_load(), .light_count = asked->players - FULL_CLIENTS};
    self.shared = shared_allocate(sizeof *self.shared);
    self.lights = must_allocate(self.light_count, sizeof *self.lights);
    served_start(&self.server);
    bool is_good = gather(&self) && time_play(&self);
    is_good = finish_full_clients(&self) && is_good;
    is_good = served_stop(&self.server) && is_good;
    if (!is_good)
        puts("  FAILED: a player was lost or diverged, or a process failed; see serve.log");

    for (uint32_t i = 0; i < self.opened; i++) puppet_close(&self.lights[i].puppet);
    free(self.lights);
    shared_release(self.shared, sizeof *self.shared);
    amble_game_destroy(self.level);
    return is_good;
}
