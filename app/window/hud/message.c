#include "hud.h"

#include "input/key_labels.h"
#include "titles.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

#define MARGIN 28.0f
#define SIDE_PADDING 40.0f
#define TOP_PADDING 27.0f
#define BOTTOM_PADDING 33.0f

/* `{move}` can become four long labels. */
enum { MOST_GROWTH = 24, MOST_PAGE_DOTS = 12 };

/* A long page gets smaller letters before its box covers the view. */
static float fit(canvas *c, paragraph *words, float most_height) {
    float height = paragraph_measure(c, words).y;
    while (height > most_height && words->size > 10) {
        words->size -= 2;
        height = paragraph_measure(c, words).y;
    }
    return height;
}

static void draw_page_dots(canvas *c, const amble_message *message, box card) {
    if (message->page_count < 2 || message->page_count > MOST_PAGE_DOTS) return;
    for (uint32_t i = 0; i < message->page_count; i++) {
        float from_middle = (float)i - (float)(message->page_count - 1) / 2;
        point at = {box_middle(card).x + 16 * from_middle, card.y + card.height - 18};
        uint32_t color = i == message->page ? COLOR_CORAL : faded(COLOR_WOOD, 0.25f);
        canvas_box(c, box_around(at, 8, 8), 4, color);
    }
}

static void draw_next_key(canvas *c, const pane *p, box card) {
    char key[64];
    key_labels_expand(p->player, "{jump}", strlen("{jump}"), key, sizeof key);
    paragraph cap = {.text = key, .size = 20, .has_keys = true};
    point arrow = {card.x + card.width - 36, card.y + card.height - 22};
    paragraph_centred(c, (point){arrow.x - 14 - paragraph_measure(c, &cap).x / 2, arrow.y}, &cap);
    arrow.y += 2.5f * (float)sin(p->now * 6);
    canvas_triangle(c, arrow, 18, POINTING_DOWN, COLOR_CORAL);
}

static void draw_speaker(canvas *c, const char *title, box card) {
    if (!title || !title[0]) return;
    float size = text_size_within(c, title, 22, card.width - 120);
    point middle = {card.x + 30 + theme_ribbon_width(c, title, size) / 2, card.y - 2};
    theme_ribbon(c, middle, title, size, COLOR_LAGOON);
}

float hud_draw_message(canvas *c, const pane *p, const reading *r) {
    const amble_message *message = &r->message;
    size_t room = (size_t)message->length * MOST_GROWTH + 1;
    char *text = message->text ? malloc(room) : NULL;
    if (!text) return 0;
    key_labels_expand(p->player, message->text, message->length, text, room);
    float progress = reading_progress(r, p->now);
    float width = fminf(p->area.width - 2 * MARGIN, 880);
    paragraph words = {text,
                       width < 700 ? 23 : 27,
                       width - 2 * SIDE_PADDING,
                       COLOR_INK,
                       true,
                       (size_t)((float)strlen(text) * (1 - progress))};
    float height = fmaxf(fit(c, &words, p->area.height * 0.4f), 76) + TOP_PADDING + BOTTOM_PADDING;

    c->opacity = eased_in(p->now - r->opened, 0.16f);
    float bottom = p->area.y + p->area.height - MARGIN + 24 * (1 - c->opacity);
    box card = {box_middle(p->area).x - width / 2, bottom - height, width, height};
    theme_card(c, card, 30, COLOR_PAPER);
    draw_speaker(c, title_of(p->game, message->speaker), card);
    paragraph_draw(c, (point){card.x + SIDE_PADDING, card.y + TOP_PADDING}, &words);
    draw_page_dots(c, message, card);
    if (progress >= 1) draw_next_key(c, p, card);
    c->opacity = 1;
    free(text);
    return MARGIN + height;
}
