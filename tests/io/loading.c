#include "loading.h"

#include <math.h>

const char *message_of(const amble_error *error) {
    static char text[1024];
    return amble_error_format(error, text, sizeof text);
}

loaded load_file(const char *path) {
    loaded game;
    amble_error error;
    if (amble_level_load(path, NULL, &game.level, &error)) fail_with("%s", message_of(&error));
    assert_ok(amble_level_create_world(game.level, NULL, &game.world));
    return game;
}

loaded load_json(const char *json) {
    write_text("level.json", json);
    return load_file("level.json");
}

void unload(loaded *game) {
    amble_world_destroy(game->world);
    amble_level_destroy(game->level);
}

const char *refusal_of(const char *path, amble_status status) {
    amble_level *level;
    amble_error error;
    assert_status(amble_level_load(path, NULL, &level, &error), status);
    assert_status(error.status, status);
    assert_that(level == NULL);
    return message_of(&error);
}

amble_actor_info actor_named(const loaded *game, const char *name) {
    amble_actor_info actor;
    assert_ok(amble_actor_get(game->world, amble_find(game->world, name), &actor, sizeof actor));
    return actor;
}

amble_seat_info seat_numbered(const loaded *game, uint32_t number) {
    amble_seat_info seat;
    assert_ok(
        amble_seat_get(game->world, amble_seat_find(game->world, number), &seat, sizeof seat));
    return seat;
}

long color_of(const loaded *game, amble_id id) {
    amble_look look;
    assert_ok(amble_level_look(game->level, id, &look, sizeof look));
    long color = 0;
    for (int i = 0; i < 3; i++) color = color * 256 + lround(look.color[i] * 255.0);
    return look.has_color ? color : -1;
}

void step(const loaded *game, uint32_t ticks) {
    while (ticks--) assert_ok(amble_world_step(game->world));
}
