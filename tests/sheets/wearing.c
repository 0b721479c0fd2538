#include "wearing.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char said[8192];

__attribute__((format(printf, 1, 2))) static void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = strlen(said);
    vsnprintf(said + length, sizeof said - length, format, arguments);
    va_end(arguments);
}

amble_image canvas(uint32_t width, uint32_t height) {
    size_t pixels = (size_t)width * height;
    assert_that(pixels > 0);
    amble_image image = {width, height, calloc(pixels, 4)};
    assert_that(image.pixels);
    return image;
}

void fill(amble_image *image, uint32_t x, uint32_t y, uint32_t width, uint32_t height,
          uint8_t red) {
    for (size_t row = y; row < y + height; row++) {
        for (size_t column = x; column < x + width; column++) {
            memcpy(image->pixels + (row * image->width + column) * 4, (uint8_t[]){red, 9, 9, 255},
                   4);
        }
    }
}

void save(amble_image *image, const char *path, const char *description) {
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    assert_that(file && info);
    png_init_io(png, file);
    png_set_IHDR(png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGBA, 0, 0, 0);
    png_text text = {.compression = PNG_TEXT_COMPRESSION_zTXt,
                     .key = (char[]){"Description"},
                     .text = strdup(quoted(description ? description : ""))};
    png_set_text(png, info, &text, description != NULL);
    png_write_info(png, info);
    for (size_t y = 0; y < image->height; y++)
        png_write_row(png, image->pixels + y * image->width * 4);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    assert_same(fclose(file), 0);
    free(text.text);
    free(image->pixels);
}

amble_image grid(uint32_t columns, uint32_t rows, uint32_t first) {
    amble_image image = canvas(columns * 8, rows * 12);
    for (uint32_t i = 0; i < columns * rows; i++) {
        fill(&image, i % columns * 8 + 2, i / columns * 12 + 2, 4, 8, (uint8_t)(first + i));
    }
    return image;
}

void write_grid(const char *path, uint32_t columns, uint32_t rows, uint32_t first) {
    amble_image image = grid(columns, rows, first);
    save(&image, path, NULL);
}

void write_export(uint32_t frames, const char *tags) {
    write_grid("a.png", frames, 1, 0);
    said[0] = '\0';
    for (uint32_t i = 0; i < frames; i++) {
        say("%s`a %u.aseprite`: {`frame`: {`x`: %u, `y`: 0, `w`: 8, `h`: 12}, `duration`: 100}",
            i ? ",\n" : "{`frames`: {", i, i * 8);
    }
    say("},\n`meta`: {`image`: `a.png`, `frameTags`: [%s]}}", tags);
    write_text("a.json", said);
}

void write_tagged(const char *names) {
    char tags[2048] = "";
    uint32_t count = 0;
    for (; *names; count++) {
        size_t length = strcspn(names, ","), used = strlen(tags);
        snprintf(tags + used, sizeof tags - used, "%s{`name`: `%.*s`, `from`: %u, `to`: %u}",
                 count ? "," : "", (int)length, names, count, count);
        names += length + (names[length] == ',');
    }
    write_export(count, tags);
}

loaded load_sheet(const char *json) {
    write_text("sheet.json", json);
    return load_file("sheet.json");
}

amble_sheet sheet_of(const loaded *game, uint32_t number) {
    amble_sheet sheet;
    assert_ok(amble_level_sheet(game->level, number, &sheet, sizeof sheet));
    return sheet;
}

int red_at(const loaded *game, uint32_t frame, int x, int y) {
    amble_frame at;
    amble_image image;
    assert_ok(amble_level_frame(game->level, 1, frame, &at, sizeof at));
    uint32_t across = (uint32_t)(x - at.left), down = (uint32_t)(y - at.top);
    if (across >= at.width || down >= at.height) return -1;
    assert_ok(amble_level_read_image(game->level, at.image, &image, sizeof image, NULL));
    assert_that(at.x + at.width <= image.width && at.y + at.height <= image.height);
    const uint8_t *pixel = image.pixels + ((size_t)(at.y + down) * image.width + at.x + across) * 4;
    int red = pixel[3] ? pixel[0] : -1;
    amble_level_free_file(game->level, image.pixels);
    return red;
}

static uint32_t state_named(const loaded *game, const char *name) {
    amble_clip clip;
    for (uint32_t i = 1; !amble_level_clip(game->level, 1, i, &clip, sizeof clip); i++) {
        if (!strcmp(amble_state_name(amble_world_defs(game->world), clip.state), name)) {
            return clip.state;
        }
    }
    fail_with("no clip is taken for %s", name);
}

static void say_figure(const loaded *game, const char *state, uint32_t direction, float time) {
    amble_sheet sheet = sheet_of(game, 1);
    amble_picture picture;
    assert_ok(amble_animations_picture(amble_world_defs(game->world), sheet.animations,
                                       state_named(game, state), direction, time, &picture,
                                       sizeof picture));
    say("%s%d%s", said[0] ? " " : "",
        red_at(game, picture.frame, (int)sheet.cell_width / 2, (int)sheet.cell_height - 6),
        picture.mirrored ? "'" : "");
}

const char *figures_around(const loaded *game, const char *state) {
    said[0] = '\0';
    for (uint32_t direction = 0; direction < 8; direction++) say_figure(game, state, direction, 0);
    return said;
}

const char *figures_in_time(const loaded *game, const char *state, uint32_t direction,
                            uint32_t step, uint32_t count) {
    said[0] = '\0';
    for (uint32_t i = 0; i < count; i++)
        say_figure(game, state, direction, (float)(i * step) + 0.5f);
    return said;
}

static void say_warning(void *user, const amble_error *warning) {
    (void)user;
    say("%s\n", message_of(warning));
}

const char *complaints(const loaded *game) {
    said[0] = '\0';
    for (uint32_t i = 0; amble_level_warning(game->level, i); i++) {
        say_warning(NULL, amble_level_warning(game->level, i));
    }
    assert_ok(amble_level_review(game->level, say_warning, NULL));
    return said;
}

const char *clips_of(const loaded *game) {
    said[0] = '\0';
    amble_clip clip;
    for (uint32_t i = 1; !amble_level_clip(game->level, 1, i, &clip, sizeof clip); i++) {
        say("%s%s=%s", i > 1 ? " " : "", clip.name,
            clip.state ? amble_state_name(amble_world_defs(game->world), clip.state) : "-");
    }
    return said;
}
