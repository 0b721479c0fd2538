/* A sound picture for the targets of sheets, so that their input need only be text. */
#ifndef AMBLE_TESTS_SHEET_PICTURE_H
#define AMBLE_TESTS_SHEET_PICTURE_H

#include "fuzz.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SHEET_SIDE = 32, SHEET_PNG_ROOM = 8192 };

/* Writes a PNG of 4 x 4 cells of 8 pixels, with a figure in each, and returns its size. */
static inline size_t write_sheet_picture(uint8_t *out) {
    static uint8_t bytes[SHEET_PNG_ROOM];
    static png_alloc_size_t size;
    if (size == 0) {
        uint8_t pixels[SHEET_SIDE * SHEET_SIDE * 4];
        for (size_t i = 0; i < sizeof pixels; i++) {
            pixels[i] = i / 4 % 8 > 1 && i / 4 / SHEET_SIDE % 8 > 1 ? 255 : 0;
        }
        png_image png = {.version = PNG_IMAGE_VERSION,
                         .width = SHEET_SIDE,
                         .height = SHEET_SIDE,
                         .format = PNG_FORMAT_RGBA};
        size = sizeof bytes;
        fuzz_require(png_image_write_to_memory(&png, bytes, &size, 0, pixels, 0, NULL));
    }
    memcpy(out, bytes, size);
    return size;
}

#endif
