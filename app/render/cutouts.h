/* Parts of pictures, each put into the atlas once, however many sheets and frames show it. */
#ifndef APP_RENDER_CUTOUTS_H
#define APP_RENDER_CUTOUTS_H

#include "album.h"
#include "atlas.h"

#include <amble/look.h>

/* Starts zeroed, but for `album`. */
typedef struct cutouts {
    album *album;
    struct source *first;
} cutouts;

/* Fills in `out` with a frame's place in the atlas and in its cell. Returns false after a failure,
 * which is reported, but only once for a picture that cannot be read. */
bool cutouts_find(cutouts *c, atlas *into, const amble_level *level, const amble_frame *wanted,
                  frame *out);
void cutouts_close(cutouts *c);

#endif
