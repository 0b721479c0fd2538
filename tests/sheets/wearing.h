/* Sheets that tests draw, and what they show when worn. A figure's red is its number, so a test
 * follows the very pixels that a renderer would. */
#ifndef AMBLE_TESTS_WEARING_H
#define AMBLE_TESTS_WEARING_H

#include "loading.h"

enum { RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT, UP, UP_RIGHT };

/* A clear picture. Saving frees it; `description` may be null. */
amble_image canvas(uint32_t width, uint32_t height);
void fill(amble_image *image, uint32_t x, uint32_t y, uint32_t width, uint32_t height, uint8_t red);
void save(amble_image *image, const char *path, const char *description);

/* Cells of 8 x 12, each with a figure of 4 x 8 at (2, 2). They are numbered from `first`. */
amble_image grid(uint32_t columns, uint32_t rows, uint32_t first);
void write_grid(const char *path, uint32_t columns, uint32_t rows, uint32_t first);

/* Writes a.json and a.png: that many frames of 100 ms in a row, and `tags` for its frameTags. */
void write_export(uint32_t frames, const char *tags);

/* The same with a tag for each frame, whose names have commas between. */
void write_tagged(const char *names);

/* Writes sheet.json, and loads it. */
loaded load_sheet(const char *json);

amble_sheet sheet_of(const loaded *game, uint32_t number);

/* The red at a pixel of the cell of the first sheet's frame; -1 where it is clear. */
int red_at(const loaded *game, uint32_t frame, int x, int y);

/* The following last until the next call of any. A figure is its number, with ' if it is mirrored.
 * They give the figure for each direction from the right; for `count` times, `step` frames apart;
 * and all warnings and findings, a line each. */
const char *figures_around(const loaded *game, const char *state);
const char *figures_in_time(const loaded *game, const char *state, uint32_t direction,
                            uint32_t step, uint32_t count);
const char *complaints(const loaded *game);

/* As "Idle=stand Run=walk", with "-" for no state. */
const char *clips_of(const loaded *game);

#endif
