/* A seat's move from one world to another. */
#include "staging.h"

typedef struct trip {
    scene from, to;
    amble_id spawn;
} trip;

static const amble_vec3 arrival = {20, 0, 20};

/* The hero is named "fox". The other world has only a floor and a spawn that faces -z. */
static trip begin_trip(void) {
    trip t = {.from = stage_empty()};
    scene_add_floor(&t.from);
    t.from.hero = add_actor(&t.from, actor_at(&t.from, "fox", vec(0, 0, 0)));
    t.from.seat = scene_add_seat(&t.from, t.from.hero);
    amble_world_config config;
    amble_world_defaults(&config, sizeof config);
    config.defs = t.from.defs;
    t.to = scene_empty(&config);
    scene_tune(&t.to, "tick_rate", 1 / tick_seconds());
    scene_add_floor(&t.to);
    t.spawn = add_spawn(&t.to, "porch", arrival, vec(0, 0, -1));
    return t;
}

static void travel(trip *t) {
    assert_ok(amble_seat_travel(t->from.world, t->from.seat, t->to.world, t->spawn, &t->to.seat));
    t->to.hero = scene_seat(&t->to).actor;
}

static void end_trip(trip *t) {
    scene_free(&t->to);
    scene_free(&t->from);
}

static amble_id add_follower(scene *s, const char *name, uint32_t ability) {
    amble_actor_config config = actor_at(s, name, vec(-2, 0, 0));
    config.ability = ability;
    config.tag = 40 + ability;
    amble_id follower = add_actor(s, config);
    assert_ok(amble_actor_follow(s->world, follower, s->hero));
    return follower;
}

TEST(the_party_arrives_in_its_order_and_leaves_nobody_behind) {
    trip t = begin_trip();
    add_follower(&t.from, "owl", AMBLE_ABILITY_FLY);
    add_follower(&t.from, "turtle", AMBLE_ABILITY_SHIELD);
    scene_add_actor(&t.from, vec(9, 0, 9));
    add_trigger(&t.to, trigger_at(arrival, vec(8, 8, 8)));
    scene_run(&t.from, 1);
    hit_key(&t.from, AMBLE_KEY_C);
    travel(&t);
    assert_same(amble_count(t.from.world, AMBLE_KIND_ACTOR), 1);
    assert_same(amble_count(t.from.world, AMBLE_KIND_SEAT), 0);
    scene_run(&t.from, 1);
    scene_run(&t.to, 1);

    amble_actor_info owl = scene_hero(&t.to);
    assert_string_equal(amble_name_of(t.to.world, t.to.hero), "owl");
    assert_same(owl.ability, AMBLE_ABILITY_FLY);
    assert_same(amble_tag_of(t.to.world, t.to.hero), 40 + AMBLE_ABILITY_FLY);
    assert_vec_near(owl.position, arrival, 0.01);
    assert_vec_near(owl.heading, vec(0, 0, -1), 0);
    assert_vec_near(scene_seat(&t.to).camera_pivot, arrival, 0.01);
    assert_same(scene_seat(&t.to).focus, t.to.hero);
    assert_same(owl.follower, amble_find(t.to.world, "turtle"));
    assert_same(scene_actor(&t.to, owl.follower).follower, amble_find(t.to.world, "fox"));
    assert_same(scene_count(&t.to, AMBLE_EVENT_ENTER), 0);
    end_trip(&t);
}

TEST(held_keys_and_bindings_go_along_and_fire_no_press) {
    trip t = begin_trip();
    amble_binding right = {AMBLE_KEY_H, AMBLE_ACTION_RIGHT, 0};
    assert_ok(amble_seat_bind(t.from.world, t.from.seat, AMBLE_KEYMAP_MOVEMENT, &right));
    scene_press(&t.from, AMBLE_KEY_H);
    scene_press(&t.from, AMBLE_KEY_SPACE);
    scene_press(&t.from, AMBLE_KEY_X);
    scene_run(&t.from, 1);
    travel(&t);
    scene_run(&t.from, 1);
    assert_same(scene_count(&t.from, AMBLE_EVENT_ACTION_UP), 3);

    scene_run_frames(&t.to, 60);
    assert_vec_near(place_of(&t.to, t.to.hero), vec(26.5, 0, 20), 0.01);
    assert_same(scene_seat(&t.to).held_count, 3);
    scene_release(&t.to, AMBLE_KEY_H);
    scene_run(&t.to, 1);
    assert_that(!scene_hero(&t.to).driven);
    assert_same(scene_count(&t.to, AMBLE_EVENT_ACTION_DOWN), 0);
    assert_same(scene_count(&t.to, AMBLE_EVENT_JUMP), 0);
    assert_same(scene_count(&t.to, AMBLE_EVENT_ABILITY_PRESS), 0);
    assert_same(amble_seat_rebindings(t.to.world, t.to.seat, NULL, 0), 1);
    end_trip(&t);
}

TEST(the_stick_goes_along_and_steers_by_the_new_camera_unless_it_is_held_across_cuts) {
    for (int holds = 0; holds < 2; holds++) {
        trip t = begin_trip();
        scene_tune(&t.to, "hold_across_cuts", holds);
        assert_ok(amble_camera_set_yaw(t.to.world, 0, 90));
        scene_stick(&t.from, 0.5, 0);
        travel(&t);
        scene_run(&t.to, 1);
        assert_near(scene_seat(&t.to).camera_yaw, 90, 0);
        assert_vec_near(scene_hero(&t.to).velocity, vec_turned(vec(3.25, 0, 0), holds ? 0 : 90),
                        1e-4);
        end_trip(&t);
    }
}

