#include "fixtures.h"

#include "check.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define CLEAR 0x00000000u
#define BLACK 0x000000ffu
#define WHITE 0xffffffffu
#define RED 0xff0000ffu
#define GREEN 0x20c040ffu
#define BLUE 0x0000ffffu
#define YELLOW 0xe0e020ffu

enum { WIDE = 17000 };

static uint32_t card(int x, int y) {
    return x >= 12 && y < 4 ? BLUE : RED;
}

static uint32_t halves(int x, int y) {
    (void)y;
    return x < 8 ? WHITE : BLACK;
}

static uint32_t tiles(int x, int y) {
    if (x < 32) return x < 16 ? GREEN : YELLOW;
    if (x < 36 && y < 4) return BLUE;
    return x >= 48 && x < 56 ? CLEAR : WHITE;
}

static uint32_t diamond(int x, int y) {
    return abs(2 * x - 31) + 2 * abs(2 * y - 15) < 32 ? GREEN : CLEAR;
}

static uint32_t wide(int x, int y) {
    (void)y;
    if (x >= WIDE - 8) return WHITE;
    return x / 8 % 2 ? YELLOW : GREEN;
}

static size_t paint(void *png, int width, int height, uint32_t (*color_at)(int, int)) {
    uint8_t *pixels = malloc((size_t)width * (size_t)height * 4);
    assert_that(pixels);
    for (int i = 0; i < width * height * 4; i++) {
        pixels[i] = (uint8_t)(color_at(i / 4 % width, i / 4 / width) >> (24 - 8 * (i % 4)));
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = FILE_LIMIT;
    assert_that(png_image_write_to_memory(&image, png, &size, 0, pixels, 0, NULL));
    free(pixels);
    return size;
}

static size_t write_quad(void *bytes) {
    static const struct {
        float positions[6][3], uv[6][2], colors[6][3];
    } quad = {{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
              {{0, 2}, {2, 2}, {2, 0}, {0, 2}, {2, 0}, {0, 0}},
              {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}}};
    memcpy(bytes, &quad, sizeof quad);
    return sizeof quad;
}

size_t fixture_make(void *bytes, const char *path) {
    static const struct {
        const char *path;
        int width, height;
        uint32_t (*color_at)(int, int);
    } pictures[] = {{"card.png", 16, 32, card},
                    {"halves.png", 16, 32, halves},
                    {"tiles.png", 64, 16, tiles},
                    {"diamond.png", 32, 16, diamond},
                    {"wide.png", WIDE, 16, wide}};
    for (size_t i = 0; i < sizeof pictures / sizeof pictures[0]; i++) {
        if (strcmp(path, pictures[i].path) == 0)
            return paint(bytes, pictures[i].width, pictures[i].height, pictures[i].color_at);
    }
    return strcmp(path, "quad.bin") == 0 ? write_quad(bytes) : 0;
}
