/* A list of instances that is filled anew for each frame and drawn in one call. */
#ifndef APP_RENDER_BATCH_H
#define APP_RENDER_BATCH_H

#include <epoxy/gl.h>
#include <stdbool.h>
#include <stddef.h>

/* An instance is up to twelve vectors of four floats, which become attributes from 0. */
typedef struct batch {
    GLuint vertex_array, buffer;
    size_t stride;
    unsigned char *instances;
    size_t count, capacity;
} batch;

void batch_open(batch *b, size_t instance_size);
void batch_close(batch *b);

/* Copies an instance in. Without the memory for it, it is left out of this frame. */
bool batch_add(batch *b, const void *instance);

/* Sends the instances to the driver. */
void batch_upload(const batch *b);

/* Binds the batch so that the next draw starts at instance `first`. */
void batch_bind(const batch *b, size_t first);

/* Draws a quad for each of `count` instances. */
void batch_draw_quads(const batch *b, size_t first, size_t count);

/* Every draw call adds one. */
extern unsigned draw_call_count;

#endif
