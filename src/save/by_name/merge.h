/* Loading by name is a three-way merge. Each world starts as the edited game opens it. What differs
 * between the save's opening and its present was done in play, and is done again here.
 *
 * Nothing of a save is trusted: records are reached through amb_saved_at, and values go through a
 * command, which may refuse them, or are clamped. */
#ifndef AMB_SAVE_BY_NAME_MERGE_H
#define AMB_SAVE_BY_NAME_MERGE_H

#include "save/by_name/by_name.h"
#include "world/commands/commands.h"
#include "world/fields.h"

#include <amble/amble.h>

/* One load. */
typedef struct amb_patch {
    const amb_saved_game *save;
    amble_game *draft;
    amble_game *fresh; /* the edited game as it opens, whose ids the draft starts with */
    amble_defs *defs;
    amble_def *new_defs;      /* for each of the save's, or 0 */
    amble_def *old_defs;      /* for each that the game had, or 0 */
    struct amb_merge *merges; /* for each of the save's worlds */
    amb_load_notes *notes;
    amb_block scratch; /* the newest, which starts with the one before it */
    bool out_of_memory;
} amb_patch;

/* What is known of a thing of the save's opening. */
typedef struct amb_ancestor {
    amble_id pair; /* the same thing in the edited game's opening, or 0 */
    const amb_usable *use;
} amb_ancestor;

/* One of the save's worlds. */
typedef struct amb_merge {
    amb_patch *patch;
    const char *id;
    const amb_saved_state *base, *now;
    bool is_gone; /* and then the rest is of the first world, where its players go */
    uint32_t index;
    amble_world *world;
    const amble_world *fresh;

    amb_ancestor *ancestors[AMB_THING_TABLES]; /* by the slots of `base` */
    const void **sources[AMB_THING_TABLES];    /* by those of `fresh`: its record in `base` */
    amble_id *heirs[AMB_THING_TABLES];         /* by those of `now`: what it is in `world` */
    vec3 shift;                                /* how far the edit moved the whole level */
    bool cut_a_scene;                          /* one that was running does not go on */
} amb_merge;

/* Where a thing was first defined, which for an actor may be another world. */
typedef struct amb_lineage {
    const amb_merge *home; /* null if it was made in play */
    const void *base;
    amb_ancestor ancestor;
} amb_lineage;

static inline uint32_t amb_saved_count(const amb_saved_state *state, amb_table_id table) {
    return state->globals.tables[table].used;
}

/* Null unless a live record is in that slot. */
static inline const void *amb_saved_at(const amb_saved_state *state, amb_table_id table,
                                       uint32_t slot) {
    if (slot >= amb_saved_count(state, table)) return NULL;
    const void *record =
        (const char *)state->tables[table] + (size_t)slot * amb_table_schemas[table].record_size;
    return amb_is_live(record) ? record : NULL;
}

static inline const void *amb_saved_next(const amb_saved_state *state, amb_table_id table,
                                         uint32_t *slot) {
    while (*slot < amb_saved_count(state, table) && !amb_saved_at(state, table, *slot)) ++*slot;
    return amb_saved_at(state, table, *slot);
}

#define AMB_EACH_SAVED(record, slot, state, table) \
    for (uint32_t slot = 0; ((record) = amb_saved_next(state, table, &(slot))); (slot)++)

/* The record with that id, or null. */
static inline const void *amb_saved_thing(const amb_saved_state *state, amble_id id) {
    uint32_t kind = amble_id_kind(id);
    const amb_slot *slot = kind ? amb_saved_at(state, kind - 1, amb_slot_of(id)) : NULL;
    return slot && amb_id_from(kind, slot->generation, amb_slot_of(id)) == id ? slot : NULL;
}

static inline amble_id amb_saved_id(const amb_saved_state *state, amb_table_id table,
                                    uint32_t slot) {
    const amb_slot *record = amb_saved_at(state, table, slot);
    uint32_t generation = record ? record->generation & ((1U << AMB_GENERATION_BITS) - 1) : 0;
    return record ? amb_id_from(table + 1, generation, slot) : 0;
}

/* The record that a thing of the present had at the opening; null if it was made since. */
static inline const void *amb_base_of(const amb_merge *merge, amb_table_id table, uint32_t slot) {
    return amb_saved_thing(merge->base, amb_saved_id(merge->now, table, slot));
}

static inline const amb_role *amb_saved_role(const amb_saved_state *state, const amb_actor *actor) {
    return actor ? amb_saved_at(state, AMB_ROLES, actor->role) : NULL;
}

/* 0 if it has none, or no longer. */
static inline amble_id amb_heir_at(const amb_merge *merge, amb_table_id table, uint32_t slot) {
    amble_id heir = amb_saved_at(merge->now, table, slot) ? merge->heirs[table][slot] : 0;
    return amble_exists(merge->world, heir) ? heir : 0;
}

