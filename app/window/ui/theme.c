#include "theme.h"

#include "text.h"

#define RIM 3.0f
#define TAIL 18.0f

float eased_in(double age, float seconds) {
    float left = 1 - clamped((float)age / seconds, 0, 1);
    return 1 - left * left * left;
}

float passing(double age, float seconds) {
    return eased_in(age, 0.4f) * clamped((seconds - (float)age) / 0.6f, 0, 1);
}

void theme_card(canvas *c, box where, float radius, uint32_t color) {
    canvas_blurred_box(c, box_moved(where, 0, 6), radius, 12, faded(COLOR_NIGHT, 0.35f));
    canvas_box(c, box_grown(where, RIM), radius + RIM, COLOR_WOOD);
    canvas_box(c, where, radius, color);
}

box theme_bubble(canvas *c, point tip, float width, float height, box bounds) {
    box wanted = {tip.x - width / 2, tip.y - TAIL * 0.8f - height, width, height};
    box where = box_within(wanted, box_grown(bounds, -8));
    point tail = {clamped(tip.x, where.x + TAIL * 1.4f, where.x + width - TAIL * 1.4f),
                  where.y + height};
    theme_card(c, where, 18, COLOR_PAPER);
    canvas_triangle(c, (point){tail.x, tail.y + 8}, TAIL + 4, POINTING_DOWN, COLOR_WOOD);
    canvas_triangle(c, (point){tail.x, tail.y + 4}, TAIL + 1, POINTING_DOWN, COLOR_PAPER);
    return where;
}

float theme_ribbon_width(canvas *c, const char *text, float size) {
    return text_width(c, text, size) + size * 1.8f;
}

void theme_ribbon(canvas *c, point middle, const char *text, float size, uint32_t color) {
    box band = box_around(middle, theme_ribbon_width(c, text, size), size * 1.65f);
    canvas_box(c, box_grown(band, RIM), size, COLOR_WOOD);
    canvas_box(c, band, size, color);
    text_centred(c, (point){middle.x, middle.y + size / 14}, text, size, faded(COLOR_INK, 0.35f));
    text_centred(c, middle, text, size, COLOR_PAPER);
}
