/* Who gets a key, and that every press is followed by one release. */
#include "random.h"
#include "scene.h"

#include <stdio.h>
#include <string.h>

enum { CHAT = AMBLE_ACTION_HOST, SCREENSHOT, WAVE, HORN };
static const char *const host_action_names[] = {"chat", "screenshot", "wave", "horn"};

static const amble_binding seat_bindings[] = {
    {AMBLE_KEY_F1, CHAT, AMBLE_BINDING_CONSUME},
    {AMBLE_KEY_F2, SCREENSHOT, 0},
};
static const amble_binding hero_bindings[] = {
    {AMBLE_KEY_F1, WAVE, 0},
    {AMBLE_KEY_F2, WAVE, 0},
    {AMBLE_KEY_TAB, WAVE, 0},
    {AMBLE_KEY_BACKSLASH, HORN, 0},
};
static const amble_binding cart_bindings[] = {
    {AMBLE_KEY_H, HORN, 0},
    {AMBLE_KEY_W, AMBLE_ACTION_JUMP, 0},
    {AMBLE_KEY_SPACE, AMBLE_ACTION_NONE, 0},
};

static amble_id add_actor_with(scene *s, const amble_binding *bindings, uint32_t count) {
    amble_actor_config config;
    amble_actor_defaults(s->world, &config, sizeof config);
    config.position.x = 3.0f * (float)amble_count(s->world, AMBLE_KIND_ACTOR);
    assert_ok(amble_keymap_define(s->defs, AMBLE_KEYMAP_MOVEMENT, bindings, count, &config.keymap));
    amble_id id = 0;
    assert_ok(amble_actor_add(s->world, &config, &id));
    return id;
}

static amble_id add_seat(scene *s, uint32_t number, amble_id actor) {
    amble_seat_config config;
    amble_seat_defaults(&config, sizeof config);
    config.number = number;
    config.actor = actor;
    assert_ok(amble_keymap_define(s->defs, AMBLE_KEYMAP_SEAT, seat_bindings, COUNT(seat_bindings),
                                  &config.keymap));
    amble_id id = 0;
    assert_ok(amble_seat_add(s->world, &config, &id));
    return id;
}

/* One word of a script: those of scene_perform, and ">cart", which gives the focus. */
static void perform(scene *s, amble_id cart, const char *word) {
    if (scene_perform(s, word)) return;
    if (word[0] == '>') {
        amble_id actor = strcmp(word, ">cart") == 0 ? cart : s->hero;
        assert_ok(amble_seat_set_focus(s->world, s->seat, strcmp(word, ">none") == 0 ? 0 : actor));
    } else if (strcmp(word, "unplug") == 0) {
        assert_ok(amble_seat_release(s->world, s->seat, AMBLE_DEVICE_PAD));
    } else if (strcmp(word, "disconnect") == 0) {
        assert_ok(amble_remove(s->world, s->seat));
    } else {
        assert_string_equal(word, "vanish");
        assert_ok(amble_remove(s->world, s->hero));
    }
}

static bool is_action(const amble_event *event) {
    return event->kind == AMBLE_EVENT_ACTION_DOWN || event->kind == AMBLE_EVENT_ACTION_UP;
}

/* `expected` is such as "+left@1 -left@3": the actions that `subject` got, with their ticks. */
static void assert_got(const scene *s, const char *who, amble_id subject, const char *expected) {
    char got[256] = "";
    for (size_t i = 0; i < s->log_count; i++) {
        const amble_event *event = &s->log[i].event;
        if (!is_action(event) || event->subject != subject) continue;
        assert_same(event->other, s->seat);
        const char *action = event->code >= CHAT ? host_action_names[event->code - CHAT]
                                                 : amble_action_name(event->code);
        size_t used = strlen(got);
        snprintf(got + used, sizeof got - used, "%s%c%s@%u", used ? " " : "",
                 event->kind == AMBLE_EVENT_ACTION_DOWN ? '+' : '-', action, s->log[i].tick);
    }
    if (strcmp(got, expected) != 0) fail_with("the %s got \"%s\", not \"%s\"", who, got, expected);
}

