/* The mixer, with no device. */
#include "audio/mixer.h"
#include "check.h"

enum { FRAMES = 100 };

static int16_t quarter[FRAMES];
static const clip steady = {quarter, FRAMES, 1, MIXER_RATE};
static float out[MIXER_RATE][2];

static mixer fresh_mixer(void) {
    for (size_t i = 0; i < FRAMES; i++) quarter[i] = 8192;
    return (mixer){.master = 1, .music = 1};
}

TEST(gain_pan_and_the_volumes_multiply) {
    static const struct {
        const char *name;
        cue sound;
        float master, music, left, right;
    } cases[] = {{"plain", {&steady, .gain = 1}, 1, 0, 0.25f, 0.25f},
                 {"to the left", {&steady, 0.5f, .pan = -1}, 1, 1, 0.125f, 0},
                 {"half right", {&steady, 1, .pan = 0.5f}, 1, 1, 0.125f, 0.25f},
                 {"music", {&steady, 1, .is_music = true}, 0.5f, 0.5f, 0.0625f, 0.0625f},
                 {"muted", {&steady, .gain = 1}, 0, 1, 0, 0},
                 {"no clip", {.gain = 1}, 1, 1, 0, 0}};
    EACH_CASE(i, cases) {
        mixer m = fresh_mixer();
        m.master = cases[i].master;
        m.music = cases[i].music;
        mixer_play(&m, cases[i].sound);
        mixer_render(&m, *out, FRAMES + 1);
        assert_near(out[FRAMES - 1][0], cases[i].left, 1e-6);
        assert_near(out[FRAMES - 1][1], cases[i].right, 1e-6);
        assert_near(out[FRAMES][0] + out[FRAMES][1], 0, 0);
    }
}

TEST(a_clip_keeps_its_channels_and_its_own_rate) {
    int16_t samples[] = {0, 16384, 16384, 0};
    mixer m = fresh_mixer();
    mixer_play(&m, (cue){&(clip){samples, 2, 2, MIXER_RATE / 2}, .gain = 1});
    mixer_render(&m, *out, 5);
    static const float expected[5][2] = {{0, 0.5f}, {0.25f, 0.25f}, {0.5f, 0}, {0.5f, 0}, {0, 0}};
    for (size_t i = 0; i < 10; i++) assert_near(out[i / 2][i % 2], expected[i / 2][i % 2], 1e-6);
}

TEST(a_loop_is_seamless_while_kept_and_then_fades) {
    mixer m = fresh_mixer();
    for (int second = 0; second < 2; second++) {
        mixer_keep_loop(&m, 7, (cue){&steady, .gain = 1});
        mixer_end_other_loops(&m);
        mixer_render(&m, *out, MIXER_RATE);
    }
    for (size_t i = 0; i < MIXER_RATE; i++) assert_near(out[i][0], 0.25, 1e-4);
    mixer_end_other_loops(&m);
    mixer_render(&m, *out, MIXER_RATE);
    for (size_t i = 1; i < MIXER_RATE; i++) assert_between(out[i - 1][0] - out[i][0], 0, 1e-3);
    assert_that(out[0][0] > 0.24f && !m.voices[0].cue.clip);
}

TEST(a_din_stays_in_range_and_spares_the_loops) {
    mixer m = fresh_mixer();
    mixer_keep_loop(&m, 0, (cue){&steady, .gain = 0.1f});
    for (int i = 1; i <= 2 * MIXER_VOICES; i++) mixer_play(&m, (cue){&steady, .gain = (float)i});
    mixer_render(&m, *out, MIXER_RATE);
    assert_between(out[0][0], 0.99, 1);
    assert_near(out[MIXER_RATE - 1][0], 0.025, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(gain_pan_and_the_volumes_multiply),
        RUN(a_clip_keeps_its_channels_and_its_own_rate),
        RUN(a_loop_is_seamless_while_kept_and_then_fades),
        RUN(a_din_stays_in_range_and_spares_the_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
