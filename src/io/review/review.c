#include "io/review/review.h"

#include "io/fail.h"
#include "io/files/text.h"
#include "io/kinds.h"

#include <amble/amble.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static amble_error AMIO_PRINTF(3, 4)
    finding(const char *file, const char *field, const char *format, ...) {
    amble_error out;
    va_list arguments;
    va_start(arguments, format);
    amio_fail_v(&out, AMBLE_OK, file, 0, format, arguments);
    va_end(arguments);
    snprintf(out.field, sizeof out.field, "%s", field);
    return out;
}

static bool may_come_through_a_door(const amble_game *game, const char *name) {
    for (size_t i = 0; i < game->rooms.count; i++) {
        const amble_world *world = amio_room_at(game, i)->world;
        amble_actor_info actor;
        if (amble_actor_get(world, amble_find(world, name), &actor, sizeof actor)) continue;
        if (actor.seat || actor.leader) return true;
    }
    return false;
}

static bool warn_if_stranger(const amble_game *game, amio_room *room, const amio_mention *mention) {
    if (mention->type != AMIO_THING || amio_find_of(room->world, mention->text, mention->kinds) ||
        (mention->kinds & AMIO_ACTORS && may_come_through_a_door(game, mention->text))) {
        return true;
    }
    amio_guess guess = {.word = mention->text};
    amio_guess_offer_things(&guess, room->world, mention->kinds);
    amble_error warning = finding(
        mention->file, mention->field, "no %s is named \"%.60s\", so the step is passed over%s",
        amio_kinds_noun(mention->kinds), mention->text, amio_guess_hint(&guess, "").text);
    return amio_list_push(&room->level->warnings, &warning, sizeof warning) != NULL;
}

bool amio_warn_of_strangers(amble_game *game) {
    for (size_t i = 0; i < game->rooms.count; i++) {
        amio_room *room = amio_room_at(game, i);
        const amio_mention *mentions = room->level->mentions.items;
        for (size_t k = 0; k < room->level->mentions.count; k++) {
            if (!warn_if_stranger(game, room, &mentions[k])) return false;
        }
    }
    return true;
}

typedef struct reviewer {
    const amble_level *level;
    amble_reporter report;
    void *user;
} reviewer;

static void tell(const reviewer *r, amble_error warning) {
    r->report(r->user, &warning);
}

static bool has_at(const amio_text *file, size_t offset, const char *mark) {
    return file->length >= offset + strlen(mark) &&
           !memcmp(file->bytes + offset, mark, strlen(mark));
}

static uint32_t big_endian_at(const amio_text *file, size_t offset) {
    uint32_t value = 0;
    for (size_t i = 0; i < 4; i++) value = value << 8 | (unsigned char)file->bytes[offset + i];
    return value;
}

static void review_picture(const reviewer *r, const amio_mention *mention, const amio_text *file) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24 };
    if (file->length < HEADER_SIZE || !has_at(file, 0, "\x89PNG\r\n\x1A\n")) {
        tell(r, finding(mention->file, mention->field, "%s is no PNG file", mention->text));
        return;
    }
    if (mention->cells == 0) return;
    uint32_t width = big_endian_at(file, WIDTH_AT), height = big_endian_at(file, HEIGHT_AT);
    uint64_t cells = (uint64_t)(width / mention->cell_width) * (height / mention->cell_height);
    if (cells >= mention->cells) return;
    tell(r, finding(mention->file, mention->field,
                    "%s is %" PRIu32 " x %" PRIu32 ", which holds %" PRIu64 " of the %" PRIu64
                    " cells that the sheet needs",
                    mention->text, width, height, cells, mention->cells));
}

