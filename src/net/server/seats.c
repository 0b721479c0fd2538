/* What the server does to the game's seats as players come and go. */
#include "server/server.h"

#include <amble/control.h>
#include <amble/world.h>

/* The tag of a seat that the server added, by which it is still known in a save. */
enum { ADDED = 0x616D6E74 };

static amble_seat_info seat_info(const amble_world *world, amble_id seat) {
    amble_seat_info info = {0};
    amble_seat_get(world, seat, &info, sizeof info);
    return info;
}

static amble_seat_info first_seat_with_actor(const amble_world *world) {
    amble_seat_info first = {0};
    for (amble_id seat = 0; (seat = amble_next(world, AMBLE_KIND_SEAT, seat));) {
        amble_seat_info info = seat_info(world, seat);
        if (info.actor && (!first.actor || info.number < first.number)) first = info;
    }
    return first;
}

static amble_vec3 fallback_start(const amble_world *world) {
    amble_vec3 start = {0, 0, 0};
    amble_id actor = first_seat_with_actor(world).actor;
    amble_position_of(world, actor ? actor : amble_next(world, AMBLE_KIND_SPAWN, 0), &start);
    return start;
}

void amnet_learn_pattern(amble_server *server) {
    const amble_world *world = amble_game_world(server->game);
    amnet_pattern *pattern = &server->pattern;
    amble_seat_info first = first_seat_with_actor(world);
    amble_actor_defaults(world, &pattern->actor, sizeof pattern->actor);
    uint32_t plain_flags = pattern->actor.flags;
    amble_actor_get_config(world, first.actor, &pattern->actor, sizeof pattern->actor);
    /* In a game that was loaded, it may be in the middle of anything. */
    if (amble_game_tick(server->game)) pattern->actor.flags = plain_flags;
    pattern->actor.name = 0;
    pattern->actor.position = fallback_start(world);
    pattern->index = amble_game_index(server->game);
    pattern->origin = amble_actor_origin(world, first.actor, &pattern->origin_index);
    if (pattern->origin) return;
    pattern->origin = first.actor;
    pattern->origin_index = pattern->index;
}

void amnet_note_travel(amble_server *server, uint32_t index, amble_id spawn) {
    server->pattern.arrival_index = index;
    server->pattern.arrival = spawn;
}

static bool is_free(const amble_server *server, uint32_t number) {
    return number >= server->config.first_seat && number != AMBLE_EVERYONE &&
           !amnet_find_player(server, number);
}

uint32_t amnet_free_seat(const amble_server *server, uint32_t wish) {
    const amble_world *world = amble_game_world(server->game);
    /* After a restart from a save the tokens are gone, but the players know where they sat. */
    if (is_free(server, wish) && amble_seat_find(world, wish)) return wish;
    uint32_t lowest = AMBLE_EVERYONE;
    for (amble_id seat = 0; (seat = amble_next(world, AMBLE_KIND_SEAT, seat));) {
        uint32_t number = seat_info(world, seat).number;
        if (number < lowest && is_free(server, number)) lowest = number;
    }
    if (lowest != AMBLE_EVERYONE) return lowest;
    for (lowest = server->config.first_seat; !is_free(server, lowest);) lowest++;
    return lowest;
}

static void add_seat(amble_server *server, uint32_t number) {
    amble_world *world = amble_game_world(server->game);
    const amnet_pattern *pattern = &server->pattern;
    amble_actor_config actor = pattern->actor;
    uint32_t index = amble_game_index(server->game);
    if (pattern->index != index) actor.position = fallback_start(world);
    if (pattern->arrival_index == index)
        amble_position_of(world, pattern->arrival, &actor.position);
    actor.position = amnet_find_room(world, &actor);
    amble_seat_info first = first_seat_with_actor(world);
    amble_seat_config seat = {sizeof seat, number, 0,
                              first.actor ? first.keymap : AMBLE_KEYMAP_SEAT, ADDED};
    if (amble_actor_add(world, &actor, &seat.actor) != AMBLE_OK) return;
    if (pattern->origin)
        amble_actor_set_origin(world, seat.actor, pattern->origin_index, pattern->origin);
    if (amble_seat_add(world, &seat, NULL) != AMBLE_OK) amble_remove(world, seat.actor);
}

