#include "editing.h"

amble_game *game_of(const char *json) {
    if (json) write_text("level.json", json);
    amble_game *game;
    amble_error error;
    if (amble_game_load("level.json", NULL, NULL, &game, &error))
        fail_with("%s", message_of(&error));
    return game;
}

uint32_t edit(amble_game **game, const char *json) {
    amble_game *next = game_of(json);
    uint32_t where = UINT32_MAX;
    assert_ok(amble_game_carry_over(next, *game, &where, NULL));
    assert_same(amble_game_tick(next), amble_game_tick(*game));
    amble_game_destroy(*game);
    *game = next;
    return where;
}

void play(amble_game *game, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        assert_ok(amble_game_step(game, NULL));
        assert_ok(amble_game_follow_door(game, NULL, NULL));
    }
}

void tap(amble_game *game, amble_key key) {
    amble_world *world = amble_game_world(game);
    assert_ok(amble_key_down(world, amble_seat_find(world, 0), key));
    play(game, 1);
    assert_ok(amble_key_up(world, amble_seat_find(world, 0), key));
    play(game, 1);
}

amble_id thing(const amble_game *game, const char *name) {
    amble_id id = amble_find(amble_game_world(game), name);
    if (!id) fail_with("there is no %s", name);
    return id;
}

amble_actor_info actor(const amble_game *game, const char *name) {
    return actor_named(&(loaded){.world = amble_game_world(game)}, name);
}

void put(amble_game *game, const char *name, amble_vec3 place) {
    assert_ok(amble_actor_teleport(amble_game_world(game), thing(game, name), place));
    play(game, 2);
}
