/* The audio device, which plays a mixer on a thread of its own. */
#ifndef APP_WINDOW_AUDIO_SPEAKER_H
#define APP_WINDOW_AUDIO_SPEAKER_H

#include "mixer.h"

/* An SDL_AudioDeviceID, or 0 for none, which the other calls ignore. */
typedef uint32_t speaker;

/* Where there is no device it returns 0, and says nothing. */
speaker speaker_open(mixer *m);
void speaker_close(speaker s);

/* Touch the mixer only between these two. */
void speaker_lock(speaker s);
void speaker_unlock(speaker s);

#endif
