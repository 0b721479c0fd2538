/* Animations that go by strides, of a sheet or an actor, and the names of states. */
#include "import/sheets/names.h"
#include "io/format/sheet_runs.h"
#include "io/spelling.h"

#include <stdlib.h>
#include <string.h>

static bool state_named(const amio_node *node, const char *name, uint32_t *out) {
    *out = amble_state_from_name(name);
    return *out != AMBLE_STATE_NONE || amio_define_name(node, name, out);
}

bool amio_read_state(amio_node node, uint32_t *out) {
    const char *name;
    return amio_read_string(node, &name) && state_named(&node, name, out);
}

void amio_warn_of_slip(const amio_node *strip) {
    if (amble_state_from_name(strip->key) != AMBLE_STATE_NONE) return;
    amble_defs *defs = amio_builder_of(strip)->defs;
    amio_guess guess = {.word = strip->key};
    for (uint32_t known = AMBLE_STATE_STAND; *amble_state_name(defs, known); known++) {
        amio_guess_offer(&guess, amble_state_name(defs, known));
    }
    if (!amio_guess_is_slip(&guess) || amio_child(strip->parent, guess.best).json) return;
    amio_node_warn(strip, "is no built-in state, so it shows only when the host forces it%s",
                   amio_guess_hint(&guess, "").text);
}

bool amio_read_direction(amio_node node, uint32_t *out) {
    if (json_is_number(node.json)) return amio_read_whole(node, out);
    const char *names[AMIO_DIRECTIONS + 1] = {0}, *name = json_string_value(node.json);
    for (uint32_t i = 0; i < AMIO_DIRECTIONS; i++) names[i] = amio_direction_name(i);
    if (!name || amio_direction_named(name) == AMIO_NO_DIRECTION) {
        return amio_read_choice(node, names, out);
    }
    *out = amio_direction_named(name);
    return true;
}

static void read_layout(const amio_node *strip, amble_animation *out) {
    if (amio_read_whole(amio_member(strip, "directions"), &out->directions)) {
        out->frames = out->directions;
    }
    amio_read_whole(amio_member(strip, "frames"), &out->frames);
    amio_read_direction(amio_member(strip, "first_direction"), &out->first_direction);
    amio_read_bool(amio_member(strip, "counter_clockwise"), &out->counter_clockwise);
    amio_read_bool(amio_member(strip, "mirror"), &out->mirror);
    amio_read_bool(amio_member(strip, "paper"), &out->paper);
    amio_read_whole(amio_member(strip, "first_frame"), &out->first_frame);
    amio_read_whole(amio_member(strip, "direction_stride"), &out->direction_stride);
    amio_read_whole(amio_member(strip, "picture_stride"), &out->picture_stride);
}

static void read_marks(amio_node marks, amble_animation *out, amio_animation_lists *lists) {
    size_t count = amio_length(&marks);
    if (count > AMBLE_MARK_LIMIT) {
        amio_node_fail(&marks, AMBLE_ERR_VALUE, "may be %d at most, not %zu", AMBLE_MARK_LIMIT,
                       count);
        return;
    }
    for (size_t i = 0; i < count; i++) amio_read_whole(amio_element(&marks, i), &lists->marks[i]);
    out->mark_count = (uint32_t)count;
    out->marks = lists->marks;
}

/* The core is given no length with a list, so that is checked here. */
static bool has_one_each(const amio_node *list, uint32_t wanted, const char *each) {
    size_t count = amio_length(list);
    if (!list->json || count == wanted) return count > 0;
    amio_node_fail(list, AMBLE_ERR_VALUE, "needs one for each %s: %lu, not %zu", each,
                   (unsigned long)wanted, count);
    return false;
}

static void read_lists(const amio_node *strip, amble_animation *out, amio_animation_lists *lists) {
    amio_node order = amio_member(strip, "order"), durations = amio_member(strip, "durations");
    uint32_t runs = out->directions;
    if (runs == 0 || runs > AMIO_DIRECTIONS || out->frames % runs) return; /* the core objects */
    if (has_one_each(&order, runs, "of the directions")) {
        for (size_t i = 0; i < runs; i++)
            amio_read_direction(amio_element(&order, i), &lists->order[i]);
        out->order = lists->order;
    }
    uint32_t length = out->frames / runs;
    if (!has_one_each(&durations, length, "picture of a direction")) return;
    lists->durations = amio_builder_allocate(amio_builder_of(strip), length, sizeof(float));
    for (size_t i = 0; lists->durations && i < length; i++) {
        amio_read_float(amio_element(&durations, i), &lists->durations[i]);
    }
    out->durations = lists->durations;
}

void amio_read_manner(const amio_node *strip, amble_animation *out, amio_animation_lists *lists) {
    static const char *const plays[] = {[AMBLE_PLAY_LOOP] = "loop",
                                        [AMBLE_PLAY_ONCE] = "once",
                                        [AMBLE_PLAY_PINGPONG] = "pingpong",
                                        NULL};
    amio_read_float(amio_member(strip, "rate"), &out->rate);
    amio_read_choice(amio_member(strip, "play"), plays, &out->play);
    read_marks(amio_member(strip, "marks"), out, lists);
}

void amio_read_strides(amio_node strip, amble_animation *out, amio_animation_lists *lists) {
    amble_animation_defaults(out, sizeof *out);
    if (!amio_open(&strip)) return;
    amio_warn_of_slip(&strip);
    state_named(&strip, strip.key, &out->state);
    read_layout(&strip, out);
    amio_read_manner(&strip, out, lists);
    read_lists(&strip, out, lists);
    amio_close(&strip);
}

uint64_t amio_cells_taken(const amble_animation *strip) {
    uint64_t length = strip->frames / strip->directions, stride = strip->direction_stride;
    if (stride == 0) stride = strip->picture_stride > 1 ? 1 : length;
    return strip->first_frame + (strip->directions - 1) * stride +
           (length - 1) * strip->picture_stride + 1;
}

amble_def amio_read_animations(amio_node set) {
    amio_builder *builder = amio_builder_of(&set);
    if (!amio_expect(&set, json_is_object(set.json), "an object")) return 0;
    size_t size = json_object_size(set.json);
    if (size == 0) return 0;
    amble_animation *strips = amio_builder_allocate(builder, size, sizeof *strips);
    amio_animation_lists *lists = amio_builder_allocate(builder, size, sizeof *lists);
    uint32_t count = 0;
    void *at = strips && lists ? json_object_iter(set.json) : NULL;
    for (; at; at = json_object_iter_next(set.json, at), count++) {
        amio_read_strides(amio_child(&set, json_object_iter_key(at)), &strips[count],
                          &lists[count]);
    }
    amble_def animations = 0;
    if (!amio_failed(builder) &&
        amble_animations_define(builder->defs, strips, count, &animations)) {
        amio_blame_item(&set, amble_defs_error(builder->defs));
    }
    for (uint32_t i = 0; i < count; i++) free(lists[i].durations);
    free(lists);
    free(strips);
    return animations;
}
