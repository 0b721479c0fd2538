/* Sorting runs by their names, and finding them again. */
#include "import/sheets/family.h"
#include "import/sheets/names.h"

#include <amble/defs.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct index_key {
    char text[3 * AMIO_NAME_SIZE];
} index_key;

enum { BY_WORDS = '~', BY_NAME = '=' };

static index_key key_of(char kind, const char *name, bool moving) {
    index_key key;
    snprintf(key.text, sizeof key.text, "%c%c%.300s", kind, moving ? '>' : '|', name);
    return key;
}

static uint32_t number_at(const json_t *index, const char *key) {
    return (uint32_t)json_integer_value(json_object_get(index, key));
}

static void put_number(const amio_cast *cast, json_t *index, const char *key, size_t number) {
    int failed = json_object_set_new_nocheck(index, key, json_integer((json_int_t)number));
    amio_builder_has(cast->art->builder, failed ? NULL : index);
}

void amio_cast_free(amio_cast *cast) {
    for (size_t i = 0; i < cast->roles.count; i++) free(amio_role_at(cast, i)->lists.durations);
    amio_list_free(&cast->roles);
    amio_list_free(&cast->families);
    json_decref(cast->by_key);
    json_decref(cast->by_name);
    json_decref(cast->taken);
}

amio_role *amio_role_named(const amio_cast *cast, const char *name) {
    uint32_t number = number_at(cast->taken, name);
    return number && number <= cast->roles.count ? amio_role_at(cast, number - 1) : NULL;
}

amio_role *amio_role_of(const amio_cast *cast, uint32_t state) {
    return amio_role_named(cast, amble_state_name(cast->art->builder->defs, state));
}

uint32_t amio_any_view(const amio_views *views) {
    uint32_t first = 0;
    for (size_t i = 0; i <= AMIO_DIRECTIONS; i++) {
        if (views->runs[i] && (!first || views->runs[i] < first)) first = views->runs[i];
    }
    return first;
}

static bool is_drawn(const amio_art *art, const amio_run *run) {
    for (uint32_t i = 0; i < run->length; i++) {
        if (!amio_frame_at(art, amio_steps_of(art, run)[i].frame)->clear) return true;
    }
    return false;
}

/* Puts a run in the family at `key`, unless that has one for its direction. */
static bool join(amio_cast *cast, const char *key, uint32_t number, const amio_meaning *meaning) {
    amio_builder *builder = cast->art->builder;
    const amio_run *run = amio_run_at(cast->art, number);
    if (!number_at(cast->by_key, key)) {
        amio_family made = {meaning->side.length ? amio_builder_keep(builder, meaning->stem)
                                                 : run->name,
                            .state = meaning->state, .doubt = meaning->doubt,
                            .mishap = meaning->mishap, .moving = run->moving};
        amio_builder_push(builder, &cast->families, &made, sizeof made);
        put_number(cast, cast->by_key, key, cast->families.count);
    }
    if (amio_failed(builder)) return true;
    amio_family *family = amio_family_at(cast, number_at(cast->by_key, key) - 1);
    if (family->views.runs[meaning->direction]) return false;
    family->views.runs[meaning->direction] = number;
    family->drawn |= is_drawn(cast->art, run);
    return true;
}

/* Where the format has directions of its own, a name gives one only beside an action. */
static amio_meaning meaning_of(const amio_run *run) {
    amio_meaning meaning = amio_meaning_of(run->name, run->direction == AMIO_NO_DIRECTION);
    if (run->fixed && !meaning.action.length) meaning = amio_meaning_of(run->name, false);
    if (run->direction != AMIO_NO_DIRECTION) meaning.direction = run->direction;
    if (run->name[0] == '\0') meaning.state = AMBLE_STATE_STAND;
    return meaning;
}

static void sort_run(amio_cast *cast, uint32_t number) {
    const amio_run *run = amio_run_at(cast->art, number);
    index_key exact = key_of(BY_NAME, run->name, run->moving);
    uint32_t namesake = number_at(cast->by_name, exact.text);
    if (!namesake) put_number(cast, cast->by_name, exact.text, number);
    if (namesake && amio_run_at(cast->art, namesake)->name != run->name) {
        if (run[-1].name == run->name) return;
        amio_builder_warn(cast->art->builder, "",
                          "two clips are named \"%.60s\"; the first is used", run->name);
        return;
    }
    amio_meaning meaning = meaning_of(run);
    bool by_words = meaning.side.length || (run->direction == AMIO_NO_DIRECTION && !run->fixed);
    if (by_words && join(cast, key_of(BY_WORDS, meaning.key, run->moving).text, number, &meaning)) {
        return;
    }
    if (by_words) meaning = amio_meaning_of(run->name, false);
    join(cast, exact.text, number, &meaning);
}

void amio_cast_sort(amio_cast *cast) {
    amio_builder *builder = cast->art->builder;
    json_t **indices[] = {&cast->by_key, &cast->by_name, &cast->taken};
    for (size_t i = 0; i < 3; i++) amio_builder_has(builder, *indices[i] = json_object());
    for (uint32_t i = 1; i <= cast->art->runs.count && !amio_failed(builder); i++)
        sort_run(cast, i);
}

void amio_cast_reserve(amio_cast *cast, const char *name) {
    put_number(cast, cast->taken, name, 0);
}

amio_role *amio_cast_add_role(amio_cast *cast, const char *name) {
    amio_builder *builder = cast->art->builder;
    amio_role role = {0};
    amble_animation_defaults(&role.animation, sizeof role.animation);
    role.animation.state = amble_state_from_name(name);
    if (cast->roles.count == 2 * (size_t)AMIO_CLIP_LIMIT) {
        amio_art_fail(cast->art, AMBLE_ERR_VALUE, 0, "a sheet can have %d states at most",
                      2 * AMIO_CLIP_LIMIT);
    } else if (!role.animation.state && !amio_failed(builder) &&
               amble_name_define(builder->defs, name, &role.animation.state) != AMBLE_OK) {
        amio_fail_as(&builder->error, amble_defs_error(builder->defs), builder->path, 0);
    }
    amio_builder_push(builder, &cast->roles, &role, sizeof role);
    put_number(cast, cast->taken, name, cast->roles.count);
    return amio_failed(builder) ? NULL : amio_role_at(cast, cast->roles.count - 1);
}

static uint32_t number_for(const json_t *index, char kind, const char *name, bool moving) {
    uint32_t number = number_at(index, key_of(kind, name, moving).text);
    return number ? number : number_at(index, key_of(kind, name, !moving).text);
}

amio_views amio_cast_find(const amio_cast *cast, const char *name, bool moving) {
    uint32_t family = number_for(cast->by_key, BY_NAME, name, moving);
    if (!family)
        family = number_for(cast->by_key, BY_WORDS, amio_meaning_of(name, false).key, moving);
    if (family) return amio_family_at(cast, family - 1)->views;
    amio_views views = {0};
    uint32_t run = number_for(cast->by_name, BY_NAME, name, moving);
    if (run) views.runs[meaning_of(amio_run_at(cast->art, run)).direction] = run;
    return views;
}

uint32_t amio_cast_find_run(const amio_cast *cast, const char *name, uint32_t direction,
                            bool moving) {
    const amio_art *art = cast->art;
    uint32_t first = number_for(cast->by_name, BY_NAME, name, moving);
    for (uint32_t i = first; first && i <= art->runs.count; i++) {
        if (amio_run_at(art, i)->name != amio_run_at(art, first)->name) break;
        if (amio_run_at(art, i)->direction == direction) return i;
    }
    return first;
}
