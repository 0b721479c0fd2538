/* Works out what a mesh's bare triangles do not say: how they are shaded, and where turf hangs. */
#ifndef APP_RENDER_VERTICES_H
#define APP_RENDER_VERTICES_H

#include <amble/base.h>

#include <stdbool.h>

/* The attributes of shaders/shape.glsl that belong to the geometry. */
typedef struct vertex {
    amble_vec3 corner;
    float drop; /* on a side, how far it is below the top that it hangs from */
    amble_vec3 face;
    float follows_slope;      /* 1 if its picture lies along it, rather than as seen from above */
    amble_vec3 smooth_normal; /* shared with gently bent neighbours */
    float is_top;
} vertex;

/* Makes a vertex of each of `count` corners, three to a triangle. Fails for want of memory. */
bool vertices_make(const amble_vec3 *corners, size_t count, vertex *out);

#endif
