/* Lines and paragraphs of UTF-8. A line is placed by the middle of its capitals' height. */
#ifndef APP_WINDOW_UI_TEXT_H
#define APP_WINDOW_UI_TEXT_H

#include "canvas.h"

float text_width(canvas *c, const char *text, float size);

/* Returns where it ends. */
float text_draw(canvas *c, point left, const char *text, float size, uint32_t color);
void text_centred(canvas *c, point middle, const char *text, float size, uint32_t color);

/* `size`, or as much less as makes the text fit. */
float text_size_within(canvas *c, const char *text, float size, float width);

typedef struct paragraph {
    const char *text;
    float size;
    float width; /* at which it wraps; 0 for none */
    uint32_t color;
    bool has_keys;  /* what is between KEY_CAP_OPEN and KEY_CAP_CLOSE is drawn as a key */
    size_t unshown; /* bytes at its end that keep their places but are left out */
} paragraph;

/* Its width and height. */
point paragraph_measure(canvas *c, const paragraph *p);
void paragraph_draw(canvas *c, point top_left, const paragraph *p);
void paragraph_centred(canvas *c, point middle, const paragraph *p);

#endif
