/* The decoded pictures of sheets. They are known by their files' contents, so after a reload only
 * those that were edited are decoded again. */
#ifndef APP_RENDER_ALBUM_H
#define APP_RENDER_ALBUM_H

#include "image.h"

/* Starts zeroed. */
typedef struct album {
    struct album_page *pages;
    struct album_name *names;
} album;

/* Premultiplied, and valid until album_forget. Null if it cannot be read, which is reported once.
 */
const image *album_find(album *a, const amble_level *level, const char *path);

/* Forgets the levels, and the pictures that none of them has asked for. */
void album_forget(album *a);
void album_close(album *a);

#endif
