/* Fits a view to a painting: its pixels to those of the screen, and its edges to the map's. */
#ifndef APP_RENDER_FRAMING_H
#define APP_RENDER_FRAMING_H

#include <amble/painting.h>
#include <amble/view.h>

#include <stdbool.h>

/* A painting's pixel (x, y) is at (x * zoom - left, y * zoom - top) in the view, from its top left.
 * Those two are whole, so that nothing shimmers as the camera moves. */
typedef struct framing {
    amble_painting painting;
    double zoom, left, top;
    int width, height; /* of the view */
} framing;

/* The zoom is a whole number of these parts, so the same goes for where tiles' pixels meet. */
enum { FRAMING_ZOOM_STEPS = 64 };

/* Moves and zooms `view` a little. Returns false, and leaves it, if the level has no painting or
 * the camera is not one that it was painted for. */
bool framing_fit(framing *f, const amble_level *level, amble_view *view, int width, int height);

static inline bool framing_is_isometric(const framing *f) {
    return f->painting.across.z != 0;
}

/* Moves a point across the screen to the nearest corner of a pixel. */
amble_vec3 framing_snap(const framing *f, const amble_view *view, amble_vec3 point);

#endif