typedef struct routing {
    const char *name, *script;
    const char *seat, *hero, *cart; /* what each gets */
} routing;

static void assert_routing(const routing *row) {
    scene s = scene_empty(NULL);
    scene_add_floor(&s);
    s.hero = add_actor_with(&s, hero_bindings, COUNT(hero_bindings));
    amble_id cart = add_actor_with(&s, cart_bindings, COUNT(cart_bindings));
    s.seat = add_seat(&s, 0, s.hero);

    char script[128];
    snprintf(script, sizeof script, "%s . .", row->script);
    for (char *word = strtok(script, " "); word; word = strtok(NULL, " ")) perform(&s, cart, word);

    assert_got(&s, "seat", s.seat, row->seat);
    assert_got(&s, "hero", s.hero, row->hero);
    assert_got(&s, "cart", cart, row->cart);
    scene_free(&s);
}

TEST(a_press_is_delivered_once) {
    static const routing cases[] = {
        {"down and up", "+Right . . -Right", "", "+right@1 -right@3", ""},
        {"a repeated down", "+Right +Right . +Right . -Right", "", "+right@1 -right@3", ""},
        {"an up without a down", "-Right . +Up -Up -Up", "", "+up@2 -up@2", ""},
        {"in order", "+Up +Left -Up +Up", "", "+up@1 +left@1 -up@1 +up@1", ""},
        {"two keys of an action", "+Right . +D . -Right . -D", "", "+right@1 -right@4", ""},
        {"a modifier", "+A . +LeftShift . -LeftShift . -A", "", "+left@1 -left@4", ""},
        {"an unbound key", "+F9 . -F9", "", "", ""},
        {"tab and backslash", "+Tab +\\ . -Tab", "", "+wave@1 +horn@1 -wave@2", ""},
    };
    EACH_CASE(i, cases) assert_routing(&cases[i]);
}

TEST(a_key_goes_to_the_seat_and_then_to_its_focus) {
    static const routing cases[] = {
        {"consumed", "+F1 . -F1", "+chat@1 -chat@2", "", ""},
        {"passed on", "+F2 . -F2", "+screenshot@1 -screenshot@2", "+wave@1 -wave@2", ""},
        {"a consumed up ends nothing else", "+Tab +F1 . -F1", "+chat@1 -chat@2", "+wave@1", ""},
        {"no focus", ">none +F2 +Right . -F2 -Right", "+screenshot@1 -screenshot@2", "", ""},
        {"while frozen", "+Escape . +Up . -Up -Escape", "+pause@1 -pause@3", "+up@2 -up@3", ""},
    };
    EACH_CASE(i, cases) assert_routing(&cases[i]);
}

TEST(keymaps_inherit) {
    static const routing cases[] = {
        {"inherited", ">cart +Left", "", "", "+left@1"},
        {"added", ">cart +H", "", "", "+horn@1"},
        {"overridden", ">cart +W", "", "", "+jump@1"},
        {"hidden", ">cart +Space . +PadSouth", "", "", "+jump@2"},
        {"the parent is untouched", "+H +W +Space", "", "+up@1 +jump@1", ""},
    };
    EACH_CASE(i, cases) assert_routing(&cases[i]);
}

TEST(a_change_of_focus_releases_the_old_and_presses_nothing_on_the_new) {
    static const routing cases[] = {
        {"to another", "+Right . >cart . -Right", "", "+right@1 -right@2", ""},
        {"to nothing", "+Right . >none . -Right", "", "+right@1 -right@2", ""},
        {"there and back", "+Right . >cart . >hero . -Right", "", "+right@1 -right@2", ""},
        {"to the same", "+Right . >hero . -Right", "", "+right@1 -right@3", ""},
        {"just after the key", "+Right >cart", "", "+right@1 -right@1", ""},
        {"pressed anew", "+Up . >cart . -Up +Up", "", "+up@1 -up@2", "+up@3"},
        {"the seat keeps its own", "+F2 . >cart . -F2", "+screenshot@1 -screenshot@3",
         "+wave@1 -wave@2", ""},
    };
    EACH_CASE(i, cases) assert_routing(&cases[i]);
}

