/* One texture that holds many pictures, so that all that show them share a draw call. */
#ifndef APP_RENDER_ATLAS_H
#define APP_RENDER_ATLAS_H

#include "image.h"

enum {
    ATLAS_SIDE = 2048,        /* of a page */
    ATLAS_LONGEST_SIDE = 2032 /* of a cell */
};

/* In pixels, from the top left. */
typedef struct area {
    int x, y, width, height;
} area;

typedef struct frame {
    float region[4]; /* its corner and its size in a page, 0 to 1 */
    float page;
    area kept; /* the part of its cell that is not clear */
} frame;

/* Where the next frame goes. Frames go on shelves, a page at a time. */
typedef struct shelf {
    int page, x, y, height;
} shelf;

/* Starts zeroed, but for its first three members. */
typedef struct atlas {
    int unit;
    bool fine, has_mipmaps;
    GLuint texture;
    int page_count;
    shelf next; /* set it back to drop the frames that were added since */
} atlas;

/* Adds one cell of a premultiplied picture. Fails for want of memory, or when it is full. */
bool atlas_add(atlas *a, const image *source, area cell, frame *out);
void atlas_close(atlas *a);

#endif
