/* Runs that a level picks from a grid: by the numbers of cells, or by rows and columns. */
#include "io/format/sheet_runs.h"

#include "io/words.h"

#include <stdio.h>
#include <string.h>

static void read_cell_side(amio_node side, uint32_t *out) {
    if (amio_read_whole(side, out) && (*out == 0 || *out > AMIO_CELL_SIDE_LIMIT)) {
        amio_node_fail(&side, AMBLE_ERR_VALUE, "must be from 1 to %d pixels", AMIO_CELL_SIDE_LIMIT);
    }
}

void amio_read_cell(amio_node cell, amio_cut *out) {
    if (!amio_has_length(&cell, 2, "two numbers, [width, height]")) return;
    for (size_t i = 0; i < 2; i++) read_cell_side(amio_element(&cell, i), &out->cell[i]);
}

void amio_read_facings(const amio_node *object, amio_facings *out) {
    amio_node rows = amio_member(object, "row_directions"),
              columns = amio_member(object, "column_directions");
    amio_refuse_both(rows, "column_directions");
    const amio_node *list = columns.json ? &columns : &rows;
    if (!list->json) return;
    *out = (amio_facings){.by_column = columns.json != NULL};
    uint32_t seen = 0;
    for (size_t i = 0; i < amio_length(list); i++) {
        amio_node name = amio_element(list, i);
        uint32_t direction;
        if (!amio_read_direction(name, &direction)) return;
        if (direction >= AMIO_DIRECTIONS || seen & 1u << direction) {
            amio_node_fail(&name, AMBLE_ERR_VALUE, "must be a direction that has not come before");
            return;
        }
        seen |= 1u << direction;
        out->directions[out->count++] = direction;
    }
}

/* A number, or a text such as "2-5", which may count down. */
static bool read_range(amio_node node, uint32_t ends[2]) {
    if (!json_is_string(node.json)) {
        return amio_read_whole(node, &ends[0]) && amio_read_whole(node, &ends[1]);
    }
    char text[32];
    snprintf(text, sizeof text, "%.30s", json_string_value(node.json));
    char *dash = strchr(text, '-');
    if (dash) *dash = '\0';
    if (amio_parse_whole(text, &ends[0]) && amio_parse_whole(dash ? dash + 1 : text, &ends[1])) {
        return true;
    }
    amio_node_fail(&node, AMBLE_ERR_VALUE, "must be a number, or a range such as \"0-7\"");
    return false;
}

static void add_range(const amio_node *node, uint32_t from, uint32_t to, amio_list *out) {
    amio_builder *builder = amio_builder_of(node);
    for (uint32_t at = from; !amio_failed(builder); at = from < to ? at + 1 : at - 1) {
        if (out->count == AMIO_FRAME_LIMIT) {
            amio_node_fail(node, AMBLE_ERR_VALUE, "can list %d at most", AMIO_FRAME_LIMIT);
        }
        amio_builder_push(builder, out, &at, sizeof at);
        if (at == to) break;
    }
}

/* Reads one range or an array of them into a list of uint32_t, each of which is below `limit`. */
static void read_numbers(const amio_node *some, uint32_t limit, const char *noun, amio_list *out) {
    for (size_t i = 0; i < amio_count(some); i++) {
        amio_node node = amio_one_of(some, i);
        uint32_t ends[2];
        if (!read_range(node, ends)) return;
        if (ends[0] >= limit || ends[1] >= limit) {
            amio_node_fail(&node, AMBLE_ERR_VALUE, "%lu is too large; the %s go from 0 to %lu",
                           (unsigned long)ends[ends[1] > ends[0]], noun, (unsigned long)limit - 1);
        }
        add_range(&node, ends[0], ends[1], out);
    }
    if (some->json && out->count == 0) amio_node_fail(some, AMBLE_ERR_VALUE, "must not be empty");
}

static bool has_cells(const amio_node *node, const amio_art_file *file) {
    if (!file->path) {
        amio_node_fail(node, AMBLE_ERR_FORMAT, "needs a \"file\", here or in its sheet");
    } else if (file->frame_count == 0) {
        amio_node_fail(node, AMBLE_ERR_FILE, "%s cannot be read, or is smaller than a cell",
                       file->path);
    }
    return !amio_failed(amio_builder_of(node));
}

