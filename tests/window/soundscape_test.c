/* Which sounds a game makes, and where. levels/tone.wav is 400 Hz at half strength, in 8 bits, and
 * the level's sounds differ only by their volumes. */
#include "desk.h"

enum { STRETCH = 2400 };

static desk *open_noisy(void) {
    desk *d = desk_open("noisy.json", "");
    d->front.settings.chosen.volume = FULL_VOLUME;
    sounds_load(&d->front.soundscape.sounds, d->game);
    return d;
}

/* The loudest sample on a side, once that many stretches of a twentieth of a second are over. */
static float peak(desk *d, size_t side, int stretches) {
    static float out[STRETCH][2];
    for (int i = 0; i < stretches; i++) mixer_render(&d->front.soundscape.mixer, *out, STRETCH);
    float most = 0;
    for (size_t i = 0; i < STRETCH; i++) most = fmaxf(most, fabsf(out[i][side]));
    return most;
}

TEST(an_event_plays_its_sound_and_a_broken_file_is_silent) {
    desk *d = open_noisy();
    desk_tap(d, "Space");
    assert_near(peak(d, 0, 1), 0.5 * 0.75, 0.01);
    desk_run(d, 60);
    assert_that(desk_actor(d, "hero").grounded);
    assert_near(peak(d, 0, 1), 0, 0);
    desk_close(d);
}

TEST(a_material_has_its_own_footsteps) {
    desk *d = open_noisy();
    desk_tap(d, "D");
    assert_near(peak(d, 0, 1), 0.5 * 0.5, 0.01);
    assert_ok(amble_actor_teleport(desk_world(d), desk_seat(d, 0).actor, (amble_vec3){5, 0, 0}));
    desk_run(d, 1);
    desk_tap(d, "D");
    assert_near(peak(d, 0, 1), 0.5 * 0.25, 0.01);
    desk_close(d);
}

static float hum_heard_at(desk *d, float x, size_t side) {
    assert_ok(amble_actor_teleport(desk_world(d), desk_seat(d, 0).actor, (amble_vec3){x, 0, 0}));
    desk_run(d, 2);
    return peak(d, side, 20);
}

TEST(a_hum_has_a_place_and_a_pause_does_not_cut_it) {
    desk *d = open_noisy();
    assert_near(hum_heard_at(d, 0, 1), 0, 0);
    assert_ok(amble_switch_set(desk_world(d), amble_find(desk_world(d), "lever"), true));
    assert_near(hum_heard_at(d, 10, 0), 0.5, 0.01);
    assert_near(hum_heard_at(d, -30, 1), 0, 0);
    float right = hum_heard_at(d, 0, 1);
    assert_between(right, 0.15, 0.4);
    assert_between(hum_heard_at(d, 0, 0), 0.01, right / 2);

    desk_tap(d, "Escape");
    desk_run(d, 30);
    assert_that(amble_world_frozen(desk_world(d)));
    assert_near(peak(d, 1, 20), right, 0.01);
    desk_close(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(an_event_plays_its_sound_and_a_broken_file_is_silent),
        RUN(a_material_has_its_own_footsteps),
        RUN(a_hum_has_a_place_and_a_pause_does_not_cut_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
