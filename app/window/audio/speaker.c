#include "speaker.h"

#include <SDL.h>

#ifdef __unix__
#include <fcntl.h>
#include <unistd.h>
#endif

static void fill(void *user, Uint8 *stream, int size) {
    mixer_render(user, (float *)(void *)stream, (size_t)size / (2 * sizeof(float)));
}

static speaker open_device(mixer *m) {
    SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = 1024,
                            .callback = fill,
                            .userdata = m};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
    speaker s = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (s) SDL_PauseAudioDevice(s, 0);
    return s;
}

speaker speaker_open(mixer *m) {
#ifdef __unix__
    /* Without a sound card, ALSA writes a screenful of complaints, and SDL cannot stop it. */
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    if (errors >= 0 && nowhere >= 0) dup2(nowhere, STDERR_FILENO);
    speaker s = open_device(m);
    if (errors >= 0) {
        dup2(errors, STDERR_FILENO);
        close(errors);
    }
    if (nowhere >= 0) close(nowhere);
    return s;
#else
    return open_device(m);
#endif
}

void speaker_close(speaker s) {
    if (s) SDL_CloseAudioDevice(s);
}

void speaker_lock(speaker s) {
    if (s) SDL_LockAudioDevice(s);
}

void speaker_unlock(speaker s) {
    if (s) SDL_UnlockAudioDevice(s);
}
