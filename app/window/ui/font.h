/* The letters: from a TrueType font of the system's, or else from the dots of assets/font.txt. */
#ifndef APP_WINDOW_UI_FONT_H
#define APP_WINDOW_UI_FONT_H

#include "patches.h"

typedef struct font font;

/* It is null only for want of memory. */
font *font_open(void);
void font_close(font *f);

/* How far the pen moves after a letter, as a part of the text's size. `next` may be 0. */
float font_advance(font *f, uint32_t code, uint32_t next);

/* The letter's picture for text of that many pixels, with the pen on the baseline. May be null. */
const patch *font_letter(font *f, patches *store, uint32_t code, uint32_t pixels);

#endif