TEST(no_key_sticks) {
    static const routing cases[] = {
        {"a blur", "+Up +F1 . blur . -Up -F1", "+chat@1 -chat@2", "+up@1 -up@2", ""},
        {"a press after a blur", "+Up . blur +Up", "", "+up@1 -up@2 +up@2", ""},
        {"a pad unplugged", "+A +PadUp . unplug . -A", "", "+left@1 +up@1 -up@2 -left@3", ""},
        {"an action on both devices", "+Up +PadUp . unplug . -Up", "", "+up@1 -up@3", ""},
        {"a disconnection", "+Up +F1 . disconnect", "+chat@1 -chat@2", "+up@1 -up@2", ""},
        {"the focus removed", "+Up . vanish . -Up", "", "+up@1 -up@2", ""},
        {"back with another key held", "+Up . =A . -A", "", "+up@1 -up@2", ""},
        {"back with the same key held", "+Up . =Up . -Up", "", "+up@1 -up@3", ""},
    };
    EACH_CASE(i, cases) assert_routing(&cases[i]);
}

TEST(the_default_bindings) {
    static const routing cases[] = {
        {"arrows", "+Left +Right +Up +Down", "", "+left@1 +right@1 +up@1 +down@1", ""},
        {"letters", "+A +D +W +S", "", "+left@1 +right@1 +up@1 +down@1", ""},
        {"d-pad", "+PadLeft +PadRight +PadUp +PadDown", "", "+left@1 +right@1 +up@1 +down@1", ""},
        {"keys", "+Space +X +C +Escape", "+pause@1", "+jump@1 +ability@1 +switch_leader@1", ""},
        {"buttons", "+PadSouth +PadWest +PadNorth +PadStart", "+pause@1",
         "+jump@1 +ability@1 +switch_leader@1", ""},
    };
    EACH_CASE(i, cases) assert_routing(&cases[i]);
}

enum { SEAT_COUNT = 3, ACTOR_COUNT = 4 };
static const amble_key stormy_keys[] = {
    AMBLE_KEY_LEFT,   AMBLE_KEY_A,        AMBLE_KEY_W,         AMBLE_KEY_UP, AMBLE_KEY_SPACE,
    AMBLE_KEY_F1,     AMBLE_KEY_F2,       AMBLE_KEY_TAB,       AMBLE_KEY_H,  AMBLE_KEY_LEFT_SHIFT,
    AMBLE_KEY_ESCAPE, AMBLE_KEY_PAD_LEFT, AMBLE_KEY_PAD_SOUTH,
};

typedef struct storm {
    scene scene;
    uint64_t seed;
    amble_id seats[SEAT_COUNT], actors[ACTOR_COUNT];
    bool held[SEAT_COUNT][AMBLE_KEY_LIMIT]; /* what each seat ought to hold */
} storm;

static void replace_actor(storm *t, uint32_t index) {
    if (t->actors[index]) assert_ok(amble_remove(t->scene.world, t->actors[index]));
    t->actors[index] = index % 2 ? add_actor_with(&t->scene, cart_bindings, COUNT(cart_bindings))
                                 : add_actor_with(&t->scene, hero_bindings, COUNT(hero_bindings));
}

static void forget_keys(bool *held, uint32_t devices) {
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        uint32_t device = key >= AMBLE_KEY_PAD_SOUTH ? AMBLE_DEVICE_PAD : AMBLE_DEVICE_KEYBOARD;
        if (devices & device) held[key] = false;
    }
}

