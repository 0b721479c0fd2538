#include "dots.h"

#include <stdlib.h>
#include <string.h>

extern const unsigned char font_text[];

enum { COLUMNS = 5, ROWS = 7, DOTS_IN_SIZE = 10, SAMPLES = 4 };

/* The file is in blocks: a line of characters, then seven lines with the dots under each. Returns a
 * bit for each dot, row by row. */
static uint64_t dots_of(uint32_t code) {
    const char *line = (const char *)font_text, *characters = line;
    uint64_t dots = 0;
    for (int number = 0; *line; number++) {
        size_t length = strcspn(line, "\n");
        int row = number % (ROWS + 1) - 1;
        if (row < 0) characters = line;
        for (size_t i = 0; row >= 0 && i < length; i++) {
            size_t column = i % (COLUMNS + 1);
            if (line[i] != '#' || (unsigned char)characters[i - column] != code) continue;
            dots |= (uint64_t)1 << ((size_t)row * COLUMNS + column);
        }
        line += length + (line[length] ? 1 : 0);
    }
    return dots;
}

static uint8_t coverage(uint64_t dots, const patch *letter, int x, int y) {
    int hits = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int column = (x * SAMPLES + i % SAMPLES) * COLUMNS / (letter->width * SAMPLES);
        int row = (y * SAMPLES + i / SAMPLES) * ROWS / (letter->height * SAMPLES);
        hits += (int)(dots >> (row * COLUMNS + column) & 1);
    }
    return (uint8_t)(hits * 255 / (SAMPLES * SAMPLES));
}

const patch *dots_add_letter(patches *store, patch_key key) {
    uint64_t dots = dots_of(key.code >= 'a' && key.code <= 'z' ? key.code - 'a' + 'A' : key.code);
    if (!dots) dots = dots_of('?');
    patch letter = {.key = key,
                    .width = ((int)key.pixels * COLUMNS + DOTS_IN_SIZE - 1) / DOTS_IN_SIZE,
                    .height = ((int)key.pixels * ROWS + DOTS_IN_SIZE - 1) / DOTS_IN_SIZE};
    letter.top = -letter.height;
    int count = letter.width * letter.height;
    uint8_t(*pixels)[4] = malloc((size_t)count * sizeof *pixels);
    if (!pixels) return NULL;
    memset(pixels, 255, (size_t)count * sizeof *pixels);
    for (int i = 0; i < count; i++) {
        pixels[i][3] = coverage(dots, &letter, i % letter.width, i / letter.width);
    }
    const patch *added = patches_add(store, letter, pixels[0]);
    free(pixels);
    return added;
}
