/* What a load keeps on the side: its working memory and its notes. */
#include "save/by_name/merge.h"

#include <stdio.h>

void *amb_scratch(amb_patch *patch, uint64_t count, size_t size) {
    amb_block block = amb_allocate(&patch->draft->allocator, sizeof block + count * size);
    patch->out_of_memory |= !block.memory;
    if (!block.memory) return NULL;
    memset(block.memory, 0, block.size);
    *(amb_block *)block.memory = patch->scratch;
    patch->scratch = block;
    return (amb_block *)block.memory + 1;
}

void amb_release_scratch(amb_patch *patch) {
    while (patch->scratch.memory) {
        amb_block newest = patch->scratch;
        patch->scratch = *(amb_block *)newest.memory;
        amb_release(&patch->draft->allocator, newest);
    }
}

void amb_note(const amb_merge *merge, uint32_t kind, const char *name, const char *text) {
    amb_patch *patch = merge->patch;
    amb_load_notes *notes = patch->notes;
    uint64_t size = ((uint64_t)notes->count + 1) * sizeof(amb_load_note);
    if (!amb_grow(&patch->draft->allocator, &notes->block, size)) {
        patch->out_of_memory = true;
        return;
    }
    amb_load_note *note = (amb_load_note *)notes->block.memory + notes->count++;
    *note = (amb_load_note){.kind = kind};
    amb_set_error(&note->text, AMBLE_OK, name, "%s", text);
    snprintf(note->text.file, sizeof note->text.file, "%s", merge->id);
}

void amb_note_gone(const amb_merge *merge, amb_table_id table, const amb_thing *thing) {
    static const char *const nouns[AMB_THING_TABLES] = {
        "actor", "seat", "solid", "switch", "platform", "trigger", "spawn", "handler", "cutscene"};
    const char *name = amb_saved_text(merge->patch, thing->name);
    char text[64];
    if (table == AMB_SEATS) {
        snprintf(text, sizeof text, "seat %lu is gone from the level",
                 (unsigned long)((const amb_seat *)thing)->number);
    } else {
        snprintf(text, sizeof text, "%s %s is gone from the level", *name ? "this" : "an unnamed",
                 nouns[table]);
    }
    amb_note(merge, AMBLE_NOTE_GONE, name, text);
}
