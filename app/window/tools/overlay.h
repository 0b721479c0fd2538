/* Shows what amble/debug.h hands out. */
#ifndef APP_WINDOW_TOOLS_OVERLAY_H
#define APP_WINDOW_TOOLS_OVERLAY_H

#include "render/renderer.h"
#include "ui/canvas.h"
#include "ui/pane.h"

enum { OVERLAY_LINES = 16384, OVERLAY_LABELS = 192 };

/* Room for one view's worth. */
typedef struct overlay {
    amble_debug_line given[OVERLAY_LINES];
    world_line lines[OVERLAY_LINES]; /* for the renderer */
    amble_debug_label labels[OVERLAY_LABELS];
    uint32_t line_count, label_count;
} overlay;

/* Takes those AMBLE_DEBUG_ categories, as far around `center` as there is room for. */
void overlay_gather(overlay *o, const amble_world *world, uint32_t categories, amble_vec3 center);

void overlay_draw_labels(canvas *c, const overlay *o, const pane *p);

uint32_t overlay_color(uint32_t category, bool on);

#endif
