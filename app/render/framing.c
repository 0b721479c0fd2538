#include "framing.h"

#include "vector.h"

#define MOST_SNAP 1.25 /* how far the zoom is changed to make it whole */

/* Units that are shown round the camera's aim, even past the map's edge. The background shows round
 * an isometric map anyway, and its blocks and towers rise over its cells. */
#define MARGIN 1.0
#define ISOMETRIC_MARGIN 5.0

/* Whether a step in the world is that many pixels of the painting to the right and down. */
static bool looks_like(const amble_painting *p, const amble_view *view, amble_vec3 step, float x,
                       float y) {
    return hypotf(vector_dot(step, view->right) * p->pixels_per_unit - x,
                  vector_dot(step, view->up) * view->stretch * p->pixels_per_unit + y) < 0.01f;
}

static bool suits(const amble_painting *p, const amble_view *view) {
    return view->orthographic && looks_like(p, view, p->across, 1, 0) &&
           looks_like(p, view, p->down, 0, 1) &&
           looks_like(p, view, vector_scaled(VECTOR_UP, 1 / p->pixels_per_unit), 0, -1);
}

/* The pixel of the painting that depicts a point. Its two axes are at right angles. */
static void find_pixel(const amble_painting *p, amble_vec3 point, double *x, double *y) {
    amble_vec3 offset = vector_between(p->origin, point);
    *x = (double)vector_dot(offset, p->across) / vector_dot(p->across, p->across);
    *y = (double)vector_dot(offset, p->down) / vector_dot(p->down, p->down) -
         (double)offset.y * p->pixels_per_unit;
}

static double choose_zoom(double wanted, bool smooth) {
    double whole = fmax(round(wanted), 1);
    if (!smooth && fmax(whole / wanted, wanted / whole) <= MOST_SNAP) return whole;
    return fmax(round(wanted * FRAMING_ZOOM_STEPS), 1) / FRAMING_ZOOM_STEPS;
}

/* Where the view starts along one axis. All is in pixels of the screen. */
static double choose_start(double aim, double length, double map_start, double map_length,
                           double margin) {
    double spare = map_length - length, centered = aim - length / 2;
    double start =
        spare < 0 ? map_start + spare / 2 : fmin(fmax(centered, map_start), map_start + spare);
    double slack = fmax(length / 2 - margin, 0);
    return floor(fmin(fmax(start, centered - slack), centered + slack) + 0.5);
}

static void move_eye(amble_view *view, amble_vec3 step) {
    view->eye = vector_add_scaled(view->eye, step, 1);
    view->view[12] = -vector_dot(view->right, view->eye);
    view->view[13] = -vector_dot(view->up, view->eye);
    view->view[14] = vector_dot(view->forward, view->eye);
}

bool framing_fit(framing *f, const amble_level *level, amble_view *view, int width, int height) {
    const amble_painting *p = &f->painting;
    if (amble_level_painting(level, &f->painting, sizeof *p) != AMBLE_OK || !suits(p, view))
        return false;
    f->width = width;
    f->height = height;
    f->zoom = choose_zoom(view->projection[0] * (double)width / 2 / p->pixels_per_unit, p->smooth);
    double unit = f->zoom * p->pixels_per_unit, x, y;
    view->projection[0] = (float)(2 * unit / width);
    view->projection[5] = (float)(2 * unit / height) * view->stretch;

    find_pixel(p, view->eye, &x, &y);
    double margin = unit * (framing_is_isometric(f) ? ISOMETRIC_MARGIN : MARGIN);
    amble_area map = p->bounds;
    f->left = choose_start(x * f->zoom, width, map.x * f->zoom, map.width * f->zoom, margin);
    f->top = choose_start(y * f->zoom, height, map.y * f->zoom, map.height * f->zoom, margin);
    amble_vec3 aside = vector_scaled(p->across, (float)((f->left + width / 2.0) / f->zoom - x));
    move_eye(view,
             vector_add_scaled(aside, p->down, (float)((f->top + height / 2.0) / f->zoom - y)));
    return true;
}

amble_vec3 framing_snap(const framing *f, const amble_view *view, amble_vec3 point) {
    float unit = (float)f->zoom * f->painting.pixels_per_unit;
    amble_vec3 offset = vector_between(view->eye, point);
    float x = vector_dot(offset, view->right) * unit + (float)f->width / 2;
    float y = vector_dot(offset, view->up) * view->stretch * unit + (float)f->height / 2;
    /* Not at a half, where whoever stands in the middle of a tile would waver between two. */
    point = vector_add_scaled(point, view->right, (floorf(x + 0.45f) - x) / unit);
    return vector_add_scaled(point, view->up, (floorf(y + 0.45f) - y) / (unit * view->stretch));
}
