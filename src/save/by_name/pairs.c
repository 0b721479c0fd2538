/* Which thing of the edited game's opening each thing of the save's opening is. */
#include "save/by_name/matcher.h"

/* The clues, from the surest on. Each is tried on what the ones before it left. */
enum { BY_NAME, BY_SEAT, BY_LIKENESS, BY_ORDER, CLUE_COUNT };

/* An opening, before or after the edit. */
typedef struct edition {
    const amb_saved_state *state;
    const amb_patch *patch; /* null if its names are the game's */
} edition;

bool amb_is_part(amb_table_id table, const void *record) {
    if (table == AMB_SOLIDS) return ((const amb_solid *)record)->motion != AMB_FIXED;
    return table == AMB_TRIGGERS && ((const amb_trigger *)record)->platform != AMB_NONE;
}

static amb_saved_state state_of_world(const amble_world *world) {
    amb_saved_state state = {.globals = *amb_globals_of(world)};
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        state.tables[table] = world->pools[table].records;
    return state;
}

static bool find_spot(const amb_saved_state *state, amb_table_id table, const void *record,
                      vec3 *spot) {
    const amb_solid *solid = table == AMB_SOLIDS ? record : NULL;
    if (table == AMB_PLATFORMS)
        solid = amb_saved_at(state, AMB_SOLIDS, ((const amb_platform *)record)->deck);
    const vec3 *found = solid ? &solid->pose.position : NULL;
    if (table == AMB_ACTORS) found = &((const amb_actor *)record)->position;
    if (table == AMB_TRIGGERS) found = &((const amb_trigger *)record)->volume.center;
    if (table == AMB_SPAWNS) found = &((const amb_spawn *)record)->position;
    if (table == AMB_SWITCHES && ((const amb_switch *)record)->placed)
        found = &((const amb_switch *)record)->position;
    *spot = found ? *found : amb_zero();
    return found && amb_is_place(*found);
}

static amble_def name_in(edition side, const amb_thing *thing) {
    return side.patch ? amb_known_def(side.patch, thing->name) : thing->name;
}

static uint64_t spot_key(edition side, amb_table_id table, const amb_thing *thing) {
    vec3 spot;
    find_spot(side.state, table, thing, &spot);
    return amb_hash_words(amb_hash(AMB_HASH_START, thing->tag), &spot, sizeof spot);
}

/* A cutscene or a gate has no place, and is known by what sets it off. */
static uint64_t likeness_key(edition side, amb_table_id table, const amb_thing *thing) {
    uint32_t first = AMB_NONE;
    if (table == AMB_CUTSCENES) first = ((const amb_cutscene *)thing)->first_wire;
    if (table == AMB_SWITCHES) first = ((const amb_switch *)thing)->first_wire;
    const amb_wire *wire = amb_saved_at(side.state, AMB_WIRES, first);
    amble_id id = wire ? amb_referred(wire->source) : 0;
    const amb_thing *source = amb_saved_thing(side.state, id);
    uint64_t key = spot_key(side, table, thing);
    if (!source) return key;
    return amb_hash(key, source->name ? name_in(side, source)
                                      : spot_key(side, amble_id_kind(id) - 1, source));
}

/* 0 if the clue says nothing of it. A thing may gain a name, but one that had a name goes by it,
 * unless it is a player. */
static uint64_t clue_key(edition side, amb_table_id table, const amb_thing *thing, int clue) {
    if (table == AMB_SEATS)
        return clue == BY_NAME ? 1 + (uint64_t)((const amb_seat *)thing)->number : 0;
    if (amb_is_part(table, thing))
        return table == AMB_TRIGGERS && clue == BY_NAME ? name_in(side, thing) : 0;
    if (clue == BY_NAME) return name_in(side, thing);
    if (clue == BY_SEAT) {
        uint32_t slot = table == AMB_ACTORS ? ((const amb_actor *)thing)->seat : AMB_NONE;
        const amb_seat *seat = amb_saved_at(side.state, AMB_SEATS, slot);
        return seat ? 1 + (uint64_t)seat->number : 0;
    }
    if (thing->name && (side.patch || clue == BY_ORDER)) return 0;
    uint64_t sort = table == AMB_ACTORS && ((const amb_actor *)thing)->is_prop ? 2 : 1;
    return amb_hash(clue == BY_ORDER ? thing->tag : likeness_key(side, table, thing), sort);
}

static void pair_by_clue(amb_merge *merge, const amb_saved_state *fresh, amb_table_id table,
                         int clue, const amb_matcher *matcher) {
    edition old = {merge->base, merge->patch}, edited = {fresh, NULL};
    const amb_thing *thing;
    uint32_t offered = 0, wanted = 0;
    memset(matcher->buckets, 0, matcher->size * sizeof *matcher->buckets);
    for (uint32_t slot = amb_saved_count(fresh, table); slot-- > 0;) {
        thing = merge->sources[table][slot] ? NULL : amb_saved_at(fresh, table, slot);
        uint64_t key = thing ? clue_key(edited, table, thing, clue) : 0;
        if (key) amb_matcher_offer(matcher, key, slot);
        offered += key != 0;
    }
    AMB_EACH_SAVED(thing, slot, merge->base, table)
    wanted += !merge->ancestors[table][slot].pair && clue_key(old, table, thing, clue);
    /* Only if none was added or removed are the rest those that were moved. */
    if (clue == BY_ORDER && offered != wanted) return;
    AMB_EACH_SAVED(thing, slot, merge->base, table) {
        uint64_t key = merge->ancestors[table][slot].pair ? 0 : clue_key(old, table, thing, clue);
        uint32_t match = key ? amb_matcher_take(matcher, key) : AMB_NONE;
        if (match == AMB_NONE) continue;
        merge->ancestors[table][slot].pair = amb_saved_id(fresh, table, match);
        merge->sources[table][match] = thing;
    }
}

