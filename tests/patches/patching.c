#include "patching.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct notebook {
    char text[8192];
    bool is_edited;
} notebook;

saved save_of(const amble_game *game) {
    saved save = {.size = amble_save_write(game, NULL, 0)};
    save.bytes = malloc(save.size);
    assert_that(save.bytes && amble_save_write(game, save.bytes, save.size) == save.size);
    return save;
}

static void take_note(void *user, uint32_t kind, const amble_error *note) {
    notebook *notes = user;
    size_t length = strlen(notes->text);
    notes->is_edited |= kind == AMBLE_NOTE_EDITED;
    if (kind != AMBLE_NOTE_GONE && kind != AMBLE_NOTE_BLOCKED) return;
    assert_that(*note->cause);
    snprintf(notes->text + length, sizeof notes->text - length, "%s %s@%s; ",
             kind == AMBLE_NOTE_GONE ? "gone" : "blocked", note->field, note->file);
}

const char *load_edited(amble_game *game, saved save) {
    static notebook notes;
    notes = (notebook){0};
    amble_load_config config;
    amble_error error;
    amble_load_defaults(&config, sizeof config);
    config.note = take_note;
    config.user = &notes;
    if (amble_save_load(game, save.bytes, save.size, &config, &error))
        fail_with("%s", message_of(&error));
    assert_that(notes.is_edited);
    return notes.text;
}

const char *patch(amble_game **game, const char *json) {
    saved save = save_of(*game);
    amble_game *next = game_of(json);
    const char *notes = load_edited(next, save);
    assert_same(amble_game_tick(next), amble_game_tick(*game));
    free(save.bytes);
    amble_game_destroy(*game);
    *game = next;
    return notes;
}

amble_seat_info first_seat(const amble_game *game) {
    return seat_numbered(&(loaded){.world = amble_game_world(game)}, 0);
}

bool signal_of(const amble_game *game, const char *name) {
    return amble_signal(amble_game_world(game), thing(game, name));
}

amble_def named(const amble_game *game, const char *text) {
    amble_def name;
    assert_ok(amble_name_define(amble_world_defs(amble_game_world(game)), text, &name));
    return name;
}
