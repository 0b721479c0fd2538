/* Entering and leaving triggers, and actors that touch. */
#include "random.h"
#include "staging.h"

/* From x = 3 to 5. */
static amble_trigger_config ahead(void) {
    return trigger_at(vec(4, 1, 0), vec(2, 2, 2));
}

static void assert_meetings(const scene *s, uint32_t enters, uint32_t exits) {
    assert_same(scene_count(s, AMBLE_EVENT_ENTER), enters);
    assert_same(scene_count(s, AMBLE_EVENT_EXIT), exits);
}

TEST(walking_through_gives_an_enter_and_an_exit_that_name_both) {
    scene s = stage_empty();
    scene_add_floor(&s);
    amble_actor_config walker = actor_at(&s, NULL, vec(0, 0, 0));
    walker.tag = 7;
    s.hero = add_actor(&s, walker);
    s.seat = scene_add_seat(&s, s.hero);
    amble_trigger_config config = ahead();
    config.tag = 9;
    amble_id trigger = add_trigger(&s, config), contact = 0;
    scene_press(&s, AMBLE_KEY_RIGHT);
    for (int leaves = 0; leaves < 2; leaves++) {
        amble_event event = run_until(&s, leaves ? AMBLE_EVENT_EXIT : AMBLE_EVENT_ENTER, 60).event;
        assert_that(event.subject == s.hero && event.other == trigger && event.tag == 7);
        assert_between(event.position.x - (leaves ? 5.5 : 2.5), 0, 6.5 * tick_seconds());
        assert_same(amble_actor_contacts(s.world, s.hero, &contact, 1), !leaves);
        assert_same(contact, trigger);
        assert_same(scene_event(&s, AMBLE_EVENT_SIGNAL, (uint32_t)leaves).event.tag, 9);
    }
    assert_same(amble_tag_of(s.world, trigger), 9);
    assert_meetings(&s, 1, 1);
    scene_free(&s);
}

TEST(a_trigger_notices_a_capsule_by_its_shape) {
    static const struct {
        const char *name;
        amble_vec3 center;
        float yaw;
        bool inside;
    } rows[] = {
        {"beside", {1.49f, 1, 0}, 0, true},          {"a hair off", {1.51f, 1, 0}, 0, false},
        {"off a corner", {1.4f, 1, 1.4f}, 0, false}, {"a turned corner", {1.9f, 1, 0}, 45, true},
        {"on its head", {0, 2.99f, 0}, 0, true},     {"over its head", {0, 3.01f, 0}, 0, false},
        {"under its feet", {0, -1.02f, 0}, 0, false}};
    EACH_CASE(i, rows) {
        scene s = stage_on_floor();
        amble_trigger_config config = trigger_at(rows[i].center, vec(2, 2, 2));
        config.yaw = rows[i].yaw;
        amble_id trigger = add_trigger(&s, config);
        scene_run(&s, 2);
        assert_same(amble_signal(s.world, trigger), rows[i].inside);
        assert_meetings(&s, rows[i].inside, 0);
        scene_free(&s);
    }
}

TEST(a_trigger_can_be_for_players_or_for_some_layers) {
    scene s = stage_on_floor();
    amble_actor_config other = actor_at(&s, NULL, vec(3, 0, 0));
    other.layers = 2;
    amble_id stranger = add_actor(&s, other), contacts[2];
    amble_trigger_config config = trigger_at(vec(0, 1, 0), vec(10, 2, 2));
    config.players_only = true;
    amble_id for_players = add_trigger(&s, config);
    config.players_only = false;
    config.mask = 2;
    amble_id for_layer = add_trigger(&s, config);
    scene_run(&s, 1);
    assert_same(amble_actor_contacts(s.world, s.hero, contacts, 2), 1);
    assert_same(contacts[0], for_players);
    assert_same(amble_actor_contacts(s.world, stranger, contacts, 2), 1);
    assert_same(contacts[0], for_layer);
    assert_ok(amble_seat_set_focus(s.world, s.seat, stranger));
    scene_run(&s, 1);
    assert_same(amble_actor_contacts(s.world, stranger, contacts, 2), 2);
    scene_free(&s);
}

TEST(arriving_by_teleport_gives_no_enter_and_leaving_by_one_gives_an_exit) {
    scene s = stage_on_floor();
    amble_id trigger = add_trigger(&s, ahead());
    teleport(&s, s.hero, vec(4, 0, 0));
    scene_add_actor(&s, vec(4, 0, 1.2));
    hold_key(&s, AMBLE_KEY_RIGHT, 6);
    assert_that(amble_signal(s.world, trigger));
    assert_meetings(&s, 0, 0);
    teleport(&s, s.hero, vec(0, 0, 0));
    scene_run(&s, 5);
    assert_meetings(&s, 0, 1);
    scene_free(&s);
}

TEST(a_step_into_a_trigger_right_after_a_teleport_is_an_enter) {
    scene s = stage_on_floor();
    add_trigger(&s, ahead());
    teleport(&s, s.hero, vec(2.49, 0, 0));
    hold_key(&s, AMBLE_KEY_RIGHT, 60);
    assert_meetings(&s, 1, 1);
    scene_free(&s);
}

