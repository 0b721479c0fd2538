#include "desk.h"

#include <stdio.h>
#include <string.h>

static const char *const receiver_names[] = {"none", "seat", "tools", "hero", "boat", "menu"};
enum { SEAT_TAG = 1, TOOLS_TAG, HERO_TAG, BOAT_TAG, MENU_TAG };

static const char *const host_action_names[] = {
    "shot", "save", "say", "emote", "noclip", "edit", "wave", "find", "replace", "horn", "pick"};

static const amble_binding seat_bindings[] = {
    {AMBLE_KEY_F1, SHOT, 0},
    {AMBLE_KEY_F2, SHOT, AMBLE_BINDING_CONSUME},
    {AMBLE_KEY_S, SAVE, AMBLE_WITH_CTRL},
    {AMBLE_KEY_T, SAY, AMBLE_BINDING_TYPING},
    {AMBLE_KEY_T, EMOTE, AMBLE_BINDING_TYPING | AMBLE_WITH_ALT},
};
static const amble_binding tool_bindings[] = {
    {AMBLE_KEY_F1, NOCLIP, 0},
    {AMBLE_KEY_F2, NOCLIP, 0},
    {AMBLE_KEY_N, NOCLIP, 0},
    {AMBLE_KEY_W, AMBLE_ACTION_UP, AMBLE_BINDING_CONSUME},
    {AMBLE_KEY_SPACE, AMBLE_ACTION_NONE, AMBLE_BINDING_CONSUME},
    {AMBLE_KEY_E, EDIT, AMBLE_WITH_ALT},
};
static const amble_binding hero_bindings[] = {
    {AMBLE_KEY_F1, WAVE, 0},
    {AMBLE_KEY_F2, WAVE, 0},
    {AMBLE_KEY_N, WAVE, 0},
    {AMBLE_KEY_E, WAVE, 0},
    {AMBLE_KEY_F, FIND, AMBLE_WITH_CTRL},
    {AMBLE_KEY_F, REPLACE, AMBLE_WITH_CTRL | AMBLE_WITH_SHIFT},
    {AMBLE_KEY_N, EMOTE, AMBLE_WITH_SHIFT},
};
static const amble_binding boat_bindings[] = {
    {AMBLE_KEY_H, HORN, 0},
    {AMBLE_KEY_SPACE, AMBLE_ACTION_NONE, 0},
    {AMBLE_KEY_F, AMBLE_ACTION_NONE, AMBLE_WITH_CTRL},
    {AMBLE_KEY_F, HORN, 0},
};
static const amble_binding menu_bindings[] = {
    {AMBLE_KEY_UP, AMBLE_ACTION_UP, 0},
    {AMBLE_KEY_DOWN, AMBLE_ACTION_DOWN, 0},
    {AMBLE_KEY_ENTER, PICK, 0},
};

static amble_def define(scene *s, amble_def parent, const amble_binding *bindings, uint32_t count) {
    amble_def keymap = 0;
    assert_ok(amble_keymap_define(s->defs, parent, bindings, count, &keymap));
    return keymap;
}

static amble_id add_handler(scene *s, amble_def keymap, uint32_t tag) {
    amble_handler_config config;
    amble_handler_defaults(&config, sizeof config);
    config.keymap = keymap;
    config.tag = tag;
    amble_id id = 0;
    assert_ok(amble_handler_add(s->world, &config, &id));
    return id;
}

static amble_id add_actor(scene *s, amble_def keymap, uint32_t tag, amble_vec3 position) {
    amble_actor_config config;
    amble_actor_defaults(s->world, &config, sizeof config);
    config.keymap = keymap;
    config.tag = tag;
    config.position = position;
    amble_id id = 0;
    assert_ok(amble_actor_add(s->world, &config, &id));
    return id;
}

