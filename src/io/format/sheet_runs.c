#include "io/format/sheet_runs.h"

#include "import/importers.h"
#include "import/sheets/formats.h"
#include "import/sheets/names.h"
#include "import/sheets/timeline.h"
#include "io/files/path.h"
#include "io/spelling.h"

#include <string.h>

static const char *const stride_keys[] = {
    "directions", "frames",           "first_frame",    "first_direction", "counter_clockwise",
    "order",      "direction_stride", "picture_stride", "paper",           NULL};
static const char *const cell_keys[] = {
    "cells", "rows", "columns", "row_directions", "column_directions", NULL};
static const char *const source_keys[] = {"file", "clip", NULL};

static bool has_any(const json_t *object, const char *const *keys) {
    while (*keys && !json_object_get(object, *keys)) keys++;
    return *keys != NULL;
}

/* The direction that a key of an animation names, or AMIO_NO_DIRECTION. */
static uint32_t side_at(void *member) {
    return amio_direction_named(json_object_iter_key(member));
}

static bool has_sides(json_t *object) {
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (side_at(at) != AMIO_NO_DIRECTION) return true;
    }
    return false;
}

static bool is_cells(const json_t *run) {
    return json_is_array(run) || json_is_number(run) ||
           (has_any(run, cell_keys) && !json_object_get(run, "file"));
}

bool amio_picks_cells(json_t *set) {
    for (void *at = json_object_iter(set); at; at = json_object_iter_next(set, at)) {
        json_t *strip = json_object_iter_value(at);
        if (is_cells(strip) || has_any(strip, stride_keys)) return true;
        void *member = json_object_get(strip, "file") ? NULL : json_object_iter(strip);
        for (; member; member = json_object_iter_next(strip, member)) {
            if (side_at(member) != AMIO_NO_DIRECTION && is_cells(json_object_iter_value(member))) {
                return true;
            }
        }
    }
    return false;
}

/* What is known of a run from the objects that it is in. */
typedef struct place {
    amio_sheet_reader *r;
    amio_art_file file;
    amio_facings facings;
    const char *name; /* for the list of clips */
    uint32_t side;
    bool moving;
} place;

static void read_file(amio_node name, amio_node cell, place *in) {
    amio_art *art = &in->r->art;
    const char *path;
    if (!amio_read_file_name(name, &path)) return;
    amio_cut of_sheet = art->cut;
    size_t runs = art->runs.count;
    uint32_t clips = art->clips;
    amio_read_cell(cell, &art->cut);
    art->cut.has_layout = true;
    in->file = amio_add_named_file(art, &name, path);
    in->name = amio_file_name(path);
    art->cut = of_sheet;
    art->runs.count = runs; /* all of its frames are one run, whatever tags it has */
    art->clips = clips;
}

static amio_views find_clip(amio_node node, const place *in) {
    const amio_cast *cast = &in->r->cast;
    amio_views views = {0};
    const char *name;
    if (!amio_read_string(node, &name)) return views;
    if (in->side == AMIO_NO_DIRECTION) {
        views = amio_cast_find(cast, name, in->moving);
    } else {
        views.runs[in->side] = amio_cast_find_run(cast, name, in->side, in->moving);
    }
    if (amio_any_view(&views)) return views;
    amio_guess guess = {.word = name};
    for (size_t i = 1; i <= cast->art->runs.count; i++) {
        amio_guess_offer(&guess, amio_run_at(cast->art, i)->name);
    }
    amio_node_fail(&node, AMBLE_ERR_VALUE, "no clip is named \"%.60s\"%s", name,
                   amio_guess_hint(&guess, "; `amble check` on the sheet's file lists them").text);
    return views;
}

static amio_views read_cells(const amio_node *cells, const place *in) {
    return (amio_views){.runs[AMIO_NO_DIRECTION] =
                            amio_read_cells(in->r, cells, &in->file, in->name)};
}

static bool names_a_file(const json_t *text) {
    const char *name = json_string_value(text);
    return amio_is_sheet(name) || amio_has_extension(name, ".json");
}

/* A clip's name, a file's name or a list of cells. */
static amio_views read_short_form(const amio_node *node, place in) {
    if (is_cells(node->json)) return read_cells(node, &in);
    if (!amio_expect(node, json_is_string(node->json), "a name, a list of cells or an object")) {
        return (amio_views){0};
    }
    if (!names_a_file(node->json)) return find_clip(*node, &in);
    read_file(*node, amio_child(node, "cell"), &in);
    return amio_read_block(in.r, node, &in.file, &in.facings, in.name);
}

/* Reads the keys of an open object that say where its pictures are. There are no runs if it has
 * directions for keys, or says nothing and `in` has no directions either. */
static amio_views read_source(const amio_node *object, place *in) {
    amio_node clip = amio_member(object, "clip"), file = amio_member(object, "file"),
              cells = amio_member(object, "cells");
    bool is_block = amio_member(object, "rows").json != NULL;
    is_block |= amio_member(object, "columns").json != NULL;
    for (const char *const *key = cell_keys; *key; key++) {
        amio_refuse_both(clip, *key);
        if (key != cell_keys) amio_refuse_both(cells, *key);
    }
    amio_refuse_both(clip, "file");
    if (file.json) read_file(file, amio_member(object, "cell"), in);
    if (in->side == AMIO_NO_DIRECTION) amio_read_facings(object, &in->facings);
    if (has_sides(object->json) && (is_block || clip.json || cells.json)) {
        amio_node_fail(object, AMBLE_ERR_FORMAT,
                       "has directions for keys, so each of those must say what it shows");
    }
    if (clip.json) return find_clip(clip, in);
    if (cells.json) return read_cells(&cells, in);
    if (has_sides(object->json) || !(is_block || file.json || in->facings.count)) {
        return (amio_views){0};
    }
    return amio_read_block(in->r, object, &in->file, &in->facings, in->name);
}

