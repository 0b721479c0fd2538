/* The binary files of the tests' levels.
 *
 * card.png    16x32, red, with a blue mark of 4x4 at its upper right
 * halves.png  16x32, white on the left and black on the right
 * tiles.png   four tiles of 16x16 in a row: green, yellow, white with a blue mark of 4x4 at its
 *             upper left, and one whose left half is clear and whose right half is white
 * diamond.png 32x16, a green isometric tile that meets its neighbours exactly
 * wide.png    17000x16, in stripes of 8 pixels, green and yellow, and white for the last 8
 * quad.bin    a square from -1 to 1 that faces +Z: two triangles' positions, and then their
 *             texture coordinates from 0 to 2, and their colours, which are green */
#ifndef AMBLE_TESTS_FIXTURES_H
#define AMBLE_TESTS_FIXTURES_H

#include <stddef.h>

enum { FILE_LIMIT = 1 << 22 };

/* Returns its size, or 0 if there is no such file. */
size_t fixture_make(void *bytes, const char *path);

#endif
