#include "tools.h"

#include "input/own_keys.h"
#include "render/vector.h"

#define REACH 500.0f
#define HURRY 4.0f

static handler_kind kind_of(const tools *t) {
    return t->flying ? HANDLER_FREE_CAMERA : HANDLER_TOOLS;
}

static void hold(tools *t, bool flying) {
    const player *p = t->subject.player;
    t->flying = flying;
    if (!t->players->online) {
        amble_seat_set_holder(p->world, p->seat, handler_in(p->world, kind_of(t)));
    } else if (flying) {
        amble_seat_release(p->world, p->seat, AMBLE_DEVICE_KEYBOARD);
    }
    if (flying) flight_start(&t->flight, p);
}

void tools_open(tools *t, const player *holder) {
    t->subject.player = holder;
    if (!t->used) t->subject.overlay = AMBLE_DEBUG_ALL;
    t->used = true;
    t->note[0] = '\0';
    hold(t, false);
}

static void pause_players(const tools *t, bool paused) {
    for (uint32_t i = 0; i < t->players->count; i++) {
        const player *p = &t->players->all[i];
        amble_id actor = player_seat(p).actor;
        if (actor) amble_actor_set_flags(p->world, actor, AMBLE_GATE_PAUSE, paused);
    }
}

void tools_stop_time(tools *t, bool stopped) {
    t->stopped = stopped;
    t->stepping = false;
    pause_players(t, stopped);
}

void tools_close(tools *t) {
    if (t->stopped) tools_stop_time(t, false);
    const player *p = t->subject.player;
    if (!t->players->online) amble_seat_set_holder(p->world, p->seat, 0);
    t->subject.player = NULL;
    t->flying = t->rewinding = false;
}

void tools_follow(tools *t) {
    for (size_t i = 0; i < LIST_COUNT; i++) {
        if (t->rows[i] >= list_length(&t->subject, (tool_list)i)) t->rows[i] = 0;
    }
    hold(t, false);
    if (t->stopped) tools_stop_time(t, true);
}

void tools_stay(tools *t) {
    bool flying = t->flying;
    flight camera = t->flight;
    tools_follow(t);
    hold(t, flying);
    t->flight = camera;
}

static void note_outcome(tools *t, amble_status status) {
    t->note[0] = '\0';
    if (status == AMBLE_OK) return;
    amble_error_format(amble_world_error(t->subject.player->world), t->note, sizeof t->note);
}

void tools_pick(tools *t, amble_vec3 from, amble_vec3 direction) {
    const player *p = t->subject.player;
    amble_hit hit;
    amble_vec3 move = vector_add_scaled((amble_vec3){0}, direction, REACH);
    if (amble_cast_ray(p->world, from, move, NULL, &hit, sizeof hit) || !hit.id) return;
    note_outcome(t, amble_id_kind(hit.id) == AMBLE_KIND_ACTOR
                        ? amble_seat_set_focus(p->world, p->seat, hit.id)
                        : amble_actor_teleport(p->world, player_actor(p), hit.point));
}

static void use_list(tools *t, uint32_t action) {
    uint32_t *row = &t->rows[t->list], length = list_length(&t->subject, t->list);
    if (length == 0) return;
    if (action == TOOL_ROW_UP || action == TOOL_ROW_DOWN) {
        *row = (*row + (action == TOOL_ROW_UP ? length - 1 : 1)) % length;
        return;
    }
    int way = (action == TOOL_RAISE) - (action == TOOL_LOWER);
    note_outcome(t, list_change(&t->subject, t->list, *row, way));
}

static void act(tools *t, uint32_t action) {
    /* A holder who left meanwhile would leave everybody paused. */
    if (t->players->online && (action == TOOL_STOP || action == TOOL_STEP)) return;
    if (action == TOOL_FLY) hold(t, !t->flying);
    if (action == TOOL_STOP) tools_stop_time(t, !t->stopped);
    if (action == TOOL_STEP) {
        t->stopped = t->stepping = true;
        pause_players(t, false);
    }
    if (action == TOOL_REWIND) t->rewinding = true;
    if (action == TOOL_RESTART) t->wants_restart = true;
    if (action == TOOL_NEXT_LIST) t->list = (t->list + 1) % LIST_COUNT;
    if (action == TOOL_LAST_LIST) t->list = (t->list + LIST_COUNT - 1) % LIST_COUNT;
    if (action >= TOOL_USE && action <= TOOL_RAISE) use_list(t, action);
    if (action == TOOL_GO) tools_pick(t, t->flight.now.eye, flight_forward(&t->flight));
}

static bool repeats(const tools *t, uint32_t action) {
    bool changes = action == TOOL_LOWER || action == TOOL_RAISE;
    return changes ? t->list == LIST_TUNING
                   : action == TOOL_STEP || action == TOOL_ROW_UP || action == TOOL_ROW_DOWN;
}

static bool is_held(const tools *t, uint32_t action) {
    const player *p = t->subject.player;
    if (t->players->online) return own_keys_held(kind_of(t), p, action);
    return amble_action_held(p->world, p->seat, player_seat(p).holder, action);
}

static float axis(const tools *t, uint32_t more, uint32_t less) {
    return (float)(is_held(t, more) - is_held(t, less));
}

static void fly(tools *t, float seconds) {
    float pace = is_held(t, TOOL_FAST) ? HURRY : 1;
    flight_steering steering = {
        pace * axis(t, TOOL_AHEAD, TOOL_BACK), pace * axis(t, TOOL_RIGHT, TOOL_LEFT),
        pace * axis(t, TOOL_RISE, TOOL_SINK), axis(t, TOOL_TURN_LEFT, TOOL_TURN_RIGHT),
        axis(t, TOOL_LOOK_DOWN, TOOL_LOOK_UP)};
    flight_move(&t->flight, steering, seconds);
}

static void press(tools *t, uint32_t action, double now) {
    repeater_start(&t->repeat, repeats(t, action) ? action : 0, now);
    act(t, action);
}

bool tools_take_key(tools *t, amble_key key, double now) {
    uint32_t action = own_keys_action(kind_of(t), t->subject.player, key);
    if (action) press(t, action, now);
    return action != AMBLE_ACTION_NONE;
}

void tools_pass_time(tools *t, double now, float seconds) {
    if (repeater_due(&t->repeat, is_held(t, t->repeat.action), now)) act(t, t->repeat.action);
    if (t->flying) fly(t, seconds);
}

void tools_tick(tools *t, double now, float seconds) {
    const player *p = t->subject.player;
    if (t->stepping) tools_stop_time(t, true);
    amble_id holder = player_seat(p).holder;
    uint32_t count;
    const amble_event *events = amble_world_events(p->world, &count);
    for (const amble_event *event = events; event < events + count; event++) {
        if (event->kind != AMBLE_EVENT_ACTION_DOWN || event->subject != holder) continue;
        press(t, event->code, now);
    }
    tools_pass_time(t, now, seconds);
}
