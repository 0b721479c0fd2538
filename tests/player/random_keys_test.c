/* Whatever several players and their host do, every press has one release, to the same receiver. */
#include "desk.h"
#include "random.h"

enum { SEEDS = 40, MOVES = 2500, SEATS = 3, ACTORS = 5, HANDLERS = 3, MOST_OPEN = 256 };

static const amble_key keys[] = {
    AMBLE_KEY_A,         AMBLE_KEY_LEFT,       AMBLE_KEY_W,        AMBLE_KEY_UP,
    AMBLE_KEY_S,         AMBLE_KEY_SPACE,      AMBLE_KEY_X,        AMBLE_KEY_C,
    AMBLE_KEY_F,         AMBLE_KEY_E,          AMBLE_KEY_N,        AMBLE_KEY_T,
    AMBLE_KEY_F1,        AMBLE_KEY_F2,         AMBLE_KEY_ENTER,    AMBLE_KEY_ESCAPE,
    AMBLE_KEY_LEFT_CTRL, AMBLE_KEY_RIGHT_CTRL, AMBLE_KEY_LEFT_ALT, AMBLE_KEY_LEFT_SHIFT,
    AMBLE_KEY_PAD_SOUTH, AMBLE_KEY_PAD_WEST,   AMBLE_KEY_PAD_UP,   AMBLE_KEY_PAD_NORTH};

/* A press that awaits its release. For an actor's ability button, the seat and action are 0. */
typedef struct press {
    amble_id seat, receiver;
    uint32_t action;
} press;

typedef struct storm {
    desk d; /* which owns the definitions */
    scene s;
    uint64_t seed;
    amble_id seats[SEATS], actors[ACTORS], handlers[HANDLERS];
    press open[MOST_OPEN];
    uint32_t open_count;
    uint32_t seen[AMBLE_EVENT_CUE + 1]; /* events, by kind */
} storm;

#define PICK_FROM(t, array) ((array)[random_below(&(t)->seed, COUNT(array))])

static uint32_t below(storm *t, uint32_t limit) {
    return random_below(&t->seed, limit);
}

static scene fresh_world(const storm *t) {
    amble_world_config config;
    amble_world_defaults(&config, sizeof config);
    config.defs = t->d.s.defs;
    return scene_empty(&config);
}

static amble_def any_keymap(storm *t) {
    const amble_def keymaps[] = {AMBLE_KEYMAP_MOVEMENT, t->d.seat_keys, t->d.tool_keys,
                                 t->d.hero_keys,        t->d.boat_keys, t->d.menu_keys};
    return PICK_FROM(t, keymaps);
}

static void renew_actor(storm *t, uint32_t index) {
    amble_world *world = t->s.world;
    if (t->actors[index]) assert_ok(amble_remove(world, t->actors[index]));
    amble_actor_config config;
    amble_actor_defaults(world, &config, sizeof config);
    config.position.x = 1.5f * (float)index;
    config.keymap = index % 2 ? t->d.boat_keys : t->d.hero_keys;
    config.ability = below(t, AMBLE_ABILITY_SHIELD + 1);
    assert_ok(amble_actor_add(world, &config, &t->actors[index]));
    if (index && below(t, 2)) {
        assert_ok(amble_actor_follow(world, t->actors[index], t->actors[index - 1]));
    } else if (index >= SEATS) {
        amble_use_config use;
        amble_use_defaults(&use, sizeof use);
        use.effect = AMBLE_USE_STEER + below(t, 2);
        assert_ok(amble_use_set(world, t->actors[index], &use));
    }
}

static void renew_handler(storm *t, uint32_t index) {
    if (t->handlers[index]) assert_ok(amble_remove(t->s.world, t->handlers[index]));
    amble_handler_config config;
    amble_handler_defaults(&config, sizeof config);
    config.keymap = any_keymap(t);
    assert_ok(amble_handler_add(t->s.world, &config, &t->handlers[index]));
}

