/* What a loaded game knows of its levels. */
#include "io/game_data.h"

#include <amble/amble.h>

const char amio_game_key = 0;

const amble_level *amble_game_level_at(const amble_game *game, uint32_t index) {
    return index < amio_room_count(game) ? amio_room_at(game, index)->level : NULL;
}

const amble_level *amble_game_level(const amble_game *game) {
    return amble_game_level_at(game, amble_game_index(game));
}

amio_origin amio_origin_in(const amble_game *game, uint32_t index, amble_id id) {
    uint32_t home = 0;
    amble_id at_home = amble_actor_origin(amble_game_world_at(game, index), id, &home);
    return (amio_origin){amble_game_level_at(game, at_home ? home : index), at_home ? at_home : id};
}

amble_id amble_game_origin(const amble_game *game, amble_id id, const amble_level **from) {
    amio_origin origin = game ? amio_origin_in(game, amble_game_index(game), id) : (amio_origin){0};
    if (from) *from = origin.home;
    return origin.id_at_home;
}

amble_status amble_game_look(const amble_game *game, amble_id id, const amble_level **from,
                             amble_look *out, uint32_t size) {
    const amble_level *home;
    amble_id id_at_home = amble_game_origin(game, id, &home);
    if (from) *from = home;
    return amble_level_look(home, id_at_home, out, size);
}
