/* Pairs the save's worlds with the game's, and merges each. */
#include "save/by_name/merge.h"

static bool reopen_worlds(amble_game *game) {
    for (uint32_t index = 0; index < game->count; index++) {
        amb_block opening = amb_opening_at(game, index)->snapshot;
        if (amble_snapshot_restore(amb_world_at(game, index), opening.memory, opening.size))
            return false;
    }
    return true;
}

static void claim_world(amb_merge *merge, uint32_t index, bool *claimed) {
    merge->is_gone = false;
    merge->index = index;
    claimed[index] = true;
}

/* By their ids, and then by what is in them, since a level's id is often its file's name. */
static bool pair_worlds(amb_patch *patch) {
    const amble_game *game = patch->fresh;
    bool *claimed = amb_scratch(patch, game->count, sizeof *claimed);
    if (!claimed) return false;
    claim_world(&patch->merges[0], 0, claimed);
    for (int by_id = 1; by_id >= 0; by_id--) {
        for (uint32_t old = 1; old < patch->save->world_count; old++) {
            amb_merge *merge = &patch->merges[old];
            for (uint32_t index = 1; merge->is_gone && index < game->count; index++) {
                if (!claimed[index] && (by_id ? !strcmp(merge->id, amble_game_id_at(game, index))
                                              : amb_looks_like(merge, amb_world_at(game, index))))
                    claim_world(merge, index, claimed);
            }
        }
    }
    return true;
}

static bool plan_merges(amb_patch *patch) {
    const amb_saved_game *save = patch->save;
    patch->merges = amb_scratch(patch, save->world_count, sizeof(amb_merge));
    if (!patch->merges || !amb_match_defs(patch)) return false;
    for (uint32_t old = 0; old < save->world_count; old++) {
        const amb_saved_world *saved = &save->worlds[old];
        patch->merges[old] = (amb_merge){.patch = patch,
                                         .id = saved->id,
                                         .base = &saved->opening,
                                         .now = &saved->now,
                                         .is_gone = true};
    }
    if (!pair_worlds(patch)) return false;
    for (uint32_t old = 0; old < save->world_count; old++) {
        amb_merge *merge = &patch->merges[old];
        merge->world = amb_world_at(patch->draft, merge->index);
        merge->fresh = amb_world_at(patch->fresh, merge->index);
        if (!merge->is_gone) merge->id = amble_game_id_at(patch->draft, merge->index);
        if (!amb_pair_things(merge)) return false;
        amb_learn_defs(merge);
    }
    return true;
}

static void carry_data(const amb_merge *merge) {
    const amb_chunk empty = {0};
    uint32_t count = amb_saved_count(merge->now, AMB_CHUNKS);
    if (count < amb_used(merge->world, AMB_CHUNKS)) count = amb_used(merge->world, AMB_CHUNKS);
    for (uint32_t slot = 0; slot < count && slot < AMBLE_DATA_LIMIT / AMB_CHUNK_SIZE; slot++) {
        const amb_chunk *chunk = amb_saved_at(merge->now, AMB_CHUNKS, slot);
        amb_obeyed(merge, amble_data_write(merge->world, slot * AMB_CHUNK_SIZE,
                                           (chunk ? chunk : &empty)->bytes, AMB_CHUNK_SIZE));
    }
}

static void merge_players_and_cast(amb_merge *merge) {
    amb_merge_parties(merge);
    amb_merge_seats(merge);
    amb_merge_actors(merge);
    amb_place_actors(merge);
    amb_resume_actors(merge);
    amb_resume_seats(merge);
    /* The keys that are held were pressed before the save. */
    amb_pool_clear(&merge->world->pools[AMB_NOTICES]);
}

static void merge_world(amb_merge *merge) {
    amb_globals_of(merge->world)->tick = merge->now->globals.tick;
    amb_inherit_things(merge);
    amb_add_played_actors(merge);
    amb_add_played_things(merge);
    amb_merge_stage(merge);
    amb_merge_platforms(merge);
    amb_merge_cutscenes(merge);
    merge_players_and_cast(merge);
    /* A world that nobody has been to has none of the players' data yet. */
    if (merge->now->globals.tick ||
        merge == &merge->patch->merges[merge->patch->save->state.current] ||
        amb_saved_count(merge->now, AMB_CHUNKS))
        carry_data(merge);
}

static void rescue_players(amb_merge *merge) {
    merge->cut_a_scene = true;
    amb_add_played_actors(merge);
    amb_merge_stage(merge);
    merge_players_and_cast(merge);
    carry_data(merge);
}

static void merge_worlds(amb_patch *patch) {
    const amb_saved_game *save = patch->save;
    amb_merge *current = &patch->merges[save->state.current];
    for (uint32_t old = 0; old < save->world_count && !patch->out_of_memory; old++) {
        amb_merge *merge = &patch->merges[old];
        if (merge->is_gone) {
            amb_note(merge, AMBLE_NOTE_GONE, "", "this level is gone from the game");
        } else {
            merge_world(merge);
        }
    }
    if (patch->out_of_memory) return;
    if (current->is_gone) rescue_players(current);
    for (uint32_t old = 0; old < save->world_count; old++)
        amb_send_new_followers(&patch->merges[old], current);

    amble_id door = amb_heir_of(current, save->state.door);
    const amb_trigger *trigger = amb_record_of(current->world, door, AMBLE_KIND_TRIGGER);
    patch->draft->state = (amb_game_state){current->index, save->state.tick,
                                           amb_refer_to(trigger && trigger->level ? door : 0)};
}

bool amb_load_by_name(amble_game *draft, const amb_saved_game *save, amb_load_notes *notes,
                      amble_error *error) {
    if (save->state.current >= save->world_count)
        return amb_fail(error, AMBLE_ERR_FORMAT, "save", "is damaged: its players are in no level");
    amb_patch patch = {
        .save = save, .draft = draft, .defs = amb_world_at(draft, 0)->defs, .notes = notes};
    bool planned = reopen_worlds(draft) && amble_game_clone(draft, &patch.fresh) == AMBLE_OK &&
                   plan_merges(&patch);
    if (planned) merge_worlds(&patch);
    amb_release_scratch(&patch);
    amble_game_destroy(patch.fresh);
    return (planned && !patch.out_of_memory) || amb_fail_memory(error);
}