static void renew_seat(storm *t, uint32_t index) {
    if (t->seats[index]) assert_ok(amble_remove(t->s.world, t->seats[index]));
    amble_seat_config config;
    amble_seat_defaults(&config, sizeof config);
    config.number = index;
    config.keymap = t->d.seat_keys;
    amble_id actor = PICK_FROM(t, t->actors);
    config.actor = scene_actor(&t->s, actor).seat ? 0 : actor;
    assert_ok(amble_seat_add(t->s.world, &config, &t->seats[index]));
}

static void note_press(storm *t, press wanted, bool down) {
    uint32_t found = 0, index = 0;
    for (uint32_t i = 0; i < t->open_count; i++) {
        const press *open = &t->open[i];
        if (open->seat != wanted.seat || open->receiver != wanted.receiver ||
            open->action != wanted.action)
            continue;
        found++;
        index = i;
    }
    if (!down) {
        assert_that(found);
        t->open[index] = t->open[--t->open_count];
        return;
    }
    /* A handler can be a seat's holder and its focus at once. */
    assert_that(found <= (amble_id_kind(wanted.receiver) == AMBLE_KIND_HANDLER ? 1U : 0U));
    assert_that(t->open_count < MOST_OPEN);
    t->open[t->open_count++] = wanted;
}

static void tick(storm *t) {
    scene_run(&t->s, 1);
    for (size_t i = 0; i < t->s.log_count; i++) {
        const amble_event *event = &t->s.log[i].event;
        t->seen[event->kind]++;
        if (event->kind == AMBLE_EVENT_ACTION_DOWN || event->kind == AMBLE_EVENT_ACTION_UP) {
            note_press(t, (press){event->other, event->subject, event->code},
                       event->kind == AMBLE_EVENT_ACTION_DOWN);
        } else if (event->kind == AMBLE_EVENT_ABILITY_PRESS ||
                   event->kind == AMBLE_EVENT_ABILITY_RELEASE) {
            note_press(t, (press){.receiver = event->subject},
                       event->kind == AMBLE_EVENT_ABILITY_PRESS);
        }
    }
    scene_clear_log(&t->s);
}

static void rebind(storm *t, amble_id seat) {
    static const uint32_t actions[] = {
        AMBLE_ACTION_NONE, AMBLE_ACTION_LEFT, AMBLE_ACTION_JUMP, AMBLE_ACTION_ABILITY, WAVE, SHOT};
    static const uint32_t flags[] = {0, AMBLE_BINDING_CONSUME, AMBLE_BINDING_TYPING,
                                     AMBLE_WITH_CTRL, AMBLE_WITH_SHIFT | AMBLE_WITH_ALT};
    amble_binding binding = {PICK_FROM(t, keys), 0, 0};
    binding.action = PICK_FROM(t, actions);
    binding.flags = PICK_FROM(t, flags);
    assert_ok(amble_seat_bind(t->s.world, seat, any_keymap(t), &binding));
}

static void set_held(storm *t, amble_id seat) {
    amble_key held[5];
    for (size_t i = 0; i < COUNT(held); i++) held[i] = PICK_FROM(t, keys);
    assert_ok(amble_seat_set_held(t->s.world, seat, held, below(t, COUNT(held) + 1)));
}

/* Into a world that has no room to spare, with the releases that are owed. */
static void move_house(storm *t) {
    scene fresh = fresh_world(t);
    scene_copy_state(&t->s, &fresh);
    scene_free(&t->s);
    t->s = fresh;
}