static inline amble_id amb_heir_of(const amb_merge *merge, amb_reference thing) {
    amble_id id = amb_referred(thing);
    if (!amb_saved_thing(merge->now, id)) return 0;
    return amb_heir_at(merge, amble_id_kind(id) - 1, amb_slot_of(id));
}

/* A place of the save in the edited level. It may be no number. */
static inline vec3 amb_shifted(const amb_merge *merge, vec3 place) {
    return amb_add(place, merge->shift);
}

static inline bool amb_is_place(vec3 place) {
    return amb_abs(place.x) <= AMBLE_COORDINATE_LIMIT &&
           amb_abs(place.y) <= AMBLE_COORDINATE_LIMIT && amb_abs(place.z) <= AMBLE_COORDINATE_LIMIT;
}

static inline bool amb_same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/* Whether play changed a member of a record. */
#define AMB_PLAYED(base, now, member) \
    (!(base) || !amb_same_bits(&(base)->member, &(now)->member, sizeof((now)->member)))

/* A command that is refused leaves its thing as the level has it. Only memory fails a load. */
static inline bool amb_obeyed(const amb_merge *merge, amble_status status) {
    merge->patch->out_of_memory |= status == AMBLE_ERR_MEMORY;
    return status == AMBLE_OK;
}

/* patch.c. Zeros, which last as long as the load; null if memory ran out. */
void *amb_scratch(amb_patch *patch, uint64_t count, size_t size);
void amb_release_scratch(amb_patch *patch);
void amb_note(const amb_merge *merge, uint32_t kind, const char *name, const char *text);
void amb_note_gone(const amb_merge *merge, amb_table_id table, const amb_thing *thing);

/* definitions.c */
bool amb_match_defs(amb_patch *patch);
void amb_learn_defs(const amb_merge *merge);

/* What a definition of the save is in the game, or 0. The second defines a name that is missing. */
amble_def amb_known_def(const amb_patch *patch, amble_def old);
amble_def amb_new_def(amb_patch *patch, amble_def old);

/* The same for an action or a sprite's state, which is a name unless it is built in. */
uint32_t amb_new_word(amb_patch *patch, uint32_t old);

const char *amb_saved_text(const amb_patch *patch, amble_def name);
bool amb_is_same_def(const amb_patch *patch, amble_def old, amble_def def);

/* pairs.c */
bool amb_pair_things(amb_merge *merge);
bool amb_looks_like(const amb_merge *merge, const amble_world *fresh);
amb_lineage amb_lineage_of(const amb_merge *merge, amb_table_id table, uint32_t slot);

/* Whether it is a deck, a prop's shape or a platform's volume, which go with their owners. */
bool amb_is_part(amb_table_id table, const void *record);

/* The steps of a merge, in their order. */
void amb_inherit_things(amb_merge *merge);        /* things.c */
void amb_add_played_actors(amb_merge *merge);     /* cast.c */
void amb_add_played_things(amb_merge *merge);     /* things.c */
void amb_merge_stage(const amb_merge *merge);     /* stage.c */
void amb_merge_platforms(const amb_merge *merge); /* platforms.c */
void amb_merge_cutscenes(amb_merge *merge);       /* cutscenes.c */
void amb_merge_parties(const amb_merge *merge);   /* parties.c */
void amb_merge_seats(amb_merge *merge);           /* seats.c */
void amb_merge_actors(const amb_merge *merge);    /* actors.c */
void amb_place_actors(const amb_merge *merge);    /* places.c */
void amb_resume_actors(const amb_merge *merge);   /* actors.c */
void amb_resume_seats(const amb_merge *merge);    /* seats.c */

/* stage.c: whether it is enabled, and its layers. */
void amb_merge_solid(const amb_merge *merge, amble_id heir, const amb_solid *base,
                     const amb_solid *now);

/* parties.c. The heir of the first member of a saved actor's party that has one and no seat. */
amble_id amb_stand_in_for(const amb_merge *merge, uint32_t slot);

/* After all merges: the followers that the edit added join a leader who is in another world. */
void amb_send_new_followers(const amb_merge *from, const amb_merge *to);

/* footing.c. Whether an actor fits at `place` or a little beside it, to where that is moved. */
bool amb_find_room(const amb_merge *merge, uint32_t actor, vec3 *place);

/* Whether it has ground under it there, and no hazard on the way down. */
bool amb_lands_safely(const amb_merge *merge, uint32_t actor, vec3 place);

/* The same for the spot on a deck that is nearest to `place`. */
bool amb_find_room_aboard(const amb_merge *merge, uint32_t actor, amble_id deck, vec3 *place);

#endif
