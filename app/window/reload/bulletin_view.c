#include "bulletin_view.h"

#include "ui/text.h"
#include "ui/theme.h"

#define FADE_SECONDS 0.6f
#define WIDEST 900.0f
#define TOP 44.0f
#define MARGIN 24.0f
#define TITLE_SIZE 22.0f
#define TEXT_SIZE 22.0f
#define SMALLEST_TEXT 14.0f

void bulletin_draw(canvas *c, const bulletin *b, double now) {
    float opacity = b->title[0] ? fminf(1, (float)(b->posted + b->lasts - now) / FADE_SECONDS) : 0;
    if (opacity <= 0) return;
    c->opacity = opacity;
    float room = fminf(WIDEST, c->screen.width - 4 * MARGIN), middle = c->screen.width / 2;
    float size = text_size_within(c, b->title, TITLE_SIZE, room - 2 * TITLE_SIZE);
    if (b->text[0]) {
        paragraph words = {.text = b->text, .size = TEXT_SIZE, .width = room, .color = COLOR_INK};
        point extent = paragraph_measure(c, &words);
        while (extent.y > c->screen.height / 3 && words.size > SMALLEST_TEXT) {
            words.size -= 2;
            extent = paragraph_measure(c, &words);
        }
        float width = fmaxf(extent.x, theme_ribbon_width(c, b->title, size)) + 2 * MARGIN;
        theme_card(c, (box){middle - width / 2, TOP, width, extent.y + 1.9f * MARGIN}, 18,
                   COLOR_PAPER);
        paragraph_draw(c, (point){middle - extent.x / 2, TOP + 1.25f * MARGIN}, &words);
    }
    theme_ribbon(c, (point){middle, TOP}, b->title, size, b->is_error ? COLOR_CORAL : COLOR_LEAF);
    c->opacity = 1;
}
