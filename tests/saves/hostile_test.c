/* Saves with right checksums and wrong contents. */
#include "random.h"
#include "saving.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Slots in the fair, once it has been played. */
enum { HERO, DOG, CAT, DRIVER, CART, BARKER, JUGGLER, CRATE };
enum { FLOOR, REMOVED_STALL, CRATE_SHAPE, CAROUSEL_DECK };
enum { HERO_ROLE, DOG_ROLE, CAT_ROLE, CRATE_ROLE, CLOWN_ROLE, DRIVER_ROLE, JUGGLER_ROLE };
enum { DRIVER_SPACE, HERO_RIGHT, RELEASED_UP, HERO_SPACE };

#define NONE FORGED_NONE

typedef struct edit {
    const char *table;
    uint32_t slot;
    const char *field;
    double value;
} edit;

static const struct lie {
    const char *name; /* what the message must hold */
    edit edits[3];
} lies[] = {
    {"tuning.tick_rate: is out of range", {{"tuning", 0, "tick_rate", 0}}},
    {"tuning.analog", {{"tuning", 0, "analog", 3}}},
    {"height: must be at least twice", {{"tuning", 0, "height", 0.1}}},
    {"world.camera.pose.yaw", {{"world", 0, "camera.pose.yaw", 1e30}}},
    {"fair: actors[0].position: is not a finite", {{"actors", HERO, "position", NAN}}},
    {"actors[0].velocity: is not a finite", {{"actors", HERO, "velocity", INFINITY}}},
    {"actors[0].radius", {{"actors", HERO, "build.radius", 0}}},
    {"actors[0].build.slope", {{"actors", HERO, "build.slope", 0}}},
    {"actors[0].control.flags: has an unknown bit", {{"actors", HERO, "control.flags", 0x80}}},
    {"actors[0].control.diagonal", {{"actors", HERO, "control.diagonal", 5}}},
    {"actors.placed", {{"actors", HERO, "placed", 2}}},
    {"actors[0].sprite.direction", {{"actors", HERO, "sprite.direction", 8}}},
    {"actors[0].sprite.phase", {{"actors", HERO, "sprite.phase", 3}}},
    {"actors[0].sprite.state", {{"actors", HERO, "sprite.state", 99}}},
    {"actors[0].animations", {{"actors", HERO, "animations", AMBLE_KEYMAP_SEAT}}},
    {"actors[0].footing.solid", {{"actors", HERO, "footing.solid", 99}}},
    {"actors[0].footing.solid", {{"actors", HERO, "footing.solid", FLOOR}}},
    {"actors[0].deck: is of a record", {{"actors", HERO, "deck", REMOVED_STALL}}},
    {"actors[0].deck: does not move", {{"actors", HERO, "deck", FLOOR}}},
    {"actors[0].home_deck", {{"actors", HERO, "home_deck", FLOOR}}},
    {"actors[5].seat", {{"actors", BARKER, "seat", 0}}},
    {"actors[5].role", {{"actors", BARKER, "role", HERO_ROLE}}},
    {"actors[5].follows", {{"actors", BARKER, "follows", 1}}},
    {"actors[5].is_prop", {{"actors", BARKER, "is_prop", 1}}},
    {"actors[5].aboard", {{"actors", BARKER, "aboard", 1}}},
    {"actors[0].first_driver", {{"seats", 0, "next_driver", 0}}},
    {"actors[0].first_driver", {{"seats", 0, "focus", BARKER}}},
    {"seats[0]: belongs to nothing", {{"actors", HERO, "first_driver", NONE}}},
    {"thing.name: is taken", {{"spawns", 0, "thing.name", 0x10000003}}},
    {"seats[0].number: is taken", {{"seats", 1, "number", 0}}},
    {"seats[0].actor", {{"actors", HERO, "seat", NONE}}},
    {"seats[0].menu", {{"seats", 0, "menu", 0}}},
    {"seats[0].rig", {{"rigs", 0, "seat", 1}}},
    {"rigs[0]: belongs to nothing", {{"seats", 0, "rig", NONE}}},
    {"seats[0].keys.first_held", {{"held_keys", HERO_SPACE, "next", HERO_RIGHT}}},
    {"seats[1].keys.first_held", {{"held_keys", DRIVER_SPACE, "next", HERO_SPACE}}},
    {"seats[0].keys.first_held", {{"held_keys", HERO_SPACE, "key", 9999}}},
    {"seats[0].keys.first_held", {{"held_keys", HERO_SPACE, "key", AMBLE_KEY_RIGHT}}},
    {"held_keys[3].next", {{"held_keys", HERO_SPACE, "next", RELEASED_UP}}},
    {"seats[0].keys.held_count", {{"seats", 0, "keys.held_count", 0}}},
    {"seats[0].keys.actions", {{"seats", 0, "keys.actions", 2}}},
    {"seats[0].first_rebinding", {{"rebindings", 0, "next", 0}}},
    {"rebindings[0].key", {{"rebindings", 0, "binding.key", 9999}}},
    {"solids[0].shape", {{"solids", FLOOR, "shape", 0}}},
    {"solids[0].owner", {{"solids", FLOOR, "motion", 1}, {"solids", FLOOR, "owner", 0}}},
    {"solids[0].owner", {{"solids", FLOOR, "motion", 2}, {"solids", FLOOR, "owner", 99}}},
    {"solids[0].pose.turn", {{"solids", FLOOR, "pose.turn", 0}}},
    {"switches[1].first_wire", {{"wires", 0, "next", 0}}},
    {"wires[0]: belongs to nothing", {{"switches", 1, "first_wire", NONE}}},
    {"platforms[0].journey.node", {{"platforms", 0, "journey.node", 2}}},
    {"platforms[0].journey.from", {{"platforms", 0, "journey.from", NONE}}},
    {"platforms[0].trigger", {{"platforms", 0, "trigger", 1}}},
    {"triggers[1].platform", {{"triggers", 1, "platform", 0}}},
    {"triggers[2].zone", {{"triggers", 2, "zone", 0}}},
    {"cutscenes[0].step", {{"cutscenes", 0, "step", 3}}},
    {"notices[0].kind", {{"notices", 0, "kind", AMBLE_EVENT_DOOR}}},
    {"trails[0].count", {{"trails", 0, "count", 65}}},
    {"trails[0].speeds", {{"trails", 0, "count", 64}}},
    {"trails[0].decks", {{"trails", 0, "first", 0}, {"trails", 0, "decks", 99}}},
    {"roles[0].follower: leads round", {{"roles", CAT_ROLE, "follower", DOG}}},
    {"roles[0].follower: leads round", {{"roles", CAT_ROLE, "follower", HERO}}},
    {"roles[0].follower: leads round", {{"roles", CAT_ROLE, "follower", BARKER}}},
    {"a follower in no line", {{"roles", DOG_ROLE, "follower", NONE}}},
    {"roles[2].trail", {{"roles", CAT_ROLE, "leader", NONE}}},
    {"roles[1].vehicle", {{"roles", DOG_ROLE, "vehicle", CART}}},
    {"roles[5].vehicle", {{"roles", DRIVER_ROLE, "vehicle", DRIVER}}},
    {"roles[6].reading.page", {{"roles", JUGGLER_ROLE, "reading.page", 2}}},
    {"usables[0].effect", {{"usables", 0, "thing", 99}}},
    {"visits[0].actor", {{"visits", 0, "actor", 99}}},
    {"touches[0].other", {{"touches", 0, "other_slot", 99}}},
};

