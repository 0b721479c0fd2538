/* Keeps the host's game a little ahead of the server's, with the player's inputs in it. */
#include "base/calls.h"
#include "client/client.h"

#include <math.h>

/* Seconds. */
static const double most_ahead = 1.5;     /* of the confirmed game; then it waits */
static const double most_behind = 0.2;    /* of where it should be; then it leaps */
static const double most_lateness = 0.25; /* of the host; then ticks are skipped */
static const double event_slack = 0.35;   /* by which an event may be later than was predicted */

static bool step_game(amble_client *client) {
    amble_error error;
    if (amble_game_step(client->game, &error) != AMBLE_OK) {
        amnet_end(client, error.status, "");
        client->error = error;
        return false;
    }
    /* The hook may have gone through a door, and that world's events are not this step's. */
    if (amble_game_index(client->game) == amble_game_index(client->confirmed))
        amnet_book_predicted(&client->ledger, amble_game_world(client->game), client->frame);
    client->frame++;
    return true;
}

/* From the confirmed frame to `until`, whose inputs are given but which is not stepped. */
static void run_again(amble_client *client, uint64_t until) {
    size_t count, next = 0;
    amnet_timed_input *pending = amnet_pending(client, &count);
    for (client->frame = client->confirmed_frame;;) {
        amble_world *world = amble_game_world(client->game);
        /* One that has missed its frame is expected in the very next. */
        for (; next < count && (pending[next].frame <= client->frame || client->frame == until);
             next++) {
            pending[next].frame = client->frame;
            amnet_apply_input(world, amnet_own_seat(client), &pending[next].input);
        }
        if (client->frame == until || !step_game(client)) return;
    }
}

static void roll_back(amble_client *client, uint64_t until) {
    bool is_elsewhere = amble_game_index(client->game) != amble_game_index(client->confirmed);
    bool is_smoothed = !client->is_cut && !is_elsewhere && until == client->frame;
    if (is_smoothed) {
        amnet_note_places(&client->smoother, amble_game_world(client->game),
                          amnet_own_seat(client));
    } else {
        amnet_drop_offsets(&client->smoother);
    }
    amble_error error;
    if (amble_game_copy(client->game, client->confirmed, &error) != AMBLE_OK) {
        amnet_end(client, error.status, error.cause);
        return;
    }
    amnet_reopen_ledger(&client->ledger);
    run_again(client, until);
    if (is_smoothed) amnet_keep_places(&client->smoother, amble_game_world(client->game));
    amnet_note_stick(client);
    client->rollbacks += client->state == AMBLE_CLIENT_PLAYING;
    client->is_stale = client->is_cut = false;
}

/* Returns the frame that the prediction is to be at, before it steps. */
static uint64_t choose_frame(const amble_client *client, double wanted, double rate) {
    double first = (double)client->confirmed_frame, last = first + floor(most_ahead * rate);
    double frame = (double)client->frame;
    if (client->state != AMBLE_CLIENT_PLAYING || wanted - frame > most_behind * rate)
        frame = ceil(wanted);
    return (uint64_t)fmin(fmax(frame, first), last);
}

bool amnet_predict(amble_client *client) {
    double now = client->port.now, rate = amnet_tick_rate(client->confirmed), wanted;
    bool is_playing = client->state == AMBLE_CLIENT_PLAYING;
    if (!is_playing || fabs(now - client->next_tick) > most_lateness) client->next_tick = now;
    bool is_paced = amnet_frame_to_predict(&client->session.pace, rate, client->next_tick, &wanted);
    if (!client->session.has_state || (!is_paced && !is_playing)) {
        client->tick_length = 0;
        client->next_tick = now + 1 / rate;
        return false;
    }
    if (!is_paced) wanted = (double)client->frame;
    uint64_t frame = choose_frame(client, wanted, rate);
    if (client->is_stale || frame != client->frame) roll_back(client, frame);
    amnet_write_off(&client->ledger,
                    (uint64_t)fmax((double)client->confirmed_frame - event_slack * rate, 0));
    if (client->state == AMBLE_CLIENT_OVER) return false;
    if (!is_playing) {
        client->state = AMBLE_CLIENT_PLAYING;
        client->error = (amble_error){0};
        /* What happened before it came is no news. */
        if (!client->has_played) amnet_clear(&client->ledger.events);
        client->has_played = true;
        return false; /* so that the host can give the first tick its input */
    }
    if (now < client->next_tick) return false;

    bool is_waiting = (double)(frame - client->confirmed_frame + 1) > most_ahead * rate;
    double length = amnet_tick_length(wanted - (double)frame) / rate;
    client->next_tick += length;
    client->tick_length = is_waiting ? 0 : length;
    if (is_waiting) return false;
    amnet_settle_stick(client);
    bool has_stepped = step_game(client);
    amnet_note_stick(client);
    return has_stepped;
}
