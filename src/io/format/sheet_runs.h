/* The `animations` of a sheet: which of its clips, cells or files show each state. */
#ifndef AMIO_SHEET_RUNS_H
#define AMIO_SHEET_RUNS_H

#include "import/sheets/cast.h"
#include "io/format/sections.h"

/* The directions that a grid's rows or columns face. With a `count` of 0, none is known. */
typedef struct amio_facings {
    bool by_column;
    uint32_t count, directions[AMIO_DIRECTIONS];
} amio_facings;

typedef struct amio_sheet_reader {
    amio_art art;
    amio_cast cast;
    amio_art_file file; /* the sheet's own; it has no `path` if each animation has one */
    amio_facings facings;
    bool exact; /* it has an `image`, and nothing is guessed */
} amio_sheet_reader;

/* sheets.c. Adds the file at `path`, which `name` gave, and has the review look at its picture. */
amio_art_file amio_add_named_file(amio_art *art, const amio_node *name, const char *path);

/* sheet_cells.c. The first reads `row_directions` or `column_directions` of an open object. */
void amio_read_facings(const amio_node *object, amio_facings *out);
void amio_read_cell(amio_node cell, amio_cut *out);

/* Adds the run of a list of cells, and returns its number; 0 if the build has failed. */
uint32_t amio_read_cells(amio_sheet_reader *r, const amio_node *cells, const amio_art_file *file,
                         const char *name);

/* Adds the runs of the `rows` and `columns` of an object, which may be absent, as may they. */
amio_views amio_read_block(amio_sheet_reader *r, const amio_node *object, const amio_art_file *file,
                           const amio_facings *facings, const char *name);

/* sheet_runs.c. Whether any animation takes cells of the sheet's own picture. */
bool amio_picks_cells(json_t *set);

/* Adds a role for each animation that is not `false`, in their order. */
void amio_read_roles(amio_sheet_reader *r, const amio_node *set);

/* Fails the build for a role that guessing has left without runs, or whose runs do not suit it. */
void amio_check_roles(const amio_sheet_reader *r, const amio_node *set);

/* animations.c. The first reads an animation that goes by strides, and the second only the `rate`,
 * `play` and `marks` of an open one. */
void amio_read_strides(amio_node strip, amble_animation *out, amio_animation_lists *lists);
void amio_read_manner(const amio_node *strip, amble_animation *out, amio_animation_lists *lists);
bool amio_read_direction(amio_node node, uint32_t *out);
void amio_warn_of_slip(const amio_node *strip);

/* How many cells an animation that the core has accepted reaches over. */
uint64_t amio_cells_taken(const amble_animation *strip);

#endif
