/* One texture that holds the frames of every sheet, so that all sprites share a draw call. */
#ifndef APP_RENDER_ATLAS_H
#define APP_RENDER_ATLAS_H

#include "image.h"

enum { ATLAS_LONGEST_SIDE = 2032 }; /* of a cell */

/* In pixels, from the top left. */
typedef struct area {
    int x, y, width, height;
} area;

typedef struct frame {
    float region[4]; /* its corner and its size in a page, 0 to 1 */
    float page;
    area kept; /* the part of its cell that is not clear */
} frame;

/* Starts zeroed. Frames go on shelves, a page at a time. */
typedef struct atlas {
    bool fine;
    GLuint texture;
    int page_count, page;
    int x, y, shelf_height;
} atlas;

/* Adds one cell of a premultiplied picture. Fails for want of memory. */
bool atlas_add(atlas *a, const image *source, area cell, frame *out);
void atlas_close(atlas *a);

#endif