TEST(removing_or_disabling_either_side_gives_the_exit) {
    enum { REMOVES_ACTOR, REMOVES_TRIGGER, DISABLES };
    for (int how = REMOVES_ACTOR; how <= DISABLES; how++) {
        check_case("way %d", how);
        scene s = stage_on_floor();
        amble_id trigger = add_trigger(&s, trigger_at(vec(0, 1, 0), vec(2, 2, 2)));
        scene_run(&s, 1);
        assert_ok(how == DISABLES ? amble_trigger_set_enabled(s.world, trigger, false)
                                  : amble_remove(s.world, how == REMOVES_ACTOR ? s.hero : trigger));
        amble_event exit = run_until(&s, AMBLE_EVENT_EXIT, 1).event;
        assert_that(exit.subject == s.hero && exit.other == trigger);
        assert_that(!amble_signal(s.world, trigger));
        scene_run(&s, 5);
        assert_meetings(&s, 1, 1);
        scene_free(&s);
    }
}

TEST(actors_that_touch_give_one_enter_for_the_pair_however_long_they_push) {
    static const struct {
        const char *name;
        bool immovable;
    } rows[] = {{"a passer-by", false}, {"a shopkeeper", true}};
    EACH_CASE(i, rows) {
        scene s = stage_on_floor();
        amble_actor_config config = actor_at(&s, NULL, vec(3, 0, 0));
        config.immovable = rows[i].immovable;
        amble_id other = add_actor(&s, config), contact = 0;
        hold_key(&s, AMBLE_KEY_RIGHT, 90);
        assert_meetings(&s, 1, 0);
        amble_event enter = scene_event(&s, AMBLE_EVENT_ENTER, 0).event;
        assert_that(enter.subject == s.hero && enter.other == other);
        assert_same(amble_actor_contacts(s.world, other, &contact, 1), 1);
        assert_same(contact, s.hero);
        hold_key(&s, AMBLE_KEY_LEFT, 30);
        assert_meetings(&s, 1, 1);
        scene_free(&s);
    }
}

TEST(a_teleport_onto_an_actor_is_no_enter_and_a_removal_is_an_exit) {
    scene s = stage_on_floor();
    amble_id other = scene_add_actor(&s, vec(5, 0, 0));
    scene_run(&s, 1);
    teleport(&s, s.hero, vec(4.4, 0, 0));
    hold_key(&s, AMBLE_KEY_RIGHT, 30);
    assert_meetings(&s, 0, 0);
    assert_ok(amble_remove(s.world, other));
    assert_same(run_until(&s, AMBLE_EVENT_EXIT, 1).event.other, other);
    scene_free(&s);
}

static bool is_in_contact(const scene *s, amble_id actor, amble_id other) {
    amble_id contacts[32];
    uint32_t count = amble_actor_contacts(s->world, actor, contacts, COUNT(contacts));
    assert_that(count <= COUNT(contacts));
    for (uint32_t i = 0; i < count; i++) {
        if (contacts[i] == other) return true;
    }
    return false;
}

/* Whether the next meeting of the same pair in the log, if there is one, is an exit. */
static bool is_followed_by_exit(const scene *s, size_t index) {
    amble_event enter = s->log[index].event;
    for (size_t i = index + 1; i < s->log_count; i++) {
        amble_event event = s->log[i].event;
        if (event.subject != enter.subject || event.other != enter.other) continue;
        if (event.kind == AMBLE_EVENT_ENTER || event.kind == AMBLE_EVENT_EXIT)
            return event.kind == AMBLE_EVENT_EXIT;
    }
    return false;
}

TEST(every_enter_has_one_exit_in_a_crowd_that_comes_and_goes) {
    enum { EACH = 6 };
    scene s = stage_empty();
    scene_add_floor(&s);
    add_hazard(&s, vec(0, 0, 4), vec(3, 1, 1), AMBLE_HAZARD_ALWAYS);
    amble_id things[2 * EACH] = {0};
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        uint32_t pick = random_below(&seed, 2 * EACH);
        double x = random_below(&seed, 80) / 10.0 - 4;
        amble_vec3 place = vec(x, 0, random_below(&seed, 80) / 10.0 - 4);
        if (things[pick] && round % 3 == 0) assert_ok(amble_remove(s.world, things[pick]));
        if (!amble_exists(s.world, things[pick])) {
            things[pick] = pick < EACH ? scene_add_actor(&s, place)
                                       : add_trigger(&s, trigger_at(place, vec(2, 2, 2)));
        } else if (pick >= EACH) {
            assert_ok(amble_trigger_set_enabled(s.world, things[pick], round % 4 != 0));
        } else if (round % 5 == 0) {
            teleport(&s, things[pick], place);
        }
        if (pick < EACH)
            assert_ok(amble_actor_walk_to(s.world, things[pick], vec_times(place, -1), 1));
        scene_run_frames(&s, 3);
    }
    assert_that(scene_count(&s, AMBLE_EVENT_ENTER) > 100);
    for (size_t i = 0; i < s.log_count; i++) {
        amble_event event = s.log[i].event;
        if (event.kind == AMBLE_EVENT_ENTER)
            assert_that(is_followed_by_exit(&s, i) ||
                        is_in_contact(&s, event.subject, event.other));
    }
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(walking_through_gives_an_enter_and_an_exit_that_name_both),
        RUN(a_trigger_notices_a_capsule_by_its_shape),
        RUN(a_trigger_can_be_for_players_or_for_some_layers),
        RUN(arriving_by_teleport_gives_no_enter_and_leaving_by_one_gives_an_exit),
        RUN(a_step_into_a_trigger_right_after_a_teleport_is_an_enter),
        RUN(removing_or_disabling_either_side_gives_the_exit),
        RUN(actors_that_touch_give_one_enter_for_the_pair_however_long_they_push),
        RUN(a_teleport_onto_an_actor_is_no_enter_and_a_removal_is_an_exit),
        RUN(every_enter_has_one_exit_in_a_crowd_that_comes_and_goes),
    };
    return run_in_each_setting(tests);
}
