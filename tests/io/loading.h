/* Levels that are expected to load, or not to. JSON is given as for quoted(). */
#ifndef AMBLE_TESTS_LOADING_H
#define AMBLE_TESTS_LOADING_H

#include "files.h"
#include "vectors.h"

typedef struct loaded {
    amble_level *level;
    amble_world *world;
} loaded;

loaded load_file(const char *path);

/* Writes level.json, and loads it. */
loaded load_json(const char *json);
void unload(loaded *game);

/* An error in words, until the next call; "" for null. */
const char *message_of(const amble_error *error);

/* The message with which a file is refused, which must come with `status`. */
const char *refusal_of(const char *path, amble_status status);

amble_actor_info actor_named(const loaded *game, const char *name);
amble_seat_info seat_numbered(const loaded *game, uint32_t number);

/* As 0xRRGGBB, or -1 for none. */
long color_of(const loaded *game, amble_id id);

void step(const loaded *game, uint32_t ticks);

#endif