static uint32_t read_side(amio_node node, place in, uint32_t side) {
    in.side = side;
    in.facings = (amio_facings){0};
    amio_views views;
    if (json_is_object(node.json) && amio_open(&node)) {
        views = read_source(&node, &in);
        amio_close(&node);
    } else {
        views = read_short_form(&node, in);
    }
    if (!amio_any_view(&views)) {
        amio_node_fail(&node, AMBLE_ERR_FORMAT,
                       "needs a \"clip\", a \"file\", \"cells\" or \"rows\"");
    }
    return amio_any_view(&views);
}

static void read_sides(const amio_node *strip, const place *in, amio_views *out) {
    for (void *at = json_object_iter(strip->json); at;
         at = json_object_iter_next(strip->json, at)) {
        uint32_t side = side_at(at);
        if (side == AMIO_NO_DIRECTION || amio_failed(amio_builder_of(strip))) continue;
        amio_node node = amio_member(strip, json_object_iter_key(at));
        if (out->runs[side]) {
            amio_node_fail(&node, AMBLE_ERR_VALUE, "is the second key for \"%s\"; keep only one",
                           amio_direction_name(side));
        }
        out->runs[side] = read_side(node, *in, side);
    }
    for (uint32_t side = 0; side < AMIO_DIRECTIONS; side++) {
        amio_member(strip, amio_direction_name(side)); /* so that a slip gets a suggestion */
    }
}

static void read_timing(const amio_node *strip, amio_role *role) {
    amio_read_manner(strip, &role->animation, &role->lists);
    role->has_rate = amio_child(strip, "rate").json != NULL;
    role->has_play = amio_child(strip, "play").json != NULL;
    role->has_mirror = amio_read_bool(amio_member(strip, "mirror"), &role->animation.mirror);
    amio_node durations = amio_member(strip, "durations");
    size_t count = amio_length(&durations);
    float *all = count ? amio_builder_allocate(amio_builder_of(strip), count, sizeof *all) : NULL;
    for (size_t i = 0; all && i < count; i++)
        amio_read_positive(amio_element(&durations, i), &all[i]);
    role->lists.durations = all;
    role->duration_count = (uint32_t)count;
}

static bool goes_by_strides(const amio_sheet_reader *r, json_t *strip) {
    if (!json_is_object(strip) || has_any(strip, cell_keys) || has_any(strip, source_keys) ||
        has_sides(strip)) {
        return false;
    }
    return has_any(strip, stride_keys) || (r->exact && !r->facings.count);
}

static void read_role(amio_sheet_reader *r, amio_node strip) {
    if (!*strip.key) amio_node_fail(&strip, AMBLE_ERR_VALUE, "must not be empty");
    amio_role *role = amio_cast_add_role(&r->cast, strip.key);
    if (!role) return;
    role->by_strides = goes_by_strides(r, strip.json);
    if (role->by_strides) {
        amio_read_strides(strip, &role->animation, &role->lists);
        return;
    }
    amio_warn_of_slip(&strip);
    place in = {r,
                r->file,
                r->facings,
                amio_builder_keep(r->art.builder, strip.key),
                AMIO_NO_DIRECTION,
                role->animation.state == AMBLE_STATE_WALK};
    if (json_is_object(strip.json) && amio_open(&strip)) {
        role->views = read_source(&strip, &in);
        read_sides(&strip, &in, &role->views);
        read_timing(&strip, role);
        amio_close(&strip);
    } else {
        role->views = read_short_form(&strip, in);
    }
}

void amio_read_roles(amio_sheet_reader *r, const amio_node *set) {
    if (!amio_expect(set, json_is_object(set->json), "an object")) return;
    for (void *at = json_object_iter(set->json); at; at = json_object_iter_next(set->json, at)) {
        amio_node strip = amio_child(set, json_object_iter_key(at));
        if (json_is_false(strip.json)) {
            amio_cast_reserve(&r->cast, strip.key);
        } else if (strip.json) {
            read_role(r, strip);
        }
    }
}

static void check_runs(const amio_art *art, const amio_role *role, const amio_node *strip) {
    amio_node durations = amio_child(strip, "durations"), marks = amio_child(strip, "marks");
    if (!amio_any_view(&role->views)) {
        amio_node_fail(
            strip, AMBLE_ERR_FORMAT,
            "no clip is named for it; add a \"clip\", a \"file\", \"cells\" or \"rows\"");
    }
    for (size_t side = 0; durations.json && side <= AMIO_DIRECTIONS; side++) {
        uint32_t run = role->views.runs[side];
        if (!run || amio_run_at(art, run)->length == role->duration_count) continue;
        amio_node_fail(
            &durations, AMBLE_ERR_VALUE, "needs one for each picture of a direction: %lu, not %lu",
            (unsigned long)amio_run_at(art, run)->length, (unsigned long)role->duration_count);
    }
    if (!amio_failed(art->builder) && role->animation.mark_count &&
        !amio_runs_are_alike(art, role)) {
        amio_node_fail(&marks, AMBLE_ERR_VALUE,
                       "need every direction to have as many pictures, for as long");
    }
}

void amio_check_roles(const amio_sheet_reader *r, const amio_node *set) {
    for (void *at = json_object_iter(set->json); at; at = json_object_iter_next(set->json, at)) {
        amio_node strip = amio_child(set, json_object_iter_key(at));
        const amio_role *role = strip.json ? amio_role_named(&r->cast, strip.key) : NULL;
        if (role && !role->by_strides) check_runs(&r->art, role, &strip);
    }
}
