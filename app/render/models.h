/* Draws the pieces that have skins. All that wear one skin share its draw call. */
#ifndef APP_RENDER_MODELS_H
#define APP_RENDER_MODELS_H

#include "batch.h"
#include "peephole.h"
#include "shader.h"
#include "sun.h"

enum { MODELS_CAST, MODELS_SOLID, MODELS_BLENDED };

typedef struct models {
    shader_family programs;
    unsigned quality; /* SHADER_FINE or 0 */
    const scene *scene;
    const sun *sun;
    batch instances;
    struct model_entry *entries; /* one for each instance */
    size_t count, capacity;
    /* The stretches of one skin's triangles that may show. */
    GLsizei *lengths;
    const void **starts;
    size_t length_capacity, start_capacity;
} models;

void models_open(models *m, unsigned variant);
void models_close(models *m);

/* Picks the skins for each pass. All that it is given must last until they are drawn. */
void models_gather(models *m, const scene *s, const pieces *p, const sun *light,
                   const peephole *hole);

/* MODELS_BLENDED has its alpha premultiplied. Reports a failure and returns false. */
bool models_draw(models *m, int pass);

#endif
