/* paint-hero STATE FILE: writes the hero's strip for one state as a PNG. The build runs it. */
#include "motions.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { DIRECTIONS = 8 };

static void paint_strip(canvas *c, const motion *m, uint8_t *pixels, size_t stride) {
    for (int frame = 0; frame < DIRECTIONS * m->length; frame++) {
        pose p = m->pose_at(6.2831853f * (float)(frame % m->length) / (float)m->length);
        fox_draw(c, &p, frame / m->length);
        canvas_finish(c, pixels + (size_t)frame * HERO_CELL * 4, stride);
    }
}

int main(int argc, char **argv) {
    const motion *m = argc == 3 ? motion_find(argv[1]) : NULL;
    if (!m) {
        fputs("usage: paint-hero stand|walk|jump|fall FILE.png\n", stderr);
        return 2;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)(HERO_CELL * DIRECTIONS * m->length),
                       .height = HERO_CELL,
                       .format = PNG_FORMAT_RGBA};
    size_t stride = (size_t)image.width * 4;
    canvas *c = malloc(sizeof *c);
    uint8_t *pixels = malloc(stride * HERO_CELL);
    bool written = false;
    if (c && pixels) {
        paint_strip(c, m, pixels, stride);
        written = png_image_write_to_file(&image, argv[2], 0, pixels, 0, NULL);
    }
    if (!written) fprintf(stderr, "%s: %s\n", argv[2], c && pixels ? image.message : "no memory");
    free(pixels);
    free(c);
    return written ? 0 : 1;
}