desk desk_open(void) {
    desk d = {.s = scene_empty(NULL)};
    scene *s = &d.s;
    scene_add_floor(s);
    d.seat_keys = define(s, AMBLE_KEYMAP_SEAT, seat_bindings, COUNT(seat_bindings));
    d.tool_keys = define(s, 0, tool_bindings, COUNT(tool_bindings));
    d.hero_keys = define(s, AMBLE_KEYMAP_MOVEMENT, hero_bindings, COUNT(hero_bindings));
    d.boat_keys = define(s, d.hero_keys, boat_bindings, COUNT(boat_bindings));
    d.menu_keys = define(s, 0, menu_bindings, COUNT(menu_bindings));
    d.tools = add_handler(s, d.tool_keys, TOOLS_TAG);
    d.menu = add_handler(s, d.menu_keys, MENU_TAG);
    s->hero = add_actor(s, d.hero_keys, HERO_TAG, vec(0, 0, 0));
    d.boat = add_actor(s, d.boat_keys, BOAT_TAG, vec(50, 0, 50));

    amble_seat_config config;
    amble_seat_defaults(&config, sizeof config);
    config.actor = s->hero;
    config.keymap = d.seat_keys;
    config.tag = SEAT_TAG;
    assert_ok(amble_seat_add(s->world, &config, &s->seat));
    return d;
}

static amble_id receiver_named(const desk *d, const char *name) {
    const amble_id ids[] = {0, d->s.seat, d->tools, d->s.hero, d->boat, d->menu};
    for (size_t i = 0; i < COUNT(ids); i++) {
        if (strcmp(receiver_names[i], name) == 0) return ids[i];
    }
    fail_with("there is no \"%s\"", name);
}

static void perform(desk *d, const char *word) {
    scene *s = &d->s;
    if (scene_perform(s, word)) return;
    if (word[0] == '>') {
        assert_ok(amble_seat_set_focus(s->world, s->seat, receiver_named(d, word + 1)));
    } else if (word[0] == '^') {
        assert_ok(amble_seat_set_holder(s->world, s->seat, receiver_named(d, word + 1)));
    } else if (word[0] == '!') {
        assert_ok(amble_remove(s->world, receiver_named(d, word + 1)));
    } else {
        assert_that(strcmp(word, "type") == 0 || strcmp(word, "untype") == 0);
        assert_ok(amble_seat_set_typing(s->world, s->seat, word[0] == 't'));
    }
}

void desk_play(desk *d, const char *script) {
    char word[32];
    for (int used = 0; sscanf(script, "%31s%n", word, &used) == 1; script += used) perform(d, word);
    scene_run(&d->s, 1);
}

static const char *action_name(uint32_t action) {
    if (action == AMBLE_ACTION_NONE) return "";
    return action >= SHOT ? host_action_names[action - SHOT] : amble_action_name(action);
}

void desk_expect(const desk *d, const char *expected) {
    char got[512] = "";
    for (size_t i = 0; i < d->s.log_count; i++) {
        const amble_event *event = &d->s.log[i].event;
        size_t used = strlen(got), room = sizeof got - used;
        if (event->kind == AMBLE_EVENT_ACTION_DOWN || event->kind == AMBLE_EVENT_ACTION_UP) {
            assert_same(event->subject, receiver_named(d, receiver_names[event->tag]));
            assert_same(event->other, d->s.seat);
            snprintf(got + used, room, " %s%c%s", receiver_names[event->tag],
                     event->kind == AMBLE_EVENT_ACTION_DOWN ? '+' : '-', action_name(event->code));
        } else if (event->kind == AMBLE_EVENT_TYPING_START) {
            assert_same(event->subject, d->s.seat);
            snprintf(got + used, room, " type:%s", action_name(event->code));
        } else if (event->kind == AMBLE_EVENT_TYPING_END) {
            assert_same(event->subject, d->s.seat);
            snprintf(got + used, room, " typed:%u", event->code);
        }
    }
    if (strcmp(got + 1, expected) != 0) fail_with("got \"%s\", not \"%s\"", got + 1, expected);
}

void desk_try(const desk_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        check_case("%s", cases[i].name);
        desk d = desk_open();
        desk_play(&d, cases[i].script);
        desk_expect(&d, cases[i].expected);
        scene_free(&d.s);
    }
}