static void review_file(const reviewer *r, const amio_mention *mention) {
    amio_text file;
    amble_error error;
    if (amio_read_bytes(&r->level->files, mention->text, &file, &error) != AMBLE_OK) {
        tell(r, finding(mention->file, mention->field, "%s %s", mention->text, error.cause));
    } else if (mention->type == AMIO_PICTURE) {
        review_picture(r, mention, &file);
    } else if (!has_at(&file, 0, "RIFF") || !has_at(&file, 8, "WAVE")) {
        tell(r, finding(mention->file, mention->field, "%s is no WAV file", mention->text));
    }
    free(file.bytes);
}

static void review_sound_name(const reviewer *r, const amio_mention *mention) {
    const amio_list *sounds = &r->level->sounds;
    if (amio_number_of(sounds, sizeof(amble_sound), mention->text)) return;
    amio_guess guess = {.word = mention->text};
    for (size_t i = 0; i < sounds->count; i++) {
        amio_guess_offer(&guess, amio_name_at(sounds, sizeof(amble_sound), i));
    }
    tell(r, finding(mention->file, mention->field, "no sound is named \"%.60s\"%s", mention->text,
                    amio_guess_hint(&guess, "").text));
}

/* Lists every signal that drives something, and every thing that a cutscene names. */
static bool list_used(const amble_level *level, const amble_world *world, amio_list *used) {
    const amio_thing *things = level->things.items;
    for (size_t i = 0; i < level->things.count; i++) {
        uint32_t count = amble_sources(world, things[i].id, NULL, 0);
        amble_id *sources = count ? amio_list_add(used, sizeof *sources, count) : NULL;
        if (count && !sources) return false;
        amble_sources(world, things[i].id, sources, count);
    }
    const amio_mention *mentions = level->mentions.items;
    for (size_t i = 0; i < level->mentions.count; i++) {
        amble_id id = mentions[i].type == AMIO_THING ? amble_find(world, mentions[i].text) : 0;
        if (id && !amio_list_push(used, &id, sizeof id)) return false;
    }
    if (used->count) qsort(used->items, used->count, sizeof(amble_id), amio_compare_ids);
    return true;
}

/* A tag says that the host reads it, and a gate with a place is there to be seen. */
static bool exists_to_drive(const amble_world *world, amble_id id) {
    amble_switch_config lever;
    amble_trigger_config trigger;
    if (amble_tag_of(world, id)) return false;
    if (amble_switch_get(world, id, &lever, sizeof lever) == AMBLE_OK) {
        return lever.logic == AMBLE_LOGIC_NONE || !lever.placed;
    }
    return amble_trigger_get(world, id, &trigger, sizeof trigger) == AMBLE_OK && trigger.plate;
}

static amble_status review_signals(const reviewer *r, const amble_world *world) {
    amio_list used = {0};
    bool listed = list_used(r->level, world, &used);
    const amio_thing *things = r->level->things.items;
    for (size_t i = 0; listed && i < r->level->things.count; i++) {
        amble_id id = things[i].id;
        if (!exists_to_drive(world, id)) continue;
        if (used.count && bsearch(&id, used.items, used.count, sizeof id, amio_compare_ids))
            continue;
        tell(r, finding(things[i].file, things[i].place,
                        "drives nothing; name it in a platform, a gate or a cutscene, or give it a "
                        "\"tag\" if the host reads it"));
    }
    amio_list_free(&used);
    return listed ? AMBLE_OK : AMBLE_ERR_MEMORY;
}

amble_status amble_level_review(const amble_level *level, amble_reporter report, void *user) {
    if (!level || !report) return AMBLE_ERR_VALUE;
    reviewer r = {level, report, user};
    const amio_mention *mentions = level->mentions.items;
    for (size_t i = 0; i < level->mentions.count; i++) {
        if (mentions[i].type == AMIO_SOUND) {
            review_sound_name(&r, &mentions[i]);
        } else if (mentions[i].type != AMIO_THING) {
            review_file(&r, &mentions[i]);
        }
    }
    amble_world *world;
    amble_status status = amble_level_create_world(level, NULL, &world);
    if (status == AMBLE_OK) status = review_signals(&r, world);
    amble_world_destroy(world);
    return status;
}
