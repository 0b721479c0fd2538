#include "input/keymap.h"
#include "world/define/lists.h"

static bool check_bindings(amble_error *error, const amble_binding *bindings, uint32_t count) {
    amb_chord_set bound = {0};
    if (!amb_check_list(error, "bindings", bindings, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        bool passed = amb_check_binding(error, bindings[i]) &&
                      (amb_add_chord(&bound, bindings[i]) ||
                       amb_fail(error, AMBLE_ERR_EXISTS, "key", "%s is bound twice",
                                amble_key_name(bindings[i].key)));
        if (!passed) return amb_fail_in_item(error, "bindings", i);
    }
    return true;
}

amble_status amble_keymap_define(amble_defs *defs, amble_def parent, const amble_binding *bindings,
                                 uint32_t count, amble_def *out) {
    if (!defs) return AMBLE_ERR_VALUE;
    amble_error *error = &defs->error;
    if (!amb_check_given(error, "out", out) ||
        !amb_check_optional_def(error, defs, "parent", parent, AMB_DEF_KEYMAP) ||
        !check_bindings(error, bindings, count))
        return error->status;

    size_t bytes = count * sizeof *bindings;
    amb_block block = amb_allocate(&defs->allocator, sizeof(amb_keymap) + bytes);
    amb_keymap *keymap = block.memory;
    if (keymap) {
        void *copy = keymap + 1;
        if (count) memcpy(copy, bindings, bytes);
        *keymap = (amb_keymap){amb_def_content(defs, parent, AMB_DEF_KEYMAP), copy, count,
                               amb_next_def(defs, AMB_DEF_KEYMAP)};
    }
    return amb_defs_add(defs, AMB_DEF_KEYMAP, block, amb_hash_words(parent, bindings, bytes), out);
}
