/* Things, their handles and names, commands, events and snapshots. */
#include "samples.h"

#include <stdlib.h>

TEST(a_setter_does_what_its_command_does_and_the_hash_shows_it) {
    for (uint32_t kind = 1; kind <= LAST_COMMAND; kind = next_command(kind)) {
        check_case("command %u", kind);
        samples by_setter = samples_create(NULL);
        samples by_command = samples_create(NULL);
        uint64_t before = amble_world_hash(by_setter.scene.world);
        amble_command command = sample_command(&by_setter, kind);
        amble_id added[2] = {0};
        assert_ok(call_setter(by_setter.scene.world, &command, &added[0]));
        assert_ok(amble_world_apply(by_command.scene.world, &command, &added[1]));
        assert_same(added[0], added[1]);
        assert_that(amble_world_hash(by_setter.scene.world) != before);
        assert_same(amble_world_hash(by_setter.scene.world),
                    amble_world_hash(by_command.scene.world));
        scene_free(&by_setter.scene);
        scene_free(&by_command.scene);
    }
}

static void count_command(void *user, const amble_command *command) {
    ((uint32_t *)user)[command->kind]++;
}

TEST(the_observer_sees_each_command_that_succeeds) {
    samples in = samples_create(NULL);
    amble_world *world = in.scene.world;
    uint32_t seen[LAST_COMMAND + 1] = {0};
    assert_ok(amble_world_observe(world, count_command, seen));
    for (uint32_t kind = 1; kind <= LAST_COMMAND; kind = next_command(kind)) {
        amble_command command = sample_command(&in, kind);
        if (kind == AMBLE_COMMAND_REMOVE) command.target = in.scene.floor; /* no sample needs it */
        assert_ok(call_setter(world, &command, NULL));
    }
    assert_status(amble_actor_jump(world, 0), AMBLE_ERR_HANDLE);
    assert_ok(amble_world_observe(world, NULL, NULL));
    assert_ok(amble_actor_jump(world, in.scene.hero));
    for (uint32_t kind = 1; kind <= LAST_COMMAND; kind = next_command(kind))
        assert_same(seen[kind], 1);
    scene_free(&in.scene);
}

TEST(any_number_but_zero_is_true_and_amble_writes_one) {
    samples in = samples_create(NULL);
    amble_id lever = in.live[AMBLE_KIND_SWITCH];
    assert_ok(amble_switch_set(in.scene.world, lever, 1));
    uint64_t hash = amble_world_hash(in.scene.world);
    assert_ok(amble_switch_set(in.scene.world, lever, 0x100));
    assert_same(amble_signal(in.scene.world, lever), 1);
    assert_same(amble_world_hash(in.scene.world), hash);
    scene_free(&in.scene);
}

TEST(a_name_and_a_tag_last_as_long_as_their_thing) {
    scene s = scene_empty(NULL);
    amble_actor_config config;
    amble_actor_defaults(s.world, &config, sizeof config);
    assert_ok(amble_name_define(s.defs, "miller", &config.name));
    config.tag = 77;
    for (int life = 0; life < 2; life++) {
        assert_same(amble_find(s.world, "miller"), 0);
        assert_ok(amble_actor_add(s.world, &config, &s.hero));
        assert_same(amble_find(s.world, "miller"), s.hero);
        assert_same(amble_find(s.world, "mill"), 0);
        assert_string_equal(amble_name_of(s.world, s.hero), "miller");
        assert_same(amble_tag_of(s.world, s.hero), 77);
        assert_ok(amble_remove(s.world, s.hero));
        assert_same(amble_tag_of(s.world, s.hero), 0);
    }
    scene_free(&s);
}

TEST(an_old_handle_never_comes_back_and_a_double_holds_each) {
    scene s = scene_empty(NULL);
    amble_id first = scene_add_switch(&s, false);
    amble_id latest = first;
    for (int i = 0; i < 70000; i++) {
        assert_ok(amble_remove(s.world, latest));
        latest = scene_add_switch(&s, false);
        assert_that(!amble_exists(s.world, first) && latest < (amble_id)1 << 53);
    }
    scene_free(&s);
}

TEST(the_tuning_table_describes_every_member) {
    uint32_t offset = sizeof(uint32_t);
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        const amble_tuning_field *field = amble_tuning_field_at(i);
        check_case("%s", field->name);
        assert_same(field->offset, offset);
        assert_same(field->choices != NULL, field->type == AMBLE_TUNING_CHOICE);
        offset += sizeof(uint32_t);
    }
    assert_same(offset, sizeof(amble_tuning));
}

TEST(an_event_carries_its_subjects_tag) {
    scene s = scene_empty(NULL);
    scene_add_floor(&s);
    amble_actor_config config;
    amble_actor_defaults(s.world, &config, sizeof config);
    config.tag = 77;
    assert_ok(amble_actor_add(s.world, &config, &s.hero));
    s.seat = scene_add_seat(&s, s.hero);
    scene_tap(&s, AMBLE_KEY_SPACE);
    scene_run(&s, 1);
    assert_same(s.log_count, 3);
    for (size_t i = 0; i < s.log_count; i++) assert_same(s.log[i].event.tag, 77);
    scene_free(&s);
}

