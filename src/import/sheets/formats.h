/* The readers of a sheet's files. Each adds the frames and the runs of the file at the builder's
 * `path`, and fills in the `image` of `file`, and its `columns` if it has rows. */
#ifndef AMIO_SHEET_FORMATS_H
#define AMIO_SHEET_FORMATS_H

#include "import/sheets/art.h"
#include "io/files/bytes.h"

#include <jansson.h>

/* art_file.c. Reads a file of any format, unless it is there already. `path` must last as the
 * level. A file that failed the build has no frames. */
amio_art_file amio_art_add_file(amio_art *art, const char *path);

/* The name of the file being read, without folder and extension. It lasts as the level. */
const char *amio_art_title(amio_art *art);

/* aseprite.c */
void amio_read_aseprite(amio_art *art, const amio_text *text, amio_art_file *file);

/* dmi.c. `text` is the description in the PNG, which it cuts up. */
void amio_read_dmi(amio_art *art, char *text, amio_art_file *file);

/* grid.c */
void amio_read_grid(amio_art *art, amio_art_file *file);

/* Cuts `picture`, which is `file`'s image, by a cut that has a cell. It stops at `most` cells. */
void amio_cut_grid(amio_art *art, const amble_image *picture, const amio_cut *cut, uint32_t most,
                   amio_art_file *file);

/* Starts the art with a grid whose cell is stated, and looks at no pixel. A level plays without its
 * pictures, so one that cannot be read just has no frames. */
amio_art_file amio_art_add_plain_grid(amio_art *art, const char *path);

/* The N of a name that ends as GameMaker's do, in "_stripN"; else 0. `length` gets that of the
 * rest. */
uint32_t amio_strip_count(const char *title, size_t *length);

/* retouch.c. Gives the level a PNG of `canvas`, and returns its path there. Sheets that make the
 * same `label` of the same file share one. */
const char *amio_keep_picture(amio_builder *builder, const amble_image *canvas, const char *label);

/* A picture that is clear nowhere may have the colour of its corner for a background, such as
 * magenta. This makes that clear, and returns the path of the picture to show. */
const char *amio_clear_background(amio_builder *builder, amble_image *picture);

/* gutters.c. Fills in the cell and the spacing, and says whether the picture is plainly one cell.
 */
bool amio_guess_cut(amio_builder *builder, const amble_image *picture, amio_cut *cut);

/* layouts.c. The first gives the cell of a well-known layout by the picture's size and name. The
 * second adds the runs of one, and says in words what it took the grid for; null if it is none. */
bool amio_known_cell(const char *title, const amble_image *picture, amio_cut *cut);
const char *amio_add_known_runs(amio_art *art, const amio_art_file *file);

/* siblings.c. Adds the strips whose names differ from that of `path` only in the action, the
 * direction and the number of frames. */
void amio_art_add_siblings(amio_art *art, const char *path);

#endif
