/* A save of tests/saves/fair.h, which is then played. Its checksums are mended first.
 *
 * Random bytes seldom get past a save's outline. So an input that does not start as a save does is
 * a list of changes to the values of a sound one, after a byte that picks the game to load it on.
 */
#include "fair.h"
#include "forgery.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

typedef struct change {
    uint8_t table, field, slot, element, how, bits[4];
} change;

static uint32_t changed_value(const forged_field *field, const change *edit, uint32_t state) {
    static const float reals[] = {0,   1,    -1,   0.5f,  1e-40f, 1e-9f,   0.05f, 2,
                                  100, 1000, 1e6f, -1e6f, 1.6e7f, -1.6e7f, 1e9f,  1.6e10f};
    uint32_t bits;
    memcpy(&bits, edit->bits, sizeof bits);
    if (edit->how % 4 == 0) return bits;
    if (edit->how % 4 == 1)
        return forged_values(field, state, bits % FORGED_SLOTS)[edit->element % field->length];
    return field->type == FORGED_REAL ? forged_real(reals[bits % 16]) : bits % 12 - 1;
}

static void apply_change(forgery *forged, const change *edit) {
    forged_table *table = &forged->tables[edit->table % forged->table_count];
    const forged_field *field = &table->fields[edit->field % table->field_count];
    uint32_t state = edit->how < 192 ? FIRST_NOW : edit->how / 4 % FORGED_STATES;
    forged_slots *slots = &table->slots[state];
    uint32_t slot = slots->used ? edit->slot % slots->used : 0;
    if (edit->field == UINT8_MAX && slots->used) {
        slots->next_free[slot] = slots->first_free;
        slots->first_free = slot;
    } else if (edit->field == UINT8_MAX - 1 && slots->used < FORGED_SLOTS) {
        for (field = table->fields; field < table->fields + table->field_count; field++) {
            memmove(forged_values(field, state, slots->used), forged_values(field, state, slot),
                    field->length * sizeof(uint32_t));
        }
        slots->used++;
    } else {
        forged_values(field, state, slot)[edit->element % field->length] =
            changed_value(field, edit, state);
    }
}

static uint8_t *changed_save(const uint8_t *data, size_t size, size_t *save_size) {
    static uint8_t sound[1 << 16];
    static size_t sound_size;
    if (!sound_size) {
        amble_game *game = fair_build(NULL);
        fair_play(game);
        sound_size = amble_save_write(game, sound, sizeof sound);
        amble_game_destroy(game);
    }
    forgery *forged = forgery_open(sound, sound_size);
    for (size_t at = 1; at + sizeof(change) <= size; at += sizeof(change))
        apply_change(forged, (const change *)(data + at));
    uint8_t *bytes = forgery_write(forged, save_size);
    forgery_close(forged);
    return bytes;
}

static uint8_t *resealed_save(const uint8_t *data, size_t size) {
    uint8_t *bytes = malloc(size);
    fuzz_require(bytes);
    memcpy(bytes, data, size);
    if (size >= FORGED_HEADER) forgery_seal(bytes, size);
    return bytes;
}

/* Steps may take a number past its limit, but must keep every tie between records. */
static void step_and_save_again(amble_game *game) {
    for (int tick = 0; tick < 2; tick++) amble_game_step(game, NULL);
    size_t size = amble_save_write(game, NULL, 0);
    uint8_t *bytes = malloc(size);
    fuzz_require(bytes && amble_save_write(game, bytes, size) == size);
    amble_error error = {0};
    fuzz_require(amble_save_load(game, bytes, size, NULL, &error) == AMBLE_OK ||
                 strstr(error.cause, "out of range"));
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    bool is_whole = data[0] == 0x89;
    uint8_t *bytes = is_whole ? resealed_save(data, size) : changed_save(data, size, &size);
    amble_game *game = fair_build(&(fair_plan){.is_edited = !is_whole && data[0] % 4 == 2});
    if (!is_whole && data[0] % 4 == 3) fair_name(amble_game_world(game), "slime");

    amble_save_info info;
    amble_error error = {0};
    fuzz_succeeded(amble_save_get(bytes, size, &info, sizeof info, &error), &error);
    uint64_t hash = amble_game_hash(game);
    if (fuzz_succeeded(amble_save_load(game, bytes, size, NULL, &error), &error)) {
        step_and_save_again(game);
        fuzz_require(fair_exercise(game, 6));
    } else {
        fuzz_require(amble_game_hash(game) == hash);
    }
    amble_game_destroy(game);
    free(bytes);
    return 0;
}