TEST(a_holder_goes_along_if_there_is_a_handler_of_its_name) {
    for (int has_namesake = 0; has_namesake < 2; has_namesake++) {
        trip t = begin_trip();
        assert_ok(amble_seat_set_holder(t.from.world, t.from.seat, add_handler(&t.from, "tools")));
        amble_id there = add_handler(&t.to, has_namesake ? "tools" : "toys");
        travel(&t);
        assert_same(scene_seat(&t.to).holder, has_namesake ? there : 0);
        end_trip(&t);
    }
}

TEST(a_seat_of_the_same_number_and_namesakes_give_way_and_other_players_stay) {
    trip t = begin_trip();
    add_follower(&t.from, "owl", AMBLE_ABILITY_FLY);
    amble_id stand_in = scene_add_hero(&t.to, vec(0, 0, 0));
    amble_id its_friend = add_follower(&t.to, "frog", AMBLE_ABILITY_NONE);
    amble_id namesake = add_actor(&t.to, actor_at(&t.to, "owl", vec(5, 0, 5)));
    amble_id other_seat = scene_add_seat(&t.to, scene_add_actor(&t.to, vec(9, 0, 9)));
    travel(&t);
    assert_that(!amble_exists(t.to.world, stand_in) && !amble_exists(t.to.world, its_friend) &&
                !amble_exists(t.to.world, namesake));
    assert_same(amble_count(t.to.world, AMBLE_KIND_ACTOR), 3);
    assert_same(amble_seat_find(t.to.world, 0), t.to.seat);
    assert_same(amble_seat_find(t.to.world, 1), other_seat);
    end_trip(&t);
}

TEST(nothing_that_held_an_actor_in_the_old_world_holds_it_in_the_new) {
    enum { READING, WALKING, ABOARD, SHIELDING };
    for (int how = READING; how <= SHIELDING; how++) {
        check_case("way %d", how);
        trip t = begin_trip();
        scene *s = &t.from;
        make_usable(s, scene_add_actor(s, vec(1.5, 0, 0)),
                    how == ABOARD ? AMBLE_USE_BOARD : AMBLE_USE_PLAIN,
                    how == READING ? "Hi" : NULL);
        assert_ok(amble_actor_set_ability(s->world, s->hero, AMBLE_ABILITY_SHIELD));
        if (how == WALKING) assert_ok(amble_actor_walk_to(s->world, s->hero, vec(-90, 0, 0), 1));
        scene_run(s, 1);
        hold_key(s, how == SHIELDING ? AMBLE_KEY_X : AMBLE_KEY_SPACE, 30);
        travel(&t);
        hold_key(&t.to, AMBLE_KEY_RIGHT, 60);
        assert_same(scene_hero(&t.to).flags, AMBLE_GATE_CAN_PAUSE);
        assert_vec_near(place_of(&t.to, t.to.hero), vec(26.5, 0, 20), 0.01);
        assert_same(amble_count(s->world, AMBLE_KIND_ACTOR), 1);
        end_trip(&t);
    }
}

TEST(travel_within_one_world_keeps_the_seat) {
    scene s = stage_on_floor();
    amble_id spawn = add_spawn(&s, "far", arrival, vec(0, 0, 0)), seat = 0;
    assert_ok(amble_seat_travel(s.world, s.seat, s.world, spawn, &seat));
    assert_same(seat, s.seat);
    assert_vec_near(place_of(&s, s.hero), arrival, 0);
    scene_free(&s);
}

TEST(a_refused_journey_names_its_cause_and_changes_neither_world) {
    trip t = begin_trip();
    scene foreign = stage_empty();
    amble_id foreign_spawn = add_spawn(&foreign, "porch", arrival, vec(0, 0, 0));
    add_spawn(&t.to, "fox", arrival, vec(0, 0, 0));
    const struct {
        const char *name, *field;
        amble_id seat;
        amble_world *to;
        amble_id spawn;
        amble_status status;
    } rows[] = {
        {"no seat", "seat", t.from.hero, t.to.world, t.spawn, AMBLE_ERR_HANDLE},
        {"no world", "to", t.from.seat, NULL, t.spawn, AMBLE_ERR_VALUE},
        {"other definitions", "to", t.from.seat, foreign.world, foreign_spawn, AMBLE_ERR_VALUE},
        {"no spawn", "spawn", t.from.seat, t.to.world, t.to.floor, AMBLE_ERR_HANDLE},
        {"a name is taken", "to", t.from.seat, t.to.world, t.spawn, AMBLE_ERR_EXISTS},
    };
    uint64_t from_hash = amble_world_hash(t.from.world), to_hash = amble_world_hash(t.to.world);
    EACH_CASE(i, rows) {
        assert_status(
            amble_seat_travel(t.from.world, rows[i].seat, rows[i].to, rows[i].spawn, NULL),
            rows[i].status);
        assert_string_equal(amble_world_error(t.from.world)->field, rows[i].field);
        assert_same(amble_world_hash(t.from.world), from_hash);
        assert_same(amble_world_hash(t.to.world), to_hash);
    }
    scene_free(&foreign);
    end_trip(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_party_arrives_in_its_order_and_leaves_nobody_behind),
        RUN(held_keys_and_bindings_go_along_and_fire_no_press),
        RUN(the_stick_goes_along_and_steers_by_the_new_camera_unless_it_is_held_across_cuts),
        RUN(a_holder_goes_along_if_there_is_a_handler_of_its_name),
        RUN(a_seat_of_the_same_number_and_namesakes_give_way_and_other_players_stay),
        RUN(nothing_that_held_an_actor_in_the_old_world_holds_it_in_the_new),
        RUN(travel_within_one_world_keeps_the_seat),
        RUN(a_refused_journey_names_its_cause_and_changes_neither_world),
    };
    return run_in_each_setting(tests);
}
