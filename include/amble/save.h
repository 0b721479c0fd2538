/* Saves: a game's state as bytes that every later version reads, on any machine. On the game that
 * it was made of, a save goes on bit for bit. On an edited one with the same id, it loads by name.
 * Loading trusts nothing. docs/formats.md has the layout. Every `error` may be null. */
#ifndef AMBLE_SAVE_H
#define AMBLE_SAVE_H

#include <amble/game.h>

AMBLE_BEGIN_DECLS

/* Returns how many bytes a save of the game takes right now, and writes them if they fit. If they
 * do not, what is in `buffer`, which may be null, is no save. It allocates nothing. */
AMBLE_API size_t amble_save_write(const amble_game *game, void *buffer, size_t capacity);

enum {
    AMBLE_NOTE_EDITED = 1,  /* the level is not as it was, so the save is loaded by name */
    AMBLE_NOTE_GONE = 2,    /* a thing or a level of the save is no longer there */
    AMBLE_NOTE_BLOCKED = 3, /* an actor's place is no longer free, so it was sent to a spawn */
    AMBLE_NOTE_VERSION = 4, /* it is from another simulation version */
    /* This game has made other definitions in play, so those that the save's made got new numbers.
     * It goes on the same, but with another hash. */
    AMBLE_NOTE_RENUMBERED = 5
};

typedef struct amble_load_config {
    uint32_t size;
    amble_bool exact; /* refuse, with AMBLE_ERR_LEVEL, to load by name or to renumber [false] */
    /* May be null. It is told, once the load is sure to succeed, of what did not carry over.
     * `field` is the thing's name, and `file` the id of its level. */
    void (*note)(void *user, uint32_t kind, const amble_error *note);
    void *user;
    /* Bytes by which its records may outgrow twice those of the game's start, or else it is
     * AMBLE_ERR_MEMORY. A short file can claim a great many. [32 MiB: some 80,000 actors] */
    uint64_t growth_limit;
    const char *former_id; /* another id that the game's first level has had [null] */
} amble_load_config;

AMBLE_API void amble_load_defaults(amble_load_config *out, uint32_t size);

/* Replaces the game's state, or else leaves it as it was and says why: AMBLE_ERR_FORMAT if the save
 * is cut off, damaged or none; AMBLE_ERR_VERSION if it is too new; AMBLE_ERR_LEVEL if it is of
 * another level. It defines what the save's game had defined in play. `config` may be null. */
AMBLE_API amble_status amble_save_load(amble_game *game, const void *bytes, size_t size,
                                       const amble_load_config *config, amble_error *error);

typedef struct amble_save_info {
    uint64_t build_hash; /* of its game */
    uint32_t format, simulation_version;
    uint32_t tick;
    char id[256];    /* of its game's first level */
    char where[256]; /* of the level that the players are in */
} amble_save_info;

/* Checks a save and tells what it is of, without a game: for a menu of saves. */
AMBLE_API amble_status amble_save_get(const void *bytes, size_t size, amble_save_info *out,
                                      uint32_t out_size, amble_error *error);

AMBLE_END_DECLS

#endif
