/* What the window says at its top: of the last reload, or of the connection. */
#ifndef APP_WINDOW_RELOAD_BULLETIN_H
#define APP_WINDOW_RELOAD_BULLETIN_H

#include "reloader.h"

enum { BULLETIN_WARNINGS = 3 };

/* Starts zeroed. Its texts are users', and are to be drawn with no markup. */
typedef struct bulletin {
    bool is_error;
    char title[384];
    char text[(BULLETIN_WARNINGS + 1) * sizeof(amble_error)]; /* lines; may be empty */
    double posted, lasts;                                     /* seconds */
} bulletin;

/* Shows it on the screen alone. `lasts` may be INFINITY. */
void bulletin_post(bulletin *b, bool is_error, const char *title, const char *text, double now,
                   double lasts);

/* These two also write to standard error. A broken save's stays until the next is posted. */
void bulletin_post_error(bulletin *b, const reload *broken, double now);

/* With the warnings that `old` does not have. `where` is AMBLE_CARRIED_. */
void bulletin_post_news(bulletin *b, const reload *taken, const amble_game *old, uint32_t where,
                        double now);

#endif
