/* Levels from files (libamble-io). A level is a recipe: definitions, and the commands that fill a
 * world with them. Anything that it does can also be done by calls to the core. */
#ifndef AMBLE_LEVEL_H
#define AMBLE_LEVEL_H

#include <amble/world.h>

AMBLE_BEGIN_DECLS

typedef struct amble_level amble_level;

typedef struct amble_level_config {
    uint32_t size;
    amble_def seat_keymap; /* given to each of its seats [AMBLE_KEYMAP_SEAT] */
    amble_defs *defs;      /* where its definitions go; must outlive it. Null gives it its own. */
} amble_level_config;

AMBLE_API void amble_level_defaults(amble_level_config *out, uint32_t size);

/* Loads a JSON level, or a model (glTF, GLB or OBJ) with a hero put on walkable ground.
 * `config` and `error` may be null. Errors and warnings quote the file, control characters
 * included, so escape them before they reach a terminal. Assimp keeps its last error in a global,
 * so load models on one thread at a time. */
AMBLE_API amble_status amble_level_load(const char *path, const amble_level_config *config,
                                        amble_level **out, amble_error *error);

/* Loads a JSON level from memory. `path` names it in errors, and is where its files are sought. */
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

/* What is suspect in it, counting from 0; null past the last. A warning's status is AMBLE_OK. */
AMBLE_API const amble_error *amble_level_warning(const amble_level *level, uint32_t index);

/* How a level wants a thing drawn. The simulation never reads it. */
typedef struct amble_look {
    amble_bool has_color;
    float color[3]; /* sRGB, 0 to 1 */
} amble_look;

/* The look of a solid, platform or actor that the level added; AMBLE_ERR_HANDLE for any other.
 * Every world that a level makes has the same ids. */
AMBLE_API amble_status amble_level_look(const amble_level *level, amble_id id, amble_look *out,
                                        uint32_t size);

/* The one of `count` known words that `word` is most likely a slip for, or null if none is near.
 * It is how levels and scripts make their suggestions, for tools that want to do the same. */
AMBLE_API const char *amble_nearest_word(const char *word, const char *const *known,
                                         uint32_t count);

AMBLE_END_DECLS

#endif
