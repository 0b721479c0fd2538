/* Levels from files (libamble-io). A level is a recipe: definitions, and the commands that fill a
 * world with them. Anything that it does can also be done by calls to the core. */
#ifndef AMBLE_LEVEL_H
#define AMBLE_LEVEL_H

#include <amble/world.h>

AMBLE_BEGIN_DECLS

typedef struct amble_level amble_level;

/* Where files come from, so that they can be in memory or in an archive. Leave both functions null
 * for the disk. `open` gets a path with forward slashes and without needless "." and "..". It
 * returns false if there is no such file; its bytes must last until `close`, which may be null.
 * `user` must outlive the level. */
typedef struct amble_files {
    amble_bool (*open)(void *user, const char *path, const void **bytes, size_t *size);
    void (*close)(void *user, const void *bytes);
    void *user;
    /* May be null. It is told of each file that is read or looked for, also on the disk and after
     * loading, so that a host knows what to watch for changes. */
    void (*notice)(void *user, const char *path);
} amble_files;

typedef struct amble_level_config {
    uint32_t size;
    amble_defs *defs; /* where its definitions go; must outlive it. Null gives it its own. */
    const char *hero; /* a sheet's file, which every player's actor wears instead [null] */
    amble_files files;
} amble_level_config;

AMBLE_API void amble_level_defaults(amble_level_config *out, uint32_t size);

/* Loads a JSON level; or a Tiled map or a model (glTF, GLB or OBJ), with a hero put on walkable
 * ground; or a sprite sheet, as a floor with a hero who wears it.
 * `config` and `error` may be null. Errors and warnings quote the file, control characters
 * included, so escape them before they reach a terminal. Assimp keeps its last error in a global,
 * so load models on one thread at a time. */
AMBLE_API amble_status amble_level_load(const char *path, const amble_level_config *config,
                                        amble_level **out, amble_error *error);

/* Loads a JSON level or a map from memory. `path` names it in errors, and is where its files are
 * sought. */
AMBLE_API amble_status amble_level_parse(const char *text, size_t length, const char *path,
                                         const amble_level_config *config, amble_level **out,
                                         amble_error *error);

/* Destroy its worlds first. Null is ignored. */
AMBLE_API void amble_level_destroy(amble_level *level);

/* Makes a world at the level's start. `config` may be null, and its `defs` is ignored. */
AMBLE_API amble_status amble_level_create_world(const amble_level *level,
                                                const amble_world_config *config,
                                                amble_world **out);

/* Its `id`, by default its file's name. */
AMBLE_API const char *amble_level_id(const amble_level *level);

/* The path that it was loaded from. */
AMBLE_API const char *amble_level_path(const amble_level *level);

/* Where in its file a thing was added, such as "props[2]" or "object 7"; null if the level did not
 * add it. */
AMBLE_API const char *amble_level_place(const amble_level *level, amble_id id);

enum { AMBLE_FILE_LEVEL = 1, AMBLE_FILE_MAP = 2, AMBLE_FILE_MODEL = 3, AMBLE_FILE_SHEET = 4 };

/* What a level's file is, and what it took from other tools' files, as those tools count it. */
typedef struct amble_level_source {
    uint32_t type; /* AMBLE_FILE_ */

    /* Of a Tiled map, hidden layers included. */
    const char *orientation; /* "orthogonal" or "isometric"; null if there is no map */
    uint32_t tiles, objects;

    /* Of a model: every instance of every mesh, and their bounds in the level. */
    uint32_t triangles;
    amble_vec3 min, max;

    /* Of a sheet by itself. Clips are Aseprite's tags, DMI's states or else its animations. */
    uint32_t frames, clips;
} amble_level_source;

AMBLE_API amble_status amble_level_get_source(const amble_level *level, amble_level_source *out,
                                              uint32_t size);

/* The keymap of that name, or 0. Every level has "movement" and "seat". An action that the level
 * makes up is its name's def: amble_name_define gives the number, and amble_name_text the name. */
AMBLE_API amble_def amble_level_keymap(const amble_level *level, const char *name);

/* What is suspect in it, counting from 0; null past the last. A warning's status is AMBLE_OK. */
AMBLE_API const amble_error *amble_level_warning(const amble_level *level, uint32_t index);

typedef void (*amble_reporter)(void *user, const amble_error *warning);

/* Looks for what will go wrong in play, such as a spawn inside a wall, a platform that never moves
 * or a missing picture. It reads every file that the level names. */
AMBLE_API amble_status amble_level_review(const amble_level *level, amble_reporter report,
                                          void *user);

/* Reads a file that the level names, such as a picture, from where the level itself came. Give
 * `bytes`, which are followed by a zero, back with amble_level_free_file. `error` may be null. */
AMBLE_API amble_status amble_level_read_file(const amble_level *level, const char *path,
                                             void **bytes, size_t *size, amble_error *error);
AMBLE_API void amble_level_free_file(const amble_level *level, void *bytes);

/* The one of `count` known words that `word` is most likely a slip for, or null if none is near.
 * It is how levels and scripts make their suggestions, for tools that want to do the same. */
AMBLE_API const char *amble_nearest_word(const char *word, const char *const *known,
                                         uint32_t count);

AMBLE_END_DECLS

#endif