TEST(events_stay_valid_while_commands_grow_the_world) {
    scene s = scene_on_floor();
    scene_tap(&s, AMBLE_KEY_SPACE);
    scene_run(&s, 1);
    uint32_t count = 0;
    const amble_event *events = amble_world_events(s.world, &count);
    assert_same(count, 3);
    for (int i = 0; i < 1000; i++) {
        scene_tap(&s, AMBLE_KEY_A);
        scene_add_actor(&s, vec(i, 0, 5));
    }
    for (uint32_t i = 0; i < count; i++) {
        assert_memory_equal(&events[i], &s.log[i].event, sizeof events[i]);
    }
    scene_free(&s);
}

TEST(events_come_by_phase_and_then_by_thing) {
    scene s = scene_on_floor();
    amble_id rival = scene_add_actor(&s, vec(5, 0, 0));
    assert_ok(amble_actor_jump(s.world, rival));
    scene_press(&s, AMBLE_KEY_SPACE);
    scene_run(&s, 1);
    assert_same(s.log[0].event.kind, AMBLE_EVENT_ACTION_DOWN);
    assert_same(scene_event(&s, AMBLE_EVENT_JUMP, 0).event.subject, s.hero);
    assert_same(scene_event(&s, AMBLE_EVENT_JUMP, 1).event.subject, rival);
    scene_free(&s);
}

TEST(a_restore_brings_back_the_handles_of_its_time) {
    samples in = samples_create(NULL);
    scene *s = &in.scene;
    size_t size = amble_snapshot_size(s->world);
    char *buffer = malloc(size + 1);
    assert_that(buffer);
    char *unaligned = buffer + 1;
    assert_ok(amble_snapshot_take(s->world, unaligned, size));
    amble_id newcomer = scene_add_actor(s, vec(9, 0, 9));
    assert_ok(amble_remove(s->world, s->floor));
    scene_press(s, AMBLE_KEY_A);
    scene_run(s, 1);

    assert_ok(amble_snapshot_restore(s->world, unaligned, size));
    uint32_t event_count = 0;
    amble_world_events(s->world, &event_count);
    assert_same(event_count, 0);
    assert_same(amble_world_tick(s->world), 3);
    assert_that(amble_exists(s->world, s->floor) && !amble_exists(s->world, newcomer));
    assert_same(scene_add_actor(s, vec(9, 0, 9)), newcomer);
    free(buffer);
    scene_free(s);
}

TEST(a_snapshot_that_is_cut_off_or_foreign_is_refused) {
    samples in = samples_create(NULL);
    amble_world *world = in.scene.world;
    size_t size = amble_snapshot_size(world);
    char *snapshot = calloc(size, 1);
    assert_that(amble_snapshot_restore(world, snapshot, size) != AMBLE_OK);
    assert_status(amble_snapshot_take(world, snapshot, size - 1), AMBLE_ERR_VALUE);
    assert_ok(amble_snapshot_take(world, snapshot, size));
    scene_run(&in.scene, 1);
    uint64_t hash = amble_world_hash(world);
    for (size_t cut = 0; cut < size; cut++) {
        check_case("cut at %zu of %zu", cut, size);
        assert_status(amble_snapshot_restore(world, snapshot, cut), AMBLE_ERR_FORMAT);
    }
    assert_same(amble_world_hash(world), hash);

    check_case("a world without the definitions");
    scene stranger = scene_empty(NULL);
    assert_that(amble_snapshot_restore(stranger.world, snapshot, size) != AMBLE_OK);
    assert_same(amble_count(stranger.world, AMBLE_KIND_ACTOR), 0);
    free(snapshot);
    scene_free(&stranger);
    scene_free(&in.scene);
}

TEST(a_hundred_thousand_actors_walk) {
    enum { SIDE = 400, ACTORS = 100000, TICKS = 3 };
    scene s = scene_empty(NULL);
    scene_add_box(&s, vec(400, -0.5, 400), vec(1000, 1, 1000), 0);
    for (int i = 0; i < ACTORS; i++) {
        int row = i / SIDE;
        amble_id actor = scene_add_actor(&s, vec(2 * (i % SIDE), 0, 2 * row));
        assert_ok(amble_actor_set_intent(s.world, actor, vec(1, 0, 0)));
    }
    scene_run(&s, TICKS);
    assert_same(scene_count(&s, AMBLE_EVENT_FOOTSTEP), ACTORS);

    amble_id actor = 0;
    for (int i = 0; i < ACTORS; i++) {
        int row = i / SIDE;
        actor = amble_next(s.world, AMBLE_KIND_ACTOR, actor);
        amble_vec3 expected = vec(2 * (i % SIDE) + 6.5 * TICKS / 60, 0, 2 * row);
        assert_vec_near(scene_actor(&s, actor).position, expected, 0.01);
    }
    assert_same(amble_next(s.world, AMBLE_KIND_ACTOR, actor), 0);
    assert_same(amble_count(s.world, AMBLE_KIND_ACTOR), ACTORS);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_setter_does_what_its_command_does_and_the_hash_shows_it),
        RUN(the_observer_sees_each_command_that_succeeds),
        RUN(any_number_but_zero_is_true_and_amble_writes_one),
        RUN(a_name_and_a_tag_last_as_long_as_their_thing),
        RUN(an_old_handle_never_comes_back_and_a_double_holds_each),
        RUN(the_tuning_table_describes_every_member),
        RUN(an_event_carries_its_subjects_tag),
        RUN(events_stay_valid_while_commands_grow_the_world),
        RUN(events_come_by_phase_and_then_by_thing),
        RUN(a_restore_brings_back_the_handles_of_its_time),
        RUN(a_snapshot_that_is_cut_off_or_foreign_is_refused),
        RUN(a_hundred_thousand_actors_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