/* How far each pair of things lies apart. */
typedef struct census {
    vec3 favourite;
    uint32_t lead, agreed, count;
    bool any_stayed;
} census;

/* Ground that was reshaped has no one place, as when a map grows around its middle. */
static bool was_reshaped(const amb_merge *merge, amb_table_id table, const amb_solid *before,
                         const amb_solid *after) {
    return table == AMB_SOLIDS && !amb_is_same_def(merge->patch, before->shape, after->shape);
}

static void take_census(const amb_merge *merge, const amb_saved_state *fresh, census *votes,
                        bool electing) {
    const float rounding = 0.001f;
    for (amb_table_id table = 0; table < AMB_THING_TABLES; table++) {
        const void *thing;
        AMB_EACH_SAVED(thing, slot, fresh, table) {
            const void *source = merge->sources[table][slot];
            vec3 from, to;
            if (!source || was_reshaped(merge, table, source, thing) ||
                !find_spot(merge->base, table, source, &from) ||
                !find_spot(fresh, table, thing, &to))
                continue;
            vec3 move = amb_sub(to, from);
            if (electing && !votes->lead) votes->favourite = move;
            bool agrees = amb_length(amb_sub(move, votes->favourite)) < rounding;
            if (electing) votes->lead = agrees ? votes->lead + 1 : votes->lead - 1;
            if (electing) continue;
            votes->agreed += agrees;
            votes->count++;
            votes->any_stayed |= amb_length(move) < rounding;
        }
    }
}

/* The whole level was moved if nothing stayed, and most things went the same way. */
static vec3 find_shift(const amb_merge *merge, const amb_saved_state *fresh) {
    census votes = {0};
    take_census(merge, fresh, &votes, true);
    take_census(merge, fresh, &votes, false);
    bool moved = !votes.any_stayed && votes.agreed > 1 && votes.agreed > votes.count / 2;
    return moved ? votes.favourite : amb_zero();
}

static void list_saved_usables(const amb_merge *merge) {
    const amb_usable *use;
    AMB_EACH_SAVED(use, slot, merge->base, AMB_USABLES) {
        amble_id id = amb_referred(use->thing);
        if (amb_saved_thing(merge->base, id))
            merge->ancestors[amble_id_kind(id) - 1][amb_slot_of(id)].use = use;
    }
}

bool amb_pair_things(amb_merge *merge) {
    amb_patch *patch = merge->patch;
    amb_saved_state fresh = state_of_world(merge->fresh);
    for (amb_table_id table = 0; table < AMB_THING_TABLES; table++) {
        uint32_t count = amb_saved_count(&fresh, table);
        amb_matcher matcher;
        merge->ancestors[table] =
            amb_scratch(patch, amb_saved_count(merge->base, table), sizeof(amb_ancestor));
        merge->heirs[table] =
            amb_scratch(patch, amb_saved_count(merge->now, table), sizeof(amble_id));
        merge->sources[table] = (const void **)amb_scratch(patch, count, sizeof(void *));
        if (!amb_matcher_start(&matcher, patch, count) || patch->out_of_memory) return false;
        for (int clue = 0; !merge->is_gone && clue < CLUE_COUNT; clue++)
            pair_by_clue(merge, &fresh, table, clue, &matcher);
    }
    list_saved_usables(merge);
    merge->shift = find_shift(merge, &fresh);
    return true;
}

static uint32_t count_named(const amb_saved_state *state) {
    uint32_t count = 0;
    for (amb_table_id table = 0; table < AMB_THING_TABLES; table++) {
        const amb_thing *thing;
        AMB_EACH_SAVED(thing, slot, state, table)
        count += thing->name && !amb_is_part(table, thing);
    }
    return count;
}

/* Whether most named things of each are in the other, and in the same places. */
bool amb_looks_like(const amb_merge *merge, const amble_world *fresh) {
    amb_saved_state state = state_of_world(fresh);
    edition old = {merge->base, merge->patch}, edited = {&state, NULL};
    uint32_t shared = 0;
    for (amb_table_id table = 0; table < AMB_THING_TABLES; table++) {
        const amb_thing *thing;
        AMB_EACH_SAVED(thing, slot, merge->base, table) {
            amble_id id = amb_thing_named(fresh, name_in(old, thing));
            const amb_thing *twin = amb_record_of(fresh, id, (uint32_t)table + 1);
            shared += twin && !amb_is_part(table, thing) &&
                      spot_key(old, table, thing) == spot_key(edited, table, twin);
        }
    }
    return shared > 1 && shared > count_named(merge->base) / 2 && shared > count_named(&state) / 2;
}

amb_lineage amb_lineage_of(const amb_merge *merge, amb_table_id table, uint32_t slot) {
    const amb_merge *home = merge;
    amble_id id = amb_saved_id(merge->now, table, slot);
    if (table == AMB_ACTORS && !amb_saved_thing(merge->base, id)) {
        const amb_role *role = amb_saved_role(merge->now, amb_saved_at(merge->now, table, slot));
        if (!role || role->origin_index >= merge->patch->save->world_count) return (amb_lineage){0};
        home = &merge->patch->merges[role->origin_index];
        id = amb_referred(role->origin);
    }
    const void *base =
        amble_id_kind(id) == (uint32_t)table + 1 ? amb_saved_thing(home->base, id) : NULL;
    if (!base) return (amb_lineage){0};
    return (amb_lineage){home, base, home->ancestors[table][amb_slot_of(id)]};
}
