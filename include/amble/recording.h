/* Recordings: where a game started, all that was done to it, and a hash every so often. They play
 * on the very same built game. Reading trusts nothing. docs/formats.md has the layout. Every
 * `config` and `error` may be null. */
#ifndef AMBLE_RECORDING_H
#define AMBLE_RECORDING_H

#include <amble/game.h>

AMBLE_BEGIN_DECLS

typedef struct amble_recorder amble_recorder;

typedef struct amble_recorder_config {
    uint32_t size;
    uint32_t hash_interval; /* ticks; 1 names the very tick of a divergence, 0 only the end [60] */
} amble_recorder_config;

AMBLE_API void amble_recorder_defaults(amble_recorder_config *out, uint32_t size);

/* Starts to record a game, from wherever it is. Rewinds and loads are recorded too: however many
 * come between two steps, they take the room of one save. */
AMBLE_API amble_status amble_recorder_create(amble_game *game, const amble_recorder_config *config,
                                             amble_recorder **out);

/* Gives what has been recorded since the last call, valid until the recorder or its game is next
 * used. Append it to the file: wherever that is cut, it plays up to there. After `last`, which
 * marks the recording as whole, nothing more is recorded. If memory has run out, it
 * fails, but still gives all that came before; the recording is cut short there. */
AMBLE_API amble_status amble_recorder_take(amble_recorder *recorder, amble_bool last,
                                           const void **bytes, size_t *size);

/* Destroy it before its game. Null is ignored. */
AMBLE_API void amble_recorder_destroy(amble_recorder *recorder);

typedef struct amble_replay amble_replay;

/* Checks a recording, and puts the game where it starts. It fails as amble_save_load does, and then
 * leaves the game as it was. `bytes` must outlive the replay. Set the hook first that it was
 * recorded with: what a hook does is not in a recording. */
AMBLE_API amble_status amble_replay_open(amble_game *game, const void *bytes, size_t size,
                                         amble_replay **out, amble_error *error);

/* Does what was done before the next step, doors included. If `more` is then true, call
 * amble_game_step and come again. AMBLE_ERR_DIVERGED names the tick at which the game was found not
 * to be as recorded; `more` is set as usual, so the replay can go on. After AMBLE_ERR_MEMORY the
 * call can be repeated. */
AMBLE_API amble_status amble_replay_next(amble_replay *replay, amble_bool *more,
                                         amble_error *error);

typedef struct amble_replay_info {
    uint32_t format;
    uint32_t simulation_version; /* if it is not this release's, the replay may well diverge */
    uint32_t steps, steps_done;
    amble_bool cut_short;
    uint32_t first_tick;
    uint64_t build_hash; /* of its game */
    char id[256];        /* of its game's first level */
} amble_replay_info;

/* Checks a recording and tells what it is of, without a game. */
AMBLE_API amble_status amble_recording_get(const void *bytes, size_t size, amble_replay_info *out,
                                           uint32_t out_size, amble_error *error);

AMBLE_API amble_status amble_replay_get(const amble_replay *replay, amble_replay_info *out,
                                        uint32_t size);

/* Null is ignored. */
AMBLE_API void amble_replay_destroy(amble_replay *replay);

AMBLE_END_DECLS

#endif
