#include "tools_view.h"

#include "input/key_labels.h"
#include "overlay.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

#define WIDTH 350.0f
#define PADDING 14.0f
#define ROW 24.0f
#define COLOR_MIST 0xc9bfd6ffU

enum { SHOWN_ROWS = 8, HELP_ROOM = 1024 };

static void draw_tabs(canvas *c, const tools *t, point at) {
    for (tool_list list = 0; list < LIST_COUNT; list++) {
        box tab = {at.x, at.y - 12, text_width(c, list_title(list), 14) + 13, 24};
        bool open = list == t->list;
        if (open) canvas_box(c, tab, 12, COLOR_HONEY);
        text_centred(c, box_middle(tab), list_title(list), 14, open ? COLOR_INK : COLOR_MIST);
        at.x += tab.width;
    }
}

static void draw_rows(canvas *c, const tools *t, box row) {
    uint32_t length = list_length(&t->subject, t->list), chosen = t->rows[t->list];
    uint32_t first = chosen > SHOWN_ROWS / 2 ? chosen - SHOWN_ROWS / 2 : 0;
    if (first + SHOWN_ROWS > length) first = length > SHOWN_ROWS ? length - SHOWN_ROWS : 0;
    if (length == 0) text_centred(c, box_middle(row), "This level has none", 16, COLOR_MIST);
    if (length > SHOWN_ROWS) {
        float travel = (SHOWN_ROWS - 1) * ROW * (float)chosen / (float)(length - 1);
        canvas_box(c, (box){row.x + row.width + 4, row.y + travel, 4, ROW}, 2, COLOR_MIST);
    }
    for (uint32_t i = first; i < length && i < first + SHOWN_ROWS; i++) {
        list_row shown = list_row_at(&t->subject, t->list, i);
        float y = box_middle(row).y, value_width = text_width(c, shown.value, 16);
        uint32_t color = t->list == LIST_OVERLAY ? overlay_color(1U << i, true) : COLOR_PAPER;
        if (i == chosen) canvas_box(c, row, 8, faded(COLOR_PAPER, 0.2f));
        text_draw(c, (point){row.x + 8, y}, shown.name,
                  text_size_within(c, shown.name, 16, row.width - value_width - 28), color);
        text_draw(c, (point){row.x + row.width - 8 - value_width, y}, shown.value, 16,
                  shown.lit ? COLOR_HONEY : COLOR_MIST);
        row.y += ROW;
    }
}

/* `keys` are names between spaces. */
static void add_help(char *help, const player *p, const char *keys, const char *what) {
    size_t length = strlen(help);
    for (int used; *keys; keys += used) {
        char name[16];
        if (sscanf(keys, "%15s%n", name, &used) != 1 || length > HELP_ROOM - 128) break;
        length += (size_t)snprintf(help + length, HELP_ROOM - length, KEY_CAP("%s"),
                                   key_label_of(p, amble_key_from_name(name)).text);
    }
    snprintf(help + length, HELP_ROOM - length, " %s", what);
}

static void write_help(char *help, const tools *t) {
    const player *p = t->subject.player;
    add_help(help, p, "Tab", "Next list    ");
    add_help(help, p, "I K", "Choose\n");
    add_help(help, p, "Enter", list_verb(t->list));
    add_help(help, p, "", "   ");
    if (t->list == LIST_TUNING) add_help(help, p, "J L", "Lower, raise");
    add_help(help, p, "", "\n" KEY_CAP("Click") " Teleport, or take over an actor\n");
    if (!t->players->online) {
        add_help(help, p, "F3", t->stopped ? "Run time    " : "Stop time    ");
        add_help(help, p, "F4", "Step one tick\n");
    }
    add_help(help, p, "F5", "Start the game afresh\n");
    add_help(help, p, "F6", t->players->online ? "Go back a second\n" : "Hold to rewind\n");
    add_help(help, p, "F2", t->flying ? "Seat's camera    " : "Free camera    ");
    add_help(help, p, "F1", "Close");
    if (!t->flying) return;
    add_help(help, p, "", "\n");
    add_help(help, p, "W A S D", "Fly    ");
    add_help(help, p, "R F",
             "Rise, sink\n" KEY_CAP("Arrows")
                 KEY_CAP("Right drag") " Look    " KEY_CAP("Shift") " Fast\n");
    add_help(help, p, "G", "Teleport to the cross");
}

static void draw_cross(canvas *c, point at) {
    canvas_line(c, (point){at.x - 8, at.y}, (point){at.x + 8, at.y}, 2, COLOR_WHITE);
    canvas_line(c, (point){at.x, at.y - 8}, (point){at.x, at.y + 8}, 2, COLOR_WHITE);
}

static void draw_heading(canvas *c, const tools *t, point left, float width) {
    const player *p = t->subject.player;
    amble_vec3 at = actor_info(p->world, player_actor(p)).position;
    char status[96];
    snprintf(status, sizeof status, "%.2f, %.2f, %.2f    tick %lu", (double)at.x, (double)at.y,
             (double)at.z, (unsigned long)amble_world_tick(p->world));
    const char *title = t->rewinding ? "Rewinding" : t->stopped ? "Stopped" : NULL;
    text_draw(c, left, title ? title : "Tools", 19, title ? COLOR_HONEY : COLOR_PAPER);
    left.x += width - text_width(c, status, 13);
    text_draw(c, left, status, 13, COLOR_MIST);
}

void tools_draw(canvas *c, const tools *t, box area) {
    if (t->flying) draw_cross(c, box_middle(area));
    char help[HELP_ROOM] = "";
    write_help(help, t);
    float inner = WIDTH - 2 * PADDING, list_height = 80 + SHOWN_ROWS * ROW;
    paragraph keys = {help, 16, 0, COLOR_PAPER, true, 0};
    paragraph note = {t->note, 14, inner, 0xffa08cffU, false, 0};
    float keys_height = paragraph_measure(c, &keys).y + 6;
    float note_height = t->note[0] ? paragraph_measure(c, &note).y : 0;
    box panel = {area.x + area.width - WIDTH - 14, area.y + 14, WIDTH,
                 list_height + keys_height + note_height + 8};
    float left = panel.x + PADDING;
    canvas_box(c, panel, 18, faded(COLOR_NIGHT, 0.86f));
    draw_heading(c, t, (point){left, panel.y + 22}, inner);
    draw_tabs(c, t, (point){left, panel.y + 52});
    draw_rows(c, t, (box){left, panel.y + 70, inner, ROW});
    canvas_box(c, (box){left, panel.y + list_height - 6, inner, 1}, 0, faded(COLOR_MIST, 0.4f));
    paragraph_draw(c, (point){left, panel.y + list_height}, &keys);
    paragraph_draw(c, (point){left, panel.y + list_height + keys_height}, &note);
}
