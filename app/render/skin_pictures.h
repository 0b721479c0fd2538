/* The textures of skins, each made once however many skins show it. */
#ifndef APP_RENDER_SKIN_PICTURES_H
#define APP_RENDER_SKIN_PICTURES_H

#include <amble/skin.h>

#include <epoxy/gl.h>
#include <stdbool.h>

/* Starts zeroed. */
typedef struct skin_pictures {
    struct skin_picture *list;
    size_t count, capacity;
} skin_pictures;

/* How one skin looks its picture up. Both are 0 if it has none. */
typedef struct skin_lookup {
    GLuint texture, sampler; /* delete the sampler */
} skin_lookup;

/* A picture that cannot be read is reported once. */
skin_lookup skin_pictures_find(skin_pictures *p, const amble_level *level, const amble_skin *given,
                               bool fine);
void skin_pictures_close(skin_pictures *p);

#endif
