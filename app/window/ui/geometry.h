/* Places on the screen, in points from the top left. The window is about 720 points high, however
 * many pixels that is. */
#ifndef APP_WINDOW_UI_GEOMETRY_H
#define APP_WINDOW_UI_GEOMETRY_H

#include "render/vector.h"
#include <stdbool.h>

typedef struct point {
    float x, y;
} point;

typedef struct box {
    float x, y, width, height;
} box;

static inline point box_middle(box b) {
    return (point){b.x + b.width / 2, b.y + b.height / 2};
}

static inline box box_around(point middle, float width, float height) {
    return (box){middle.x - width / 2, middle.y - height / 2, width, height};
}

static inline box box_grown(box b, float by) {
    return (box){b.x - by, b.y - by, b.width + 2 * by, b.height + 2 * by};
}

static inline box box_moved(box b, float right, float down) {
    return (box){b.x + right, b.y + down, b.width, b.height};
}

/* `b`, moved as little as will bring it inside `bounds`. */
static inline box box_within(box b, box bounds) {
    b.x = clamped(b.x, bounds.x, bounds.x + bounds.width - b.width);
    b.y = clamped(b.y, bounds.y, bounds.y + bounds.height - b.height);
    return b;
}

static inline bool box_holds(box b, point p) {
    return p.x >= b.x && p.x < b.x + b.width && p.y >= b.y && p.y < b.y + b.height;
}

#endif
