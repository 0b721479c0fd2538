#include "overlay.h"

#include "ui/text.h"
#include "ui/theme.h"

#define LINE_RANGE 80.0f
#define LABEL_RANGE 24.0f
#define LABEL_HEIGHT 20.0f

uint32_t overlay_color(uint32_t category, bool on) {
    switch (category) {
    case AMBLE_DEBUG_CAPSULES:
        return on ? 0x6ff2ffffU : 0xffffffffU;
    case AMBLE_DEBUG_CONTACTS:
        return on ? 0xff7a66ffU : 0xffb199ffU;
    case AMBLE_DEBUG_PATHS:
        return on ? 0xffe14dffU : 0xffb02effU;
    case AMBLE_DEBUG_TRIGGERS:
        return on ? 0xff8ff0ffU : 0xc59bffffU;
    case AMBLE_DEBUG_SIGNALS:
        return on ? 0x7dff6bffU : 0xc9d2e0ffU;
    case AMBLE_DEBUG_KEYS:
        return COLOR_HONEY;
    default:
        return COLOR_WHITE;
    }
}

void overlay_gather(overlay *o, const amble_world *world, uint32_t categories, amble_vec3 center) {
    amble_debug_config config;
    amble_debug_defaults(&config, sizeof config);
    config.categories = categories;
    config.center = center;
    config.range = LINE_RANGE;
    /* In a crowd, it is better to show all that is near than some of everything. */
    do {
        o->line_count =
            amble_debug_lines(world, &config, o->given, sizeof *o->given, OVERLAY_LINES);
        config.range /= 2;
    } while (o->line_count > OVERLAY_LINES && config.range > 1);
    if (o->line_count > OVERLAY_LINES) o->line_count = OVERLAY_LINES;
    for (uint32_t i = 0; i < o->line_count; i++) {
        const amble_debug_line *line = &o->given[i];
        o->lines[i] = (world_line){line->from, line->to, overlay_color(line->category, line->on)};
    }
    config.range = LABEL_RANGE;
    o->label_count =
        amble_debug_labels(world, &config, o->labels, sizeof *o->labels, OVERLAY_LABELS);
    if (o->label_count > OVERLAY_LABELS) o->label_count = OVERLAY_LABELS;
}

static bool overlap(box a, box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

void overlay_draw_labels(canvas *c, const overlay *o, const pane *p) {
    box taken[OVERLAY_LABELS];
    uint32_t count = 0;
    for (const amble_debug_label *label = o->labels; label < o->labels + o->label_count; label++) {
        point at;
        if (!pane_project(p, label->position, &at)) continue;
        at.y -= LABEL_HEIGHT;
        box tag = box_around(at, text_width(c, label->text, 14) + 12, LABEL_HEIGHT);
        /* Labels of one place stack up. */
        for (uint32_t i = 0; i < count; i++) {
            if (overlap(tag, taken[i])) tag.y = taken[i].y - LABEL_HEIGHT - 1;
        }
        tag = taken[count++] = box_within(tag, p->area);
        canvas_box(c, tag, 7, faded(COLOR_NIGHT, 0.72f));
        text_centred(c, box_middle(tag), label->text, 14,
                     overlay_color(label->category, label->on));
    }
}
