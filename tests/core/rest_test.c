/* An actor with nothing to do takes a short way through its tick, which must end as the long one.
 */
#include "hands.h"
#include "random.h"

enum { TICKS = 6000 };

/* Any change to the solids sends every actor the long way, even one that is undone at once. */
static void disturb(scene *s) {
    assert_ok(amble_solid_set_layers(s->world, s->floor, 2));
    assert_ok(amble_solid_set_layers(s->world, s->floor, 1));
}

/* Short bursts of everything that sets a timer or a flag, with long calms between. */
static void play(scene *s, uint64_t seed) {
    static const hands holds[] = {KEYS(RIGHT),       KEYS(LEFT),    KEYS(UP),       KEYS(JUMP),
                                  KEYS(AMBLE_KEY_Q), STICK(0.4, 0), STICK(0, -0.01)};
    static const uint32_t flags[] = {AMBLE_GATE_MINIPAUSE,
                                     AMBLE_GATE_EVENT,
                                     AMBLE_GATE_MESSAGE,
                                     AMBLE_GATE_LOCK_KEYS,
                                     AMBLE_MODE_SHIELD,
                                     AMBLE_MODE_DASHING,
                                     AMBLE_MODE_SUBMARINE | AMBLE_MODE_DIGGING};
    uint32_t whim = random_below(&seed, 200);
    if (whim < COUNT(holds)) hold(s, holds[whim], 0);
    if (whim == 10) assert_ok(amble_actor_jump(s->world, s->hero));
    if (whim == 11) scene_set_flags(s, AMBLE_GATE_CAN_PAUSE, false);
    if (whim == 12) scene_tune(s, "jump_grace", random_below(&seed, 10));
    if (whim / 4 == 4) scene_set_flags(s, flags[random_below(&seed, COUNT(flags))], true);
    if (whim >= 180) hold(s, (hands)NOTHING, 0);
    if (whim >= 170 && whim < 190) {
        for (size_t i = 0; i < COUNT(flags); i++) scene_set_flags(s, flags[i], false);
        scene_set_flags(s, AMBLE_GATE_CAN_PAUSE, true);
    }
    scene_run(s, 1);
}

static scene between_walls(double tick_rate) {
    scene s = scene_on_floor();
    scene_tune(&s, "tick_rate", tick_rate);
    scene_add_box(&s, vec(2, 0, 0), vec(2, 40, 400), 0);
    scene_add_box(&s, vec(-2, 0, 0), vec(2, 40, 400), 0);
    return s;
}

TEST(a_resting_actor_keeps_its_timers_and_flags_as_any_other) {
    static const double tick_rates[] = {20, 60, 144};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT(tick_rates); i++) {
        scene calm = between_walls(tick_rates[i]), disturbed = between_walls(tick_rates[i]);
        uint32_t rests = 0;
        for (int tick = 1; tick <= TICKS; tick++) {
            check_case("tick %d at %g Hz", tick, tick_rates[i]);
            uint32_t whims = random_below(&seed, UINT32_MAX);
            disturb(&disturbed);
            play(&calm, whims);
            play(&disturbed, whims);
            assert_same(amble_world_hash(calm.world), amble_world_hash(disturbed.world));
            assert_same(calm.log_count, disturbed.log_count);
            amble_actor_info hero = scene_hero(&calm);
            rests += hero.grounded && hero.idle_time > 0 && vec_length(hero.velocity) == 0;
        }
        assert_between(rests, 0.1 * TICKS, 0.9 * TICKS);
        scene_free(&calm);
        scene_free(&disturbed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_resting_actor_keeps_its_timers_and_flags_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
