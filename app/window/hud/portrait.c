#include "portrait.h"

#include "render/album.h"
#include "ui/theme.h"

#include <stdlib.h>

/* How much of the figure's height the picture takes in, from a little over its top. */
#define FRAMING 0.8f
#define HEADROOM 0.03f

enum { SAMPLES = 4, SOLID_ALPHA = 128 };

typedef struct sitter {
    const image *sheet; /* premultiplied */
    box cell, framed;   /* in the sheet's pixels */
} sitter;

/* Clear outside the cell. */
static const uint8_t *pixel_at(const sitter *s, point at) {
    static const uint8_t clear[4] = {0};
    box whole = {0, 0, (float)s->sheet->width, (float)s->sheet->height};
    if (!box_holds(s->cell, at) || !box_holds(whole, at)) return clear;
    return image_at(s->sheet, (int)at.x, (int)at.y);
}

static box frame_figure(const sitter *s, float middle) {
    float top = s->cell.y + s->cell.height, bottom = s->cell.y;
    for (int y = 0; y < (int)s->cell.height; y++) {
        for (int x = 0; x < (int)s->cell.width; x++) {
            point at = {s->cell.x + (float)x, s->cell.y + (float)y};
            if (pixel_at(s, at)[3] < SOLID_ALPHA) continue;
            top = fminf(top, at.y);
            bottom = at.y + 1;
        }
    }
    float side = (bottom - top) * FRAMING;
    return (box){s->cell.x + middle - side / 2, top - side * HEADROOM, side, side};
}

static void paint_pixel(const sitter *s, int x, int y, int side, uint8_t out[4]) {
    float sum[4] = {0};
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            float u = ((float)x + ((float)column + 0.5f) / SAMPLES) / (float)side;
            float v = ((float)y + ((float)row + 0.5f) / SAMPLES) / (float)side;
            if (hypotf(u - 0.5f, v - 0.5f) > 0.5f) continue;
            box from = s->framed;
            const uint8_t *in =
                pixel_at(s, (point){from.x + u * from.width, from.y + v * from.height});
            for (int i = 0; i < 3; i++) sum[i] += (float)(in[i] * 255);
            sum[3] += (float)in[3];
        }
    }
    for (int i = 0; i < 3; i++) out[i] = sum[3] > 0 ? (uint8_t)(sum[i] / sum[3]) : 0;
    out[3] = (uint8_t)(sum[3] / (SAMPLES * SAMPLES));
}

/* Reads the frame in which it stands and faces the viewer. */
static bool seat_sitter(sitter *s, const pane *p, const amble_level *level, uint32_t number) {
    amble_sheet sheet;
    amble_picture front = {0};
    amble_frame frame;
    if (amble_level_sheet(level, number, &sheet, sizeof sheet) != AMBLE_OK) return false;
    amble_animations_picture(amble_world_defs(amble_game_world(p->game)), sheet.animations,
                             AMBLE_STATE_STAND, AMBLE_DIRECTION_DOWN, 0, &front, sizeof front);
    if (amble_level_frame(level, number, front.frame, &frame, sizeof frame) != AMBLE_OK)
        return false;
    s->sheet = album_find(p->album, level, frame.image);
    if (!s->sheet) return false;
    s->cell = (box){(float)frame.x, (float)frame.y, (float)frame.width, (float)frame.height};
    s->framed = frame_figure(s, sheet.anchor_x - (float)frame.left);
    return true;
}

/* One that cannot be made is stored empty, so that it is not tried again for each frame. */
static const patch *add_portrait(canvas *c, const pane *p, const amble_level *level, uint32_t sheet,
                                 patch_key key) {
    int side = (int)key.pixels;
    sitter s = {0};
    uint8_t(*pixels)[4] = malloc((size_t)side * (size_t)side * sizeof *pixels);
    if (!pixels) return NULL;
    if (!seat_sitter(&s, p, level, sheet)) side = 0;
    for (int i = 0; i < side * side; i++) paint_pixel(&s, i % side, i / side, side, pixels[i]);
    const patch *added =
        patches_add(&c->patches, (patch){key, .width = side, .height = side}, *pixels);
    free(pixels);
    return added;
}

bool portrait_draw(canvas *c, const pane *p, amble_id actor, box where) {
    const amble_level *level;
    amble_look look;
    if (amble_game_look(p->game, actor, &level, &look, sizeof look) != AMBLE_OK || !look.sheet)
        return false;
    patch_key key = {level, look.sheet, (uint32_t)fmaxf(1, roundf(where.width * c->scale))};
    const patch *picture = patches_find(&c->patches, key);
    if (!picture) picture = add_portrait(c, p, level, look.sheet, key);
    canvas_patch(c, picture, (point){where.x, where.y}, COLOR_WHITE);
    return picture && picture->width > 0;
}
