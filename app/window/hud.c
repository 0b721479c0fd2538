#include "hud.h"

#include "controls.h"

#include <stdio.h>

#define PANEL 0x2b2547a8u
#define VEIL 0x2b254778u
#define TEXT 0xfff8eaffu
#define KEY 0xffd466ffu
#define ON 0x9df08affu
#define OFF 0xc4bfd9ffu

enum { PADDING = 4, MARGIN = 6, ROW = GLYPH_HEIGHT + 2 * PADDING }; /* in dots of the font */

typedef struct word {
    const char *text;
    uint32_t color;
    int gap; /* before the next, in dots */
} word;

static int pill_width(const word *words, int count, int dot) {
    int width = 2 * (PADDING + 2) * dot;
    for (int i = 0; i < count; i++) {
        width += overlay_text_width(words[i].text, dot) + words[i].gap * dot;
    }
    return width;
}

static void add_pill(overlay *o, int x, int y, int dot, const word *words, int count) {
    overlay_panel(o, (rectangle){x, y, pill_width(words, count, dot), ROW * dot}, 5 * dot, PANEL);
    x += (PADDING + 2) * dot;
    for (int i = 0; i < count; i++) {
        overlay_text(o, x, y + PADDING * dot, dot, words[i].text, words[i].color);
        x += overlay_text_width(words[i].text, dot) + words[i].gap * dot;
    }
}

static void add_controls(overlay *o, int width, int height, int dot, bool pad) {
    const word words[] = {{pad ? "stick" : "arrows/WASD", KEY, 6}, {"walk", TEXT, 14},
                          {pad ? "A" : "space", KEY, 6},           {"jump", TEXT, 14},
                          {pad ? "LB/RB" : "Q/E", KEY, 6},         {"look", TEXT, 14},
                          {pad ? "start" : "esc", KEY, 6},         {"pause", TEXT, 0}};
    int count = sizeof words / sizeof words[0];
    int spare = width - pill_width(words, count, dot);
    if (spare >= 0) add_pill(o, spare / 2, height - (MARGIN + ROW) * dot, dot, words, count);
}

static void add_switches(overlay *o, const amble_world *world, int dot, bool pad) {
    amble_id id = 0;
    for (int i = 0; i < CONTROLS_SWITCH_KEYS; i++) {
        id = amble_next(world, AMBLE_KIND_SWITCH, id);
        if (!id) return;
        char number[2] = {(char)('1' + i), 0}, name[33];
        snprintf(name, sizeof name, "%s", amble_name_of(world, id));
        bool on = amble_signal(world, id);
        const word words[] = {{pad && i == 0 ? "B" : number, KEY, 6},
                              {name[0] ? name : "switch", TEXT, 6},
                              {on ? "on" : "off", on ? ON : OFF, 0}};
        add_pill(o, MARGIN * dot, (MARGIN + i * (ROW + 2)) * dot, dot, words, 3);
    }
}

static void add_pause(overlay *o, int width, int height, int dot) {
    const word title = {"paused", TEXT, 0};
    overlay_panel(o, (rectangle){0, 0, width, height}, 0, VEIL);
    add_pill(o, (width - pill_width(&title, 1, dot)) / 2, height / 5, dot, &title, 1);
}

void hud_lay_out(overlay *o, const session *game, bool paused, int width, int height, bool pad) {
    /* Whole pixels keep the font crisp at any density. */
    int dot = (width * 9 / 16 < height ? width * 9 / 16 : height) / 340;
    if (dot < 1) dot = 1;
    if (paused) add_pause(o, width, height, 3 * dot);
    add_switches(o, game->world, dot, pad);
    if (game->seat) add_controls(o, width, height, dot, pad);
}
