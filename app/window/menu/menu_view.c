#include "menu_view.h"

#include "input/key_labels.h"
#include "layout.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdio.h>

#define COLOR_GROOVE 0x8a5a3c38U

static void draw_knob(canvas *c, point middle) {
    canvas_box(c, box_around(middle, 26, 26), 13, COLOR_WOOD);
    canvas_box(c, box_around(middle, 20, 20), 10, COLOR_PAPER);
}

static void draw_slider(canvas *c, box where, int value) {
    box groove = box_around(box_middle(where), where.width, 12);
    canvas_box(c, groove, 6, COLOR_GROOVE);
    groove.width *= (float)value / FULL_VOLUME;
    canvas_box(c, groove, 6, COLOR_CORAL);
    draw_knob(c, (point){groove.x + groove.width, box_middle(groove).y});
}

static void draw_choices(canvas *c, box where, const char *const *names, uint32_t count,
                         uint32_t chosen) {
    canvas_box(c, where, 16, COLOR_GROOVE);
    where.width /= (float)count;
    for (uint32_t i = 0; i < count; i++) {
        box one = box_moved(where, where.width * (float)i, 0);
        if (i == chosen) canvas_box(c, one, 16, COLOR_CORAL);
        text_centred(c, box_middle(one), names[i], 19, i == chosen ? COLOR_PAPER : COLOR_INK);
    }
}

static void draw_setting(canvas *c, const menu *m, int row, box where) {
    static const char *const analog[] = {"Off", "Low", "Full"}, *const toggle[] = {"Off", "On"};
    const preferences *chosen = &m->settings->chosen;
    uint32_t stick = settings_analog(m->settings, m->owner->world);
    if (row == ROW_VOLUME) draw_slider(c, where, chosen->volume);
    if (row == ROW_MUSIC) draw_slider(c, where, chosen->music);
    if (row == ROW_ANALOG) draw_choices(c, where, analog, 3, stick);
    if (row == ROW_FULL_SCREEN) draw_choices(c, where, toggle, 2, chosen->full_screen);
}

static void draw_main_page(canvas *c, const menu *m, double now) {
    static const char *const titles[MAIN_ROWS] = {
        "Resume", "Volume", "Music", "Analog stick", "Full screen", "Controls", "Quit"};
    for (int row = 0; row < MAIN_ROWS; row++) {
        box where = menu_cell(c->screen, PAGE_MAIN, (cell){row, 0});
        float y = box_middle(where).y;
        if (row == m->chosen.row) {
            canvas_box(c, where, 25, COLOR_HONEY);
            point cursor = {where.x + 23 + 2 * (float)sin(now * 6), y};
            canvas_triangle(c, cursor, 17, POINTING_RIGHT, COLOR_CORAL);
        }
        text_draw(c, (point){where.x + 42, y}, titles[row], 25, COLOR_INK);
        draw_setting(c, m, row, menu_setting(where));
    }
}

static void draw_button(canvas *c, const menu *m, cell which, const char *text, float size) {
    box where = menu_cell(c->screen, PAGE_CONTROLS, which);
    bool chosen = which.row == m->chosen.row && which.column == m->chosen.column;
    bool listening = chosen && m->listening;
    uint32_t fill = listening ? COLOR_CORAL : chosen ? COLOR_HONEY : COLOR_PARCHMENT;
    if (chosen) canvas_box(c, box_grown(where, 2), where.height, COLOR_WOOD);
    canvas_box(c, where, where.height, chosen || text[0] ? fill : faded(fill, 0.4f));
    if (listening) text = "Press...";
    text_centred(c, box_middle(where), text, text_size_within(c, text, size, where.width - 16),
                 listening ? COLOR_PAPER : COLOR_INK);
}

