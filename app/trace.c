#include "trace.h"

#include "json_text.h"

#include <stdio.h>

static void put_flags(uint32_t flags) {
    const char *comma = "";
    fputs(", \"flags\": [", stdout);
    for (uint32_t flag = 1; flag; flag <<= 1) {
        if (!(flags & flag)) continue;
        put_string(comma, amble_flag_name(flag));
        comma = ", ";
    }
    putchar(']');
}

static void put_actor(const session *game, amble_id id) {
    amble_actor_info actor;
    amble_actor_get(game->world, id, &actor, sizeof actor);
    put_string("", label_of(&game->names, id));
    put_vector(": {\"position\": ", actor.position);
    put_vector(", \"velocity\": ", actor.velocity);
    put_vector(", \"heading\": ", actor.heading);
    put_bool(", \"grounded\": ", actor.grounded);
    put_bool(", \"hit_wall\": ", actor.hit_wall);
    put_string(", \"riding\": ", label_of(&game->names, actor.riding));
    put_bool(", \"facing_right\": ", actor.facing_right);
    put_bool(", \"true_facing_right\": ", actor.true_facing_right);
    put_bool(", \"back_view\": ", actor.back_view);
    put_number(", \"idle_time\": ", actor.idle_time);
    put_number(", \"move_time\": ", actor.move_time);
    put_string(", \"state\": ", amble_state_name(game->defs, actor.state));
    put_whole(", \"direction\": ", actor.direction);
    put_whole(", \"frame\": ", actor.frame);
    put_flags(actor.flags);
    putchar('}');
}

static void put_platform(const session *game, amble_id id) {
    amble_platform_info platform;
    amble_platform_get(game->world, id, &platform, sizeof platform);
    put_string("", label_of(&game->names, id));
    put_vector(": {\"position\": ", platform.position);
    put_number(", \"yaw\": ", platform.yaw);
    put_bool(", \"on\": ", platform.on);
    put_whole(", \"node\": ", platform.node);
    put_bool(", \"travelling\": ", platform.travelling);
    putchar('}');
}

static void put_seat(const session *game, amble_id id) {
    amble_seat_info seat;
    amble_seat_get(game->world, id, &seat, sizeof seat);
    put_whole("\"", seat.number);
    put_string("\": {\"focus\": ", label_of(&game->names, seat.focus));
    fputs(", \"held\": {", stdout);
    amble_held_key held[AMBLE_KEY_LIMIT];
    uint32_t count = amble_seat_held(game->world, id, held, AMBLE_KEY_LIMIT);
    for (uint32_t i = 0; i < count; i++) {
        put_string(i ? ", " : "", amble_key_name(held[i].key));
        put_whole(": ", held[i].tick);
    }
    put_number("}, \"camera_yaw\": ", seat.camera_yaw);
    put_number(", \"camera_speed\": ", seat.camera_speed);
    put_vector(", \"camera_lead\": ", seat.camera_lead);
    putchar('}');
}

static void put_all(const session *game, const char *key, uint32_t kind,
                    void (*put)(const session *game, amble_id id)) {
    const char *comma = "";
    printf(", \"%s\": {", key);
    for (amble_id id = 0; (id = amble_next(game->world, kind, id)) != 0; comma = ", ") {
        fputs(comma, stdout);
        put(game, id);
    }
    putchar('}');
}

/* Names a party to an event, under the key for its kind. */
static void put_party(const session *game, amble_id id) {
    amble_seat_info seat;
    uint32_t kind = amble_id_kind(id);
    if (kind == AMBLE_KIND_ACTOR) put_string(", \"actor\": ", label_of(&game->names, id));
    if (kind == AMBLE_KIND_PLATFORM) put_string(", \"platform\": ", label_of(&game->names, id));
    if (kind == AMBLE_KIND_SEAT &&
        amble_seat_get(game->world, id, &seat, sizeof seat) == AMBLE_OK) {
        put_whole(", \"seat\": ", seat.number);
    }
}

static void put_event(const session *game, const amble_event *event) {
    put_string("{\"type\": ", amble_event_name(event->kind));
    put_party(game, event->subject);
    if (amble_id_kind(event->other) != amble_id_kind(event->subject)) put_party(game, event->other);
    if (event->kind == AMBLE_EVENT_ACTION_DOWN || event->kind == AMBLE_EVENT_ACTION_UP) {
        put_string(", \"action\": ", amble_action_name(event->code));
    } else if (event->kind == AMBLE_EVENT_SONAR) {
        put_number(", \"volume\": ", event->value);
        put_number(", \"length\": ", event->length);
    } else if (event->kind == AMBLE_EVENT_LAND) {
        put_number(", \"speed\": ", event->value);
    }
    putchar('}');
}

void trace_print_tick(const session *game) {
    put_whole("{\"tick\": ", amble_world_tick(game->world));
    put_all(game, "actors", AMBLE_KIND_ACTOR, put_actor);
    put_all(game, "platforms", AMBLE_KIND_PLATFORM, put_platform);
    put_all(game, "seats", AMBLE_KIND_SEAT, put_seat);
    fputs(", \"events\": [", stdout);
    uint32_t count;
    const amble_event *events = amble_world_events(game->world, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (i) fputs(", ", stdout);
        put_event(game, &events[i]);
    }
    puts("]}");
}
