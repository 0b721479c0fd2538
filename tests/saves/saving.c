#include "saving.h"

#include <stdlib.h>
#include <string.h>

save save_of(const amble_game *game) {
    size_t size = amble_save_write(game, NULL, 0);
    save saved = {malloc(size), size};
    assert_that(saved.bytes);
    assert_same(amble_save_write(game, saved.bytes, size), size);
    return saved;
}

save save_copy(const void *bytes, size_t size) {
    save copy = {malloc(size ? size : 1), size};
    assert_that(copy.bytes);
    memcpy(copy.bytes, bytes, size);
    return copy;
}

save fair_save(void) {
    amble_game *game = fair_build(NULL);
    fair_play(game);
    save saved = save_of(game);
    amble_game_destroy(game);
    return saved;
}

save forged_save(forgery *forged) {
    save saved;
    saved.bytes = forgery_write(forged, &saved.size);
    forgery_close(forged);
    return saved;
}

void load_save(amble_game *game, save saved, const amble_load_config *config) {
    amble_error error;
    char text[1024];
    if (amble_save_load(game, saved.bytes, saved.size, config, &error) != AMBLE_OK)
        fail_with("%s", amble_error_format(&error, text, sizeof text));
}

amble_error assert_refused(amble_game *game, save saved, const amble_load_config *config,
                           amble_status status, const char *words) {
    const amble_defs *defs = amble_world_defs(amble_game_world(game));
    uint64_t hash = amble_game_hash(game);
    uint32_t def_count = amble_defs_count(defs);
    amble_error error = {0};
    char text[1024];
    amble_status given = amble_save_load(game, saved.bytes, saved.size, config, &error);
    if (given != status || !strstr(amble_error_format(&error, text, sizeof text), words)) {
        fail_with("wanted %s with \"%s\", but got %s", amble_status_text(status), words,
                  amble_error_format(&error, text, sizeof text));
    }
    assert_same(error.status, status);
    assert_same(amble_game_hash(game), hash);
    assert_same(amble_defs_count(defs), def_count);
    return error;
}

void assert_same_game(const amble_game *a, const amble_game *b) {
    amble_error where;
    char text[1024];
    if (amble_game_differs(a, b, &where))
        fail_with("%s", amble_error_format(&where, text, sizeof text));
    assert_same(amble_game_hash(a), amble_game_hash(b));
}

static void take_note(void *user, uint32_t kind, const amble_error *note) {
    load_notes *notes = user;
    assert_that(note->cause[0] && notes->count < COUNT(notes->kinds));
    notes->kinds[notes->count++] = kind;
}

amble_load_config noting_config(load_notes *notes) {
    amble_load_config config;
    amble_load_defaults(&config, sizeof config);
    config.note = take_note;
    config.user = notes;
    *notes = (load_notes){0};
    return config;
}
