/* An OpenGL context, with a window on the screen or without one. */
#ifndef APP_WINDOW_DISPLAY_H
#define APP_WINDOW_DISPLAY_H

#include <stdbool.h>

typedef struct display {
    struct SDL_Window *window;
    void *context;
    bool full_screen; /* as last asked for */
} display;

/* Each reports a failure, leaves nothing to close, and returns false. */
bool display_open_window(display *d, const char *title, int width, int height);
bool display_open_hidden(display *d);

void display_close(display *d);

void display_set_full_screen(display *d, bool full_screen);

/* Text is asked for only while it is wanted, or an input method would take the letters. */
void display_set_typing(bool typing);

/* Shows the framebuffer that is read from, which must be of the window's size. */
void display_present(const display *d, int width, int height);

#endif