static void meddle(storm *t, amble_id seat) {
    amble_world *world = t->s.world;
    amble_id handler = PICK_FROM(t, t->handlers), actor = PICK_FROM(t, t->actors);
    uint32_t choice = below(t, 4);
    t->s.seat = seat;
    switch (below(t, 14)) {
    case 0:
        assert_ok(amble_seat_release(world, seat, choice));
        break;
    case 1:
        set_held(t, seat);
        break;
    case 2:
        rebind(t, seat);
        break;
    case 3:
        assert_ok(amble_seat_reset_bindings(world, seat, choice ? any_keymap(t) : 0));
        break;
    case 4:
        assert_ok(amble_seat_set_typing(world, seat, !choice));
        break;
    case 5:
        assert_ok(amble_seat_set_holder(world, seat, choice ? handler : 0));
        break;
    case 6:
        assert_ok(amble_seat_set_focus(world, seat, choice ? handler : 0));
        break;
    case 7:
        assert_ok(amble_seat_set_focus(world, seat, actor));
        break;
    case 8:
        renew_actor(t, below(t, ACTORS));
        break;
    case 9:
        renew_handler(t, below(t, HANDLERS));
        break;
    case 10:
        renew_seat(t, below(t, SEATS));
        break;
    case 11:
        move_house(t);
        break;
    default:
        assert_ok(amble_seat_set_focus(world, seat, scene_seat(&t->s).actor));
    }
}

static void make_move(storm *t) {
    amble_id seat = PICK_FROM(t, t->seats);
    amble_key key = PICK_FROM(t, keys);
    uint32_t roll = below(t, 100);
    if (roll < 35) {
        assert_ok(amble_key_down(t->s.world, seat, key));
    } else if (roll < 70) {
        assert_ok(amble_key_up(t->s.world, seat, key));
    } else if (roll < 88) {
        tick(t);
    } else {
        meddle(t, seat);
    }
}

static void assert_nothing_sticks(storm *t) {
    for (size_t i = 0; i < SEATS; i++) {
        t->s.seat = t->seats[i];
        for (size_t k = 0; k < COUNT(keys); k++) scene_release(&t->s, keys[k]);
        assert_same(scene_seat(&t->s).held_count, 0);
    }
    for (size_t i = 0; i < ACTORS; i++) {
        assert_ok(amble_actor_set_flags(t->s.world, t->actors[i], AMBLE_GATE_PAUSE, false));
    }
    tick(t);
    tick(t);
    for (uint32_t i = 0; i < t->open_count; i++) {
        assert_same(t->open[i].action, AMBLE_ACTION_NONE);
        assert_that(!amble_exists(t->s.world, t->open[i].receiver));
    }
    for (size_t i = 0; i < ACTORS; i++) {
        const uint32_t held_modes = AMBLE_MODE_FLYING | AMBLE_MODE_DIGGING | AMBLE_MODE_SHIELD;
        assert_same(scene_actor(&t->s, t->actors[i]).flags & held_modes, 0);
    }
}

TEST(every_press_has_one_release_at_every_seat) {
    uint32_t seen[AMBLE_EVENT_CUE + 1] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        storm t = {.d = desk_open(), .seed = seed};
        t.s = fresh_world(&t);
        scene_add_floor(&t.s);
        scene_tune(&t.s, "tick_rate", 20);
        for (uint32_t i = 0; i < ACTORS; i++) renew_actor(&t, i);
        for (uint32_t i = 0; i < HANDLERS; i++) renew_handler(&t, i);
        for (uint32_t i = 0; i < SEATS; i++) renew_seat(&t, i);
        for (int move = 0; move < MOVES; move++) {
            check_case("seed %u, move %d", (unsigned)seed, move);
            make_move(&t);
        }
        assert_nothing_sticks(&t);
        for (size_t kind = 0; kind < COUNT(seen); kind++) seen[kind] += t.seen[kind];
        scene_free(&t.s);
        scene_free(&t.d.s);
    }

    static const uint32_t wanted[] = {AMBLE_EVENT_ACTION_UP, AMBLE_EVENT_TYPING_END,
                                      AMBLE_EVENT_LEAD,      AMBLE_EVENT_USE,
                                      AMBLE_EVENT_LET_GO,    AMBLE_EVENT_MODE_END};
    for (size_t i = 0; i < COUNT(wanted); i++) {
        check_case("the moves bring about %s", amble_event_name(wanted[i]));
        assert_that(seen[wanted[i]] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_press_has_one_release_at_every_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