static void draw_controls_page(canvas *c, const menu *m, box card) {
    static const char *const headings[KEY_COLUMNS] = {"Key", "Second key", "Gamepad"};
    for (int column = 0; column < KEY_COLUMNS; column++) {
        point top = box_middle(menu_cell(c->screen, PAGE_CONTROLS, (cell){0, column}));
        text_centred(c, (point){top.x, top.y - 31}, headings[column], 17, COLOR_FADED_INK);
    }
    for (int row = 0; row < CONTROL_COUNT; row++) {
        float y = box_middle(menu_cell(c->screen, PAGE_CONTROLS, (cell){row, 0})).y;
        text_draw(c, (point){card.x + 44, y}, controls[row].title, 21,
                  row == m->chosen.row ? COLOR_CORAL : COLOR_INK);
        for (int column = 0; column < KEY_COLUMNS; column++) {
            amble_key key = m->table.keys[row][column];
            draw_button(c, m, (cell){row, column}, key ? key_label_of(m->owner, key).text : "", 19);
        }
    }
    draw_button(c, m, (cell){ROW_BUTTONS, BUTTON_BACK}, "Back", 21);
    draw_button(c, m, (cell){ROW_BUTTONS, BUTTON_RESET}, "Reset all", 21);
}

/* What most needs saying, or null. */
static const char *remark(const menu *m) {
    if (m->listening && m->chosen.column == PAD_COLUMN) {
        return "Press a button of the pad, or " KEY_CAP("Esc") " to leave it as it is";
    }
    if (m->listening) return "Press the new key, or " KEY_CAP("Esc") " to leave it as it is";
    if (m->page == PAGE_CONTROLS) return m->table.note[0] ? m->table.note : NULL;
    if (m->chosen.row == ROW_ANALOG)
        return "A gentle push walks slowly: never, in one step, or freely";
    return m->settings->stranded ? "The settings file is damaged or too new; nothing is saved"
                                 : NULL;
}

static void draw_footer(canvas *c, const menu *m, box card) {
    const player *p = m->owner;
    char keys[256], clear[64] = "";
    if (m->page == PAGE_CONTROLS) {
        snprintf(clear, sizeof clear, KEY_CAP("%s") " Clear     ",
                 key_label_of(p, p->using_pad ? AMBLE_KEY_PAD_WEST : AMBLE_KEY_DELETE).text);
    }
    snprintf(keys, sizeof keys, KEY_CAP("%s") " Choose     %s" KEY_CAP("%s") " Back",
             key_label_of(p, p->using_pad ? AMBLE_KEY_PAD_SOUTH : AMBLE_KEY_ENTER).text, clear,
             key_label_of(p, p->using_pad ? AMBLE_KEY_PAD_EAST : AMBLE_KEY_ESCAPE).text);
    const char *said = remark(m);
    paragraph line = {said ? said : keys, 18, 0, said ? COLOR_CORAL : COLOR_FADED_INK, true, 0};
    line.size = text_size_within(c, line.text, line.size, card.width - 40);
    paragraph_centred(c, (point){box_middle(card).x, card.y + card.height - 28}, &line);
}

void menu_draw(canvas *c, const menu *m, double now) {
    if (!m->owner) return;
    c->opacity = eased_in(now - m->opened, 0.18f);
    canvas_box(c, c->screen, 0, faded(COLOR_NIGHT, 0.5f));
    box card = menu_card(c->screen, m->page);
    theme_card(c, card, 30, COLOR_PAPER);
    const char *first_page = m->players->online ? "Menu" : "Paused";
    char title[48];
    snprintf(title, sizeof title, m->players->count > 1 ? "%s: player %u" : "%s",
             m->page == PAGE_MAIN ? first_page : "Controls", m->owner->index + 1U);
    theme_ribbon(c, (point){box_middle(card).x, card.y}, title, 28, COLOR_CORAL);
    if (m->page == PAGE_MAIN) {
        draw_main_page(c, m, now);
    } else {
        draw_controls_page(c, m, card);
    }
    draw_footer(c, m, card);
    c->opacity = 1;
}
