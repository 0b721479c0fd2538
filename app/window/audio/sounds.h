/* The WAV files of a game's levels. */
#ifndef APP_WINDOW_AUDIO_SOUNDS_H
#define APP_WINDOW_AUDIO_SOUNDS_H

#include "mixer.h"

#include <amble/game_file.h>

typedef struct sounds {
    struct named_sound *all;
    size_t count;
} sounds;

/* A file that cannot be played gets a warning and stays silent. Levels that name the same file
 * share its clip, so that their music plays on through a door. */
void sounds_load(sounds *out, const amble_game *game);
void sounds_free(sounds *s);

/* The clip of the file that `played` has in `old`; null if it is gone or of another length. */
const clip *sounds_same_clip(const sounds *s, const sounds *old, const clip *played);

/* The level's sound of that name, at its volume. It has no clip if there is none. */
cue sounds_find(const sounds *s, const amble_level *level, const char *name);

#endif
