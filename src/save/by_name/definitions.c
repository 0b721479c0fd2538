/* From the save's definitions to the game's. An edit renumbers them, so a name goes by its text,
 * and the rest by their contents or by the things that use them. */
#include "save/by_name/matcher.h"

static const amb_saved_def *saved_def(const amb_patch *patch, amble_def old) {
    uint32_t index = old & AMB_DEF_INDEX_MASK;
    const amb_saved_game *save = patch->save;
    return old && index < save->def_count && save->defs[index].def == old ? &save->defs[index]
                                                                          : NULL;
}

static bool is_name_def(amble_def def) {
    return def >> AMB_DEF_INDEX_BITS == AMB_DEF_NAME;
}

const char *amb_saved_text(const amb_patch *patch, amble_def name) {
    const amb_saved_def *found = saved_def(patch, name);
    return found && found->text && is_name_def(name) ? found->text : "";
}

amble_def amb_known_def(const amb_patch *patch, amble_def old) {
    return saved_def(patch, old) ? patch->new_defs[old & AMB_DEF_INDEX_MASK] : 0;
}

amble_def amb_new_def(amb_patch *patch, amble_def old) {
    const char *text = amb_saved_text(patch, old);
    if (*text && !amb_known_def(patch, old)) {
        amble_def *name = &patch->new_defs[old & AMB_DEF_INDEX_MASK];
        patch->out_of_memory |= amble_name_define(patch->defs, text, name) == AMBLE_ERR_MEMORY;
    }
    return amb_known_def(patch, old);
}

uint32_t amb_new_word(amb_patch *patch, uint32_t old) {
    return is_name_def(old) && saved_def(patch, old) ? amb_new_def(patch, old) : old;
}

/* The number that a definition of the game had in the save. Anything else is left as it is. */
static uint32_t as_saved(const amb_patch *patch, uint32_t def, amb_def_kind kind) {
    if (!amb_def_content(patch->defs, def, kind)) return def;
    amble_def old = patch->old_defs[def & AMB_DEF_INDEX_MASK];
    return old ? old : UINT32_MAX; /* which no definition is, as 0 would mean none */
}

static uint64_t steps_hash_as_saved(const amb_patch *patch, const amb_steps *steps) {
    uint64_t hash = amb_hash(AMB_HASH_START, steps->count);
    for (uint32_t i = 0; i < steps->count; i++) {
        amble_step step = steps->steps[i];
        step.subject = as_saved(patch, step.subject, AMB_DEF_NAME);
        step.other = as_saved(patch, step.other, AMB_DEF_NAME);
        if (step.kind == AMBLE_STEP_SAY || step.kind == AMBLE_STEP_STATE)
            step.value = as_saved(patch, step.value, AMB_DEF_NAME);
        hash = amb_hash_words(hash, &step, sizeof step);
    }
    return hash;
}

static uint64_t keymap_hash_as_saved(const amb_patch *patch, const amb_keymap *keymap) {
    uint64_t hash = keymap->parent ? as_saved(patch, keymap->parent->def, AMB_DEF_KEYMAP) : 0;
    for (uint32_t i = 0; i < keymap->count; i++) {
        amble_binding binding = keymap->bindings[i];
        binding.action = as_saved(patch, binding.action, AMB_DEF_NAME);
        hash = amb_hash_words(hash, &binding, sizeof binding);
    }
    return hash;
}

/* The hash that world/define/ would have given it with the save's numbers. */
static uint64_t hash_as_saved(const amb_patch *patch, const amb_def_entry *entry) {
    uint32_t kind = entry->def >> AMB_DEF_INDEX_BITS;
    if (kind == AMB_DEF_STEPS) return steps_hash_as_saved(patch, entry->content);
    return kind == AMB_DEF_KEYMAP ? keymap_hash_as_saved(patch, entry->content) : entry->hash;
}

bool amb_is_same_def(const amb_patch *patch, amble_def old, amble_def def) {
    const amb_saved_def *found = saved_def(patch, old);
    uint32_t index = def & AMB_DEF_INDEX_MASK;
    const amb_def_entry *entry = &patch->defs->entries[index];
    return found && (found->hash == hash_as_saved(patch, entry) ||
                     (index >= patch->draft->plan->def_count && found->hash == entry->hash));
}

