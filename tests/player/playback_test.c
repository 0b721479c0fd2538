/* How an animation plays: loops, once, there and back, durations, marks and forced states. */
#include "kit.h"

#include <string.h>

/* Four pictures of 15 frames each, which is a whole number of ticks in every setting. */
static amble_animation four_pictures(uint32_t state, uint32_t play) {
    amble_animation animation = animation_of(state, 4, 1);
    animation.rate = 1.0f / 15;
    animation.play = play;
    return animation;
}

static const float uneven[] = {15, 45, 30, 15};

static const struct play {
    const char *name;
    uint32_t play;
    const float *durations;
    const char *pictures; /* one for every 15 frames */
    double round;         /* frames */
} plays[] = {
    {"loop", AMBLE_PLAY_LOOP, NULL, "01230123012301", 60},
    {"once", AMBLE_PLAY_ONCE, NULL, "01233333333333", 60},
    {"pingpong", AMBLE_PLAY_PINGPONG, NULL, "01232101232101", 90},
    {"loop with durations", AMBLE_PLAY_LOOP, uneven, "011122301112230", 105},
    {"once with durations", AMBLE_PLAY_ONCE, uneven, "011122333333333", 105},
    {"pingpong with durations", AMBLE_PLAY_PINGPONG, uneven, "01112232211101112232211101", 180},
};

static amble_animation animation_for(const struct play *play, uint32_t state) {
    amble_animation animation = four_pictures(state, play->play);
    animation.durations = play->durations;
    return animation;
}

static void force(scene *s, uint32_t state) {
    assert_ok(amble_actor_force_state(s->world, s->hero, state));
}

TEST(an_actor_and_a_lone_picture_play_alike) {
    EACH_CASE(i, plays) {
        amble_animation animation = animation_for(&plays[i], AMBLE_STATE_WALK);
        scene s = scene_with_animations(&animation, 1);
        amble_def set = thing_in_view(&s, s.hero, 1).animations;
        scene_press(&s, RIGHT);
        for (uint32_t tick = 0; tick < ticks_for(15) * strlen(plays[i].pictures); tick++) {
            check_case("%s, %u ticks in", plays[i].name, tick);
            uint32_t expected = (uint32_t)(plays[i].pictures[tick / ticks_for(15)] - '0');
            scene_run(&s, 1);
            assert_same(scene_hero(&s).frame, expected);
            amble_picture picture;
            assert_ok(amble_animations_picture(s.defs, set, AMBLE_STATE_WALK, 0,
                                               (float)(tick * step()), &picture, sizeof picture));
            assert_same(picture.frame, expected);
        }
        assert_same(scene_count(&s, AMBLE_EVENT_ANIMATION_END), plays[i].play == AMBLE_PLAY_ONCE);
        scene_free(&s);
    }
}

TEST(a_lone_picture_is_on_time_at_any_rate) {
    scene s = scene_empty(NULL);
    for (uint32_t frames = 1; frames <= 60; frames++) {
        check_case("a picture every %u frames", frames);
        amble_animation animation = animation_of(AMBLE_STATE_STAND, 4, 1);
        animation.rate = 1.0f / (float)frames;
        amble_def set = 0;
        assert_ok(amble_animations_define(s.defs, &animation, 1, &set));
        for (uint32_t shown = 0; shown < 10; shown++) {
            amble_picture picture;
            assert_ok(amble_animations_picture(s.defs, set, AMBLE_STATE_STAND, 0,
                                               (float)(shown * frames), &picture, sizeof picture));
            assert_same(picture.frame, shown % 4);
        }
    }
    scene_free(&s);
}

TEST(a_mark_comes_each_time_that_its_picture_comes_up) {
    EACH_CASE(i, plays) {
        amble_animation animation = animation_for(&plays[i], AMBLE_STATE_WALK);
        animation.marks = (const uint32_t[]){3, 0, 2};
        animation.mark_count = 3;
        scene s = scene_with_animations(&animation, 1);
        const char *pictures = plays[i].pictures;
        hold_key(&s, RIGHT, ticks_for(15) * (uint32_t)strlen(pictures));
        uint32_t marks = 0;
        for (uint32_t at = 0; pictures[at]; at++) {
            if (pictures[at] == '1' || (at && pictures[at] == pictures[at - 1])) continue;
            logged_event mark = scene_event(&s, AMBLE_EVENT_MARK, marks++);
            assert_same(mark.tick, 1 + at * ticks_for(15));
            assert_same(mark.event.code, pictures[at] - '0');
            assert_same(mark.event.subject, s.hero);
        }
        assert_same(scene_count(&s, AMBLE_EVENT_MARK), marks);
        scene_free(&s);
    }
}

TEST(a_mark_is_not_missed_when_a_tick_passes_over_its_picture) {
    for (int by_durations = 0; by_durations < 2; by_durations++) {
        amble_animation animation = four_pictures(AMBLE_STATE_WALK, AMBLE_PLAY_ONCE);
        animation.rate = 10;
        animation.durations = by_durations ? (const float[]){0.1f, 0.1f, 0.1f, 0.1f} : NULL;
        animation.marks = (const uint32_t[]){1};
        animation.mark_count = 1;
        scene s = scene_with_animations(&animation, 1);
        hold_key(&s, RIGHT, 10);
        assert_same(scene_count(&s, AMBLE_EVENT_MARK), 1);
        assert_same(scene_count(&s, AMBLE_EVENT_ANIMATION_END), 1);
        assert_same(scene_hero(&s).frame, 3);
        scene_free(&s);
    }
}

