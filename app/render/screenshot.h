/* Saves a frame as a PNG. */
#ifndef APP_RENDER_SCREENSHOT_H
#define APP_RENDER_SCREENSHOT_H

#include <stdbool.h>

/* Saves the framebuffer that is read from. Reports a failure and returns false. */
bool screenshot_save(const char *path, int width, int height);

#endif