static void equate_defs(amb_patch *patch, uint32_t index, amble_def def) {
    amble_def old = patch->save->defs[index].def;
    if (!def || saved_def(patch, old) != &patch->save->defs[index] ||
        (old ^ def) >> AMB_DEF_INDEX_BITS)
        return;
    patch->new_defs[index] = def;
    patch->old_defs[def & AMB_DEF_INDEX_MASK] = old;
}

static uint64_t content_key(amble_def def, uint64_t hash) {
    return amb_hash(hash, def >> AMB_DEF_INDEX_BITS);
}

static void match_contents(amb_patch *patch, const amb_matcher *matcher, uint32_t index) {
    const amb_def_entry *entry = &patch->defs->entries[index];
    uint32_t twin = amb_matcher_take(matcher, content_key(entry->def, hash_as_saved(patch, entry)));
    /* What the save brought along has the hash of the game's copy. */
    if (twin == AMB_NONE && index >= patch->draft->plan->def_count)
        twin = amb_matcher_take(matcher, content_key(entry->def, entry->hash));
    if (twin != AMB_NONE) equate_defs(patch, twin, entry->def);
}

/* The save may have more definitions with the same contents than the game has. */
static void match_spares(amb_patch *patch, const amb_matcher *matcher) {
    for (uint32_t index = 0; index < patch->save->def_count; index++) {
        const amb_saved_def *old = &patch->save->defs[index];
        if (is_name_def(old->def) || !patch->new_defs[index]) continue;
        uint64_t key = content_key(old->def, old->hash);
        for (uint32_t spare; (spare = amb_matcher_take(matcher, key)) != AMB_NONE;)
            patch->new_defs[spare] = patch->new_defs[index];
    }
}

bool amb_match_defs(amb_patch *patch) {
    const uint32_t built_in = 2;
    const amb_saved_game *save = patch->save;
    const amble_defs *defs = patch->defs;
    amb_matcher matcher;
    patch->new_defs = amb_scratch(patch, save->def_count, sizeof(amble_def));
    patch->old_defs = amb_scratch(patch, defs->count, sizeof(amble_def));
    if (!amb_matcher_start(&matcher, patch, save->def_count) || patch->out_of_memory) return false;
    for (uint32_t index = save->def_count; index-- > 0;) {
        const amb_saved_def *old = &save->defs[index];
        if (index < built_in) {
            equate_defs(patch, index, defs->entries[index].def);
        } else if (is_name_def(old->def)) {
            equate_defs(patch, index, amb_find_name(defs, amb_saved_text(patch, old->def)));
        } else {
            amb_matcher_offer(&matcher, content_key(old->def, old->hash), index);
        }
    }
    for (uint32_t index = built_in; index < defs->count; index++) {
        if (!is_name_def(defs->entries[index].def)) match_contents(patch, &matcher, index);
    }
    match_spares(patch, &matcher);
    return true;
}

static void learn_def(amb_patch *patch, amble_def old, amble_def def) {
    if (def && saved_def(patch, old) && !amb_known_def(patch, old) &&
        !((old ^ def) >> AMB_DEF_INDEX_BITS))
        patch->new_defs[old & AMB_DEF_INDEX_MASK] = def;
}

/* One that was edited is whatever the things that used it use now. */
void amb_learn_defs(const amb_merge *merge) {
    static const struct {
        amb_table_id table;
        size_t offset;
    } uses[] = {
        {AMB_ACTORS, offsetof(amb_actor, keymap)},
        {AMB_ACTORS, offsetof(amb_actor, animations)},
        {AMB_SEATS, offsetof(amb_seat, keymap)},
        {AMB_HANDLERS, offsetof(amb_key_handler, keymap)},
        {AMB_SOLIDS, offsetof(amb_solid, shape)},
        {AMB_PLATFORMS, offsetof(amb_platform, path)},
        {AMB_CUTSCENES, offsetof(amb_cutscene, steps)},
    };
    for (size_t i = 0; i < sizeof uses / sizeof uses[0]; i++) {
        const char *record;
        AMB_EACH(record, slot, merge->fresh, uses[i].table) {
            const char *source = merge->sources[uses[i].table][slot];
            amble_def old, def;
            if (!source) continue;
            memcpy(&old, source + uses[i].offset, sizeof old);
            memcpy(&def, record + uses[i].offset, sizeof def);
            learn_def(merge->patch, old, def);
        }
    }
}