static void do_something(storm *t) {
    amble_world *world = t->scene.world;
    uint32_t number = random_below(&t->seed, SEAT_COUNT);
    uint32_t actor = random_below(&t->seed, ACTOR_COUNT);
    amble_key key = stormy_keys[random_below(&t->seed, COUNT(stormy_keys))];
    uint32_t roll = random_below(&t->seed, 100);
    amble_id seat = t->seats[number];
    bool *held = t->held[number];
    if (roll < 80) {
        held[key] = roll < 45;
        assert_ok((held[key] ? amble_key_down : amble_key_up)(world, seat, key));
    } else if (roll < 90) {
        assert_ok(amble_seat_set_focus(world, seat, roll == 80 ? 0 : t->actors[actor]));
    } else if (roll < 93) {
        forget_keys(held, roll - 89);
        assert_ok(amble_seat_release(world, seat, roll - 89));
    } else if (roll < 96) {
        forget_keys(held, AMBLE_DEVICE_ALL);
        held[key] = true;
        assert_ok(amble_seat_set_held(world, seat, &key, 1));
    } else if (roll < 99) {
        replace_actor(t, actor);
    } else {
        forget_keys(held, AMBLE_DEVICE_ALL);
        assert_ok(amble_remove(world, seat));
        t->seats[number] = add_seat(&t->scene, number, 0);
    }
}

static void assert_holds(const amble_world *world, amble_id seat, const bool *expected) {
    amble_held_key keys[COUNT(stormy_keys)];
    uint32_t count = amble_seat_held(world, seat, keys, COUNT(keys));
    uint32_t expected_count = 0;
    for (size_t i = 0; i < COUNT(stormy_keys); i++) expected_count += expected[stormy_keys[i]];
    assert_same(count, expected_count);
    for (uint32_t i = 0; i < count; i++) assert_that(expected[keys[i].key]);
}

/* The kind of the next event, after the one at `index`, of the same action, handler and seat. */
static uint32_t next_of_same_action(const scene *s, size_t index) {
    const amble_event *event = &s->log[index].event;
    for (size_t i = index + 1; i < s->log_count; i++) {
        const amble_event *later = &s->log[i].event;
        if (is_action(later) && later->subject == event->subject && later->other == event->other &&
            later->code == event->code) {
            return later->kind;
        }
    }
    return 0;
}

static void assert_presses_pair_with_releases(const scene *s) {
    for (size_t i = 0; i < s->log_count; i++) {
        if (s->log[i].event.kind != AMBLE_EVENT_ACTION_DOWN) continue;
        if (next_of_same_action(s, i) != AMBLE_EVENT_ACTION_UP) {
            fail_with("action %u of tick %u has no release", s->log[i].event.code, s->log[i].tick);
        }
    }
    assert_same(scene_count(s, AMBLE_EVENT_ACTION_UP), scene_count(s, AMBLE_EVENT_ACTION_DOWN));
    assert_that(scene_count(s, AMBLE_EVENT_ACTION_DOWN) > 100);
}

TEST(every_press_has_one_release_whatever_happens) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        check_case("seed %u", seed);
        storm t = {.scene = scene_empty(NULL), .seed = seed};
        scene_add_floor(&t.scene);
        for (uint32_t i = 0; i < ACTOR_COUNT; i++) replace_actor(&t, i);
        for (uint32_t i = 0; i < SEAT_COUNT; i++) t.seats[i] = add_seat(&t.scene, i, t.actors[i]);
        for (int tick = 0; tick < 400; tick++) {
            for (uint32_t n = random_below(&t.seed, 10); n > 0; n--) do_something(&t);
            scene_run(&t.scene, 1);
            for (int i = 0; i < SEAT_COUNT; i++) assert_holds(t.scene.world, t.seats[i], t.held[i]);
        }
        for (int i = 0; i < SEAT_COUNT; i++) {
            assert_ok(amble_seat_release(t.scene.world, t.seats[i], AMBLE_DEVICE_ALL));
        }
        scene_run(&t.scene, 1);
        assert_presses_pair_with_releases(&t.scene);
        scene_free(&t.scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_press_is_delivered_once),
        RUN(a_key_goes_to_the_seat_and_then_to_its_focus),
        RUN(keymaps_inherit),
        RUN(a_change_of_focus_releases_the_old_and_presses_nothing_on_the_new),
        RUN(no_key_sticks),
        RUN(the_default_bindings),
        RUN(every_press_has_one_release_whatever_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