uint32_t amio_read_cells(amio_sheet_reader *r, const amio_node *cells, const amio_art_file *file,
                         const char *name) {
    amio_list list = {0};
    if (has_cells(cells, file)) read_numbers(cells, file->frame_count, "cells", &list);
    amio_art_start_run(&r->art, name, AMIO_NO_DIRECTION);
    for (size_t i = 0; i < list.count; i++) {
        amio_art_add_step(&r->art, file->first_frame + ((uint32_t *)list.items)[i]);
    }
    amio_list_free(&list);
    return amio_failed(r->art.builder) ? 0 : (uint32_t)r->art.runs.count;
}

/* The rows or the columns of a block. */
typedef struct axis {
    amio_node node;
    const char *noun;
    uint32_t size, stride; /* of the grid: how many, and the cells from one to the next */
    amio_list picked;      /* uint32_t */
} axis;

/* One number is the first of as many as there are directions. */
static void pick_sides(axis *across, uint32_t count) {
    uint32_t first = across->picked.count ? *(uint32_t *)across->picked.items : 0;
    if (across->picked.count <= 1 && first + count > across->size) {
        amio_node_fail(&across->node, AMBLE_ERR_VALUE,
                       "needs %lu %s from %lu, one for each direction, but the grid has %lu",
                       (unsigned long)count, across->noun, (unsigned long)first,
                       (unsigned long)across->size);
    } else if (across->picked.count <= 1) {
        across->picked.count = 0;
        add_range(&across->node, first, first + count - 1, &across->picked);
    } else if (across->picked.count != count) {
        amio_node_fail(&across->node, AMBLE_ERR_VALUE,
                       "needs one for each of the directions: %lu, not %zu", (unsigned long)count,
                       across->picked.count);
    }
}

/* A line that is taken whole may be shorter than the grid, and then ends in clear cells. */
static void add_line(amio_art *art, const amio_art_file *file, uint32_t start, const axis *along) {
    const uint32_t *places = along->picked.items;
    size_t count = along->picked.count;
    for (; count > 1; count--) {
        uint32_t last = start + places[count - 1] * along->stride;
        if (along->node.json ||
            (last < file->frame_count && !amio_frame_at(art, file->first_frame + last)->clear)) {
            break;
        }
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = start + places[i] * along->stride;
        if (cell >= file->frame_count) {
            amio_node_fail(along->node.parent, AMBLE_ERR_VALUE, "reaches past the last cell");
        }
        amio_art_add_step(art, file->first_frame + cell);
    }
}

amio_views amio_read_block(amio_sheet_reader *r, const amio_node *object, const amio_art_file *file,
                           const amio_facings *facings, const char *name) {
    amio_views views = {0};
    if (!has_cells(object, file)) return views;
    uint32_t rows = (file->frame_count + file->columns - 1) / file->columns;
    axis axes[] = {{amio_child(object, "rows"), "rows", rows, .stride = file->columns},
                   {amio_child(object, "columns"), "columns", file->columns, .stride = 1}};
    axis *across = &axes[facings->by_column], *along = &axes[!facings->by_column];
    for (axis *one = axes; one < axes + 2; one++) {
        read_numbers(&one->node, one->size, one->noun, &one->picked);
        if (one == across && facings->count) pick_sides(one, facings->count);
        if (one->picked.count == 0) add_range(&one->node, 0, one->size - 1, &one->picked);
    }
    for (size_t i = 0; i < across->picked.count && !amio_failed(r->art.builder); i++) {
        uint32_t side = facings->count ? facings->directions[i] : AMIO_NO_DIRECTION;
        if ((i == 0 || facings->count) && !amio_art_start_run(&r->art, name, side)) break;
        views.runs[side] = (uint32_t)r->art.runs.count;
        add_line(&r->art, file, ((uint32_t *)across->picked.items)[i] * across->stride, along);
    }
    for (size_t i = 0; i < 2; i++) amio_list_free(&axes[i].picked);
    return views;
}