TEST(an_animation_that_plays_once_does_so_each_time_its_state_comes) {
    amble_animation animation = four_pictures(AMBLE_STATE_WALK, AMBLE_PLAY_ONCE);
    scene s = scene_with_animations(&animation, 1);
    for (uint32_t round = 0; round < 2; round++) {
        uint32_t start = amble_world_tick(s.world) + 1;
        hold_key(&s, RIGHT, ticks_for(150));
        logged_event end = scene_event(&s, AMBLE_EVENT_ANIMATION_END, round);
        assert_same(end.tick, start + ticks_for(60));
        assert_same(end.event.code, AMBLE_STATE_WALK);
        hold(&s, (hands)NOTHING, ticks_for(30));
    }
    scene_free(&s);
}

TEST(a_forced_state_starts_afresh_and_ends_once_whatever_the_actor_does) {
    EACH_CASE(i, plays) {
        amble_animation animation = animation_for(&plays[i], AMBLE_STATE_SLASH);
        scene s = scene_with_animations(&animation, 1);
        force(&s, AMBLE_STATE_SLASH);
        scene_run(&s, ticks_for(30));
        force(&s, AMBLE_STATE_SLASH);
        hold(&s, (hands)KEYS(LEFT, JUMP), 1);
        assert_same(scene_hero(&s).frame, 0);
        scene_run_frames(&s, 3 * plays[i].round);
        assert_same(scene_count(&s, AMBLE_EVENT_ANIMATION_END), 1);
        logged_event end = scene_event(&s, AMBLE_EVENT_ANIMATION_END, 0);
        assert_same(end.tick, ticks_for(30) + 1 + ticks_for(plays[i].round));
        assert_same(end.event.code, AMBLE_STATE_SLASH);
        assert_same(scene_hero(&s).state, AMBLE_STATE_SLASH);

        force(&s, AMBLE_STATE_NONE);
        scene_run(&s, 1);
        assert_same(scene_hero(&s).state, AMBLE_STATE_WALK);
        scene_free(&s);
    }
}

TEST(a_forced_state_without_an_animation_still_ends_once) {
    const amble_animation both[] = {four_pictures(AMBLE_STATE_STAND, AMBLE_PLAY_LOOP),
                                    four_pictures(AMBLE_STATE_WALK, AMBLE_PLAY_LOOP)};
    for (uint32_t count = 0; count <= COUNT(both); count++) {
        check_case("%u animations", count);
        scene s = scene_with_animations(both, count);
        amble_def cheer = 0;
        assert_ok(amble_name_define(s.defs, "cheer", &cheer));
        force(&s, cheer);
        scene_run_frames(&s, 90);
        hold_key(&s, RIGHT, ticks_for(90));
        assert_same(scene_count(&s, AMBLE_EVENT_ANIMATION_END), 1);
        assert_same(scene_event(&s, AMBLE_EVENT_ANIMATION_END, 0).event.code, cheer);
        scene_free(&s);
    }
}

TEST(a_state_can_be_forced_and_given_back_during_a_message) {
    scene s = setting_scene();
    scene_set_flags(&s, AMBLE_GATE_MESSAGE, true);
    force(&s, AMBLE_STATE_DIG);
    scene_run(&s, 1);
    assert_same(scene_hero(&s).state, AMBLE_STATE_DIG);
    force(&s, AMBLE_STATE_NONE);
    scene_run(&s, 1);
    assert_same(scene_hero(&s).state, AMBLE_STATE_STAND);
    scene_free(&s);
}

TEST(giving_back_the_state_that_applies_anyway_does_not_restart_it) {
    amble_animation animation = four_pictures(AMBLE_STATE_STAND, AMBLE_PLAY_LOOP);
    scene s = scene_with_animations(&animation, 1);
    force(&s, AMBLE_STATE_STAND);
    scene_run(&s, ticks_for(30));
    force(&s, AMBLE_STATE_NONE);
    scene_run(&s, 1);
    assert_same(scene_hero(&s).frame, 2);
    scene_run_frames(&s, 60);
    assert_same(scene_count(&s, AMBLE_EVENT_ANIMATION_END), 0);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(an_actor_and_a_lone_picture_play_alike),
        RUN(a_lone_picture_is_on_time_at_any_rate),
        RUN(a_mark_comes_each_time_that_its_picture_comes_up),
        RUN(a_mark_is_not_missed_when_a_tick_passes_over_its_picture),
        RUN(an_animation_that_plays_once_does_so_each_time_its_state_comes),
        RUN(a_forced_state_starts_afresh_and_ends_once_whatever_the_actor_does),
        RUN(a_forced_state_without_an_animation_still_ends_once),
        RUN(a_state_can_be_forced_and_given_back_during_a_message),
        RUN(giving_back_the_state_that_applies_anyway_does_not_restart_it),
    };
    return run_in_each_setting(tests);
}
