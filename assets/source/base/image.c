#include "base/image.h"

#include "base/fail.h"

#include <errno.h>
#include <libimagequant.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

image image_make(int width, int height) {
    return (image){width, height, allocate(width * height, sizeof(color))};
}

static liq_color *straight_bytes(const image *m) {
    liq_color *bytes = allocate(m->width * m->height, sizeof *bytes);
    for (int i = 0; i < m->width * m->height; i++) {
        color c = m->pixels[i];
        if (byte_of(c.a) == 0) continue;
        bytes[i] = (liq_color){(uint8_t)byte_of(c.r / c.a), (uint8_t)byte_of(c.g / c.a),
                               (uint8_t)byte_of(c.b / c.a), (uint8_t)byte_of(c.a)};
    }
    return bytes;
}

static void on_png_error(png_structp png, const char *cause) {
    fail(png_get_error_ptr(png), cause);
}

/* By libpng's long way, since its short one cannot be asked to compress harder. */
static void write_png(const image *m, const uint8_t *indices, const liq_palette *palette,
                      const char *path) {
    png_color colors[256];
    png_byte alphas[256];
    for (unsigned i = 0; i < palette->count; i++) {
        liq_color entry = palette->entries[i];
        colors[i] = (png_color){entry.r, entry.g, entry.b};
        alphas[i] = entry.a;
    }
    FILE *file = fopen(path, "wb");
    if (!file) fail(path, strerror(errno));
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, (void *)path, on_png_error, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info) fail(path, "out of memory");
    png_init_io(png, file);
    png_set_compression_level(png, 9);
    png_set_IHDR(png, info, (png_uint_32)m->width, (png_uint_32)m->height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colors, (int)palette->count);
    png_set_tRNS(png, info, alphas, (int)palette->count, NULL);
    png_write_info(png, info);
    for (int y = 0; y < m->height; y++, indices += m->width) png_write_row(png, indices);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    if (fclose(file)) fail(path, strerror(errno));
}

void image_save(const image *m, int colors, const char *path) {
    int count = m->width * m->height;
    liq_color *bytes = straight_bytes(m);
    uint8_t *indices = allocate(count, 1);
    liq_attr *options = liq_attr_create();
    liq_set_max_colors(options, colors);
    liq_image *source = liq_image_create_rgba(options, bytes, m->width, m->height, 0);
    liq_result *result = NULL;
    if (liq_image_quantize(source, options, &result) != LIQ_OK) fail(path, "found no palette");
    liq_set_dithering_level(result, 0); /* dither would double the file, and shimmer when scaled */
    liq_write_remapped_image(result, source, indices, (size_t)count);
    write_png(m, indices, liq_get_palette(result), path);
    liq_result_destroy(result);
    liq_image_destroy(source);
    liq_attr_destroy(options);
    free(indices);
    free(bytes);
}
