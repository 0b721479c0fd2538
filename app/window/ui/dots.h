/* The capitals of assets/font.txt, which keep the window legible where no font is installed. */
#ifndef APP_WINDOW_UI_DOTS_H
#define APP_WINDOW_UI_DOTS_H

#include "patches.h"

/* Of every letter, as a part of the text's size. */
#define DOTS_ADVANCE 0.6f

/* Null if there is no room. */
const patch *dots_add_letter(patches *store, patch_key key);

#endif
