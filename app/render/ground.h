/* Draws pieces: land, platforms, props and water. Boxes share a draw call, and a mesh takes one. */
#ifndef APP_RENDER_GROUND_H
#define APP_RENDER_GROUND_H

#include "batch.h"
#include "peephole.h"
#include "sun.h"

/* Cutting holes costs time, so the pieces that may have any are drawn apart. */
enum { PASS_CAST, PASS_CAST_HOLED, PASS_LAND, PASS_LAND_HOLED, PASS_WATER, PASS_PAINTED };

typedef struct ground_entry {
    const piece *piece;
    float order;
    int pass;
} ground_entry;

typedef struct ground {
    GLuint programs[PASS_PAINTED], depth_program;
    batch instances;
    ground_entry *entries; /* one for each instance */
    size_t count, capacity;
} ground;

/* Reports a failure and returns false. Close it either way. */
bool ground_open(ground *g, unsigned variant);
void ground_close(ground *g);

/* Picks the pieces for each pass. They must last until they are drawn. */
void ground_gather(ground *g, const scene *s, const pieces *p, const sun *light,
                   const peephole *hole);

void ground_draw(const ground *g, int pass, const geometry *cube);

/* Draws only depth: that of PASS_LAND, which then shades no pixel twice, or of PASS_PAINTED, which
 * has nothing else. */
void ground_draw_depth(const ground *g, int pass, const geometry *cube);

#endif
