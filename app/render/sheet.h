/* The hero's strips as one array texture, with a layer for each picture. */
#ifndef APP_RENDER_SHEET_H
#define APP_RENDER_SHEET_H

#include <epoxy/gl.h>
#include <stdbool.h>
#include <stdint.h>

enum { STRIP_STAND, STRIP_WALK, STRIP_JUMP, STRIP_FALL, STRIP_COUNT };

typedef struct sheet {
    GLuint texture;
    struct {
        uint32_t first_layer, length;
    } strips[STRIP_COUNT];
} sheet;

/* Reports a failure and returns false. Close it either way. */
bool sheet_open(sheet *s);
void sheet_close(sheet *s);

/* The layer that shows a state in a direction, `cycle` (0 to under 1) through its animation. */
uint32_t sheet_layer(const sheet *s, uint32_t state, uint32_t direction, float cycle);

#endif