static void apply_edit(forgery *forged, edit change) {
    forged_field *field =
        forged_field_named(forged_table_named(forged, change.table), change.field);
    *forged_values(field, FIRST_NOW, change.slot) =
        field->type == FORGED_REAL ? forged_real((float)change.value) : (uint32_t)change.value;
}

TEST(each_lie_is_named) {
    amble_game *game = fair_build(NULL);
    save honest = fair_save();
    EACH_CASE(i, lies) {
        forgery *forged = forgery_open(honest.bytes, honest.size);
        for (const edit *change = lies[i].edits; change->table; change++)
            apply_edit(forged, *change);
        save saved = forged_save(forged);
        amble_error error = assert_refused(game, saved, NULL, AMBLE_ERR_FORMAT, lies[i].name);
        assert_that(strstr(error.cause, "the save is damaged"));
        free(saved.bytes);
    }
    free(honest.bytes);
    amble_game_destroy(game);
}

TEST(slots_must_add_up) {
    static const struct {
        const char *name, *table;
        uint32_t first_free, slot, generation, next_free;
    } cases[] = {
        {"solids: its slots", "solids", NONE, REMOVED_STALL, 2, NONE},
        {"solids: its slots", "solids", FLOOR, REMOVED_STALL, 2, NONE},
        {"solids: its slots", "solids", 99, REMOVED_STALL, 2, NONE},
        {"solids: its slots", "solids", REMOVED_STALL, REMOVED_STALL, 2, REMOVED_STALL},
        {"spawns: its slots", "spawns", 0, 0, 1, FORGED_LIVE},
        {"spawns: its slots", "spawns", NONE, 0, 0, FORGED_LIVE},
        {"spawns: its slots", "spawns", NONE, 0, 1 << 23, FORGED_LIVE},
        {"tuning: its slots", "tuning", 0, 0, 1, NONE},
        {"data[0]: is missing", "data", 0, 0, 1, NONE},
        {"notices[0]: is missing", "notices", 0, 0, 1, NONE},
        {"visits[0]: is missing", "visits", 0, 0, 1, NONE},
    };
    amble_game *game = fair_build(NULL);
    save honest = fair_save();
    EACH_CASE(i, cases) {
        forgery *forged = forgery_open(honest.bytes, honest.size);
        forged_slots *slots = &forged_table_named(forged, cases[i].table)->slots[FIRST_NOW];
        slots->first_free = cases[i].first_free;
        slots->generation[cases[i].slot] = cases[i].generation;
        slots->next_free[cases[i].slot] = cases[i].next_free;
        save saved = forged_save(forged);
        assert_refused(game, saved, NULL, AMBLE_ERR_FORMAT, cases[i].name);
        free(saved.bytes);
    }
    free(honest.bytes);
    amble_game_destroy(game);
}