bool amnet_provide_seat(amble_server *server, uint32_t number) {
    if (amble_seat_find(amble_game_world(server->game), number)) return true;
    if (!server->config.add_seat) {
        add_seat(server, number);
    } else if (!server->config.add_seat(server->config.user, server->game, number)) {
        return false;
    }
    return amble_seat_find(amble_game_world(server->game), number) != 0;
}

void amnet_blur_seat(amble_server *server, uint32_t number) {
    amble_world *world = amble_game_world(server->game);
    amble_id seat = amble_seat_find(world, number);
    amble_seat_info info = seat_info(world, seat);
    if (info.held_count || info.stick_x != 0 || info.stick_y != 0)
        amble_seat_release(world, seat, AMBLE_DEVICE_ALL);
    if (info.typing) amble_seat_set_typing(world, seat, false);
    if (info.holder) amble_seat_set_holder(world, seat, 0);
}

static void remove_added_seat(amble_world *world, amble_id seat) {
    amble_id actor = seat_info(world, seat).actor;
    amble_remove(world, seat);
    /* The host or the switch key may have given it one of the level's own. */
    if (actor && !*amble_name_of(world, actor)) amble_remove(world, actor);
}

void amnet_vacate_seat(amble_server *server, uint32_t number) {
    if (server->config.vacate_seat)
        server->config.vacate_seat(server->config.user, server->game, number);
    amble_world *world = amble_game_world(server->game);
    amble_id seat = amble_seat_find(world, number);
    if (!seat) return;
    if (amble_tag_of(world, seat) == ADDED) {
        remove_added_seat(world, seat);
        return;
    }
    /* Whoever comes next gets nothing of the last one's. */
    amble_seat_info info = seat_info(world, seat);
    amble_seat_reset_bindings(world, seat, 0);
    amble_seat_set_settings(world, seat,
                            &(amble_seat_settings){sizeof(amble_seat_settings), AMBLE_AS_TUNED});
    if (!info.actor) return;
    amble_actor_set_flags(world, info.actor, AMBLE_GATE_PAUSE, false);
    if (info.focus != info.actor && amble_id_kind(info.focus) == AMBLE_KIND_HANDLER)
        amble_seat_set_focus(world, seat, info.actor);
}

void amnet_reseat_all(amble_server *server) {
    server->is_restored = false;
    amble_world *world = amble_game_world(server->game);
    for (amble_id seat = 0; (seat = amble_next(world, AMBLE_KIND_SEAT, seat));) {
        amble_seat_info info = seat_info(world, seat);
        if (info.number < server->config.first_seat) continue;
        const amnet_player *player = amnet_find_player(server, info.number);
        if (!player || !player->link) {
            amnet_blur_seat(server, info.number);
        } else if (info.holder && !player->has_handler) {
            amble_seat_set_holder(world, seat, 0);
        }
    }
    for (uint32_t i = 0; i < server->player_count; i++) {
        amnet_player *player = server->players[i];
        if (!amnet_provide_seat(server, player->seat)) continue;
        amnet_restore_choices(server, player);
        if (player->link) amnet_restore_grip(server, player);
    }
    server->is_untidy = true;
    server->tidy_at = server->port.now + server->config.linger;
}

void amnet_tidy_seats(amble_server *server) {
    server->is_untidy = false;
    amble_world *world = amble_game_world(server->game);
    for (amble_id seat = amble_next(world, AMBLE_KIND_SEAT, 0), next; seat; seat = next) {
        next = amble_next(world, AMBLE_KIND_SEAT, seat);
        if (amble_tag_of(world, seat) == ADDED && is_free(server, seat_info(world, seat).number))
            remove_added_seat(world, seat);
    }
}