TEST(a_save_takes_no_more_memory_than_it_is_allowed) {
    amble_game *game = fair_build(NULL), *crowded = fair_build(NULL);
    amble_actor_config actor;
    amble_actor_defaults(NULL, &actor, sizeof actor);
    for (int i = 0; i < 1000; i++)
        assert_ok(amble_actor_add(amble_game_world(crowded), &actor, NULL));
    save saved = save_of(crowded);
    amble_load_config config;
    amble_load_defaults(&config, sizeof config);
    config.growth_limit = 100000;
    assert_refused(game, saved, &config, AMBLE_ERR_MEMORY, "growth_limit");
    config.growth_limit = UINT64_MAX;
    load_save(game, saved, &config);
    assert_same_game(game, crowded);
    free(saved.bytes);
    amble_game_destroy(game);
    amble_game_destroy(crowded);
}

/* Returns whether it loaded. */
static bool try_to_play(amble_game *game, save saved) {
    uint64_t hash = amble_game_hash(game);
    bool loads = amble_save_load(game, saved.bytes, saved.size, NULL, NULL) == AMBLE_OK;
    assert_that(loads ? fair_exercise(game, 3) : amble_game_hash(game) == hash);
    return loads;
}

static uint32_t odd_value(uint32_t type, uint64_t *seed) {
    static const uint32_t wholes[] = {0, 1, 2, 3, 5, 63, 0x100, 0x4000001, INT32_MAX, NONE};
    static const float reals[] = {0, 1e-40f, 0.01f, -1, 1, 89, 1000, -1.6e7f, 1.6e7f, 1e9f};
    uint32_t lot = random_below(seed, COUNT(wholes));
    return type == FORGED_REAL ? forged_real(reals[lot]) : wholes[lot];
}

TEST(an_odd_value_in_any_field_is_refused_or_harmless) {
    amble_game *game = fair_build(NULL);
    save honest = fair_save();
    forgery *forged = forgery_open(honest.bytes, honest.size);
    uint64_t seed = 1;
    uint32_t loads = 0, tries = 0;
    for (forged_table *table = forged->tables; table->name; table++) {
        for (uint32_t i = 0; i < 4 * table->field_count; i++, tries++) {
            const forged_field *field = &table->fields[i / 4];
            uint32_t slot = random_below(&seed, table->slots[FIRST_NOW].used);
            uint32_t element = random_below(&seed, field->length < 24 ? field->length : 24);
            uint32_t *value = forged_values(field, FIRST_NOW, slot) + element, before = *value;
            *value = odd_value(field->type, &seed);
            check_case("%s[%u].%s[%u] = %#x", table->name, slot, field->name, element, *value);
            save saved;
            saved.bytes = forgery_write(forged, &saved.size);
            loads += try_to_play(game, saved);
            free(saved.bytes);
            *value = before;
        }
    }
    assert_between(loads, tries / 4.0, tries * 0.75);
    forgery_close(forged);
    free(honest.bytes);
    amble_game_destroy(game);
}

TEST(a_resealed_prefix_is_refused_and_a_resealed_flip_is_harmless) {
    amble_game *game = fair_build(NULL);
    save whole = fair_save();
    for (size_t at = FORGED_HEADER; at < whole.size; at += at < 700 ? 1 : 17) {
        check_case("byte %zu", at);
        save saved = save_copy(whole.bytes, at);
        forgery_seal(saved.bytes, saved.size);
        assert_refused(game, saved, NULL, AMBLE_ERR_FORMAT, "damaged");
        free(saved.bytes);

        saved = save_copy(whole.bytes, whole.size);
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
        forgery_seal(saved.bytes, saved.size);
        amble_game *fresh = fair_build(NULL);
        try_to_play(fresh, saved);
        amble_game_destroy(fresh);
        free(saved.bytes);
    }
    free(whole.bytes);
    amble_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(each_lie_is_named),
        RUN(slots_must_add_up),
        RUN(a_save_takes_no_more_memory_than_it_is_allowed),
        RUN(an_odd_value_in_any_field_is_refused_or_harmless),
        RUN(a_resealed_prefix_is_refused_and_a_resealed_flip_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
