/* What is printed on a player's keys and buttons. */
#ifndef APP_WINDOW_INPUT_KEY_LABELS_H
#define APP_WINDOW_INPUT_KEY_LABELS_H

#include "players.h"

/* In a text for the screen, these enclose a label that is to look like a key. */
#define KEY_CAP_OPEN "\001"
#define KEY_CAP_CLOSE "\002"
#define KEY_CAP(label) KEY_CAP_OPEN label KEY_CAP_CLOSE

typedef struct key_label {
    char text[32];
} key_label;

/* It follows the keyboard's layout, and the make of the player's pad. */
key_label key_label_of(const player *p, amble_key key);

/* Copies `length` bytes of a level's text, with `{jump}` and the like turned into the keys that are
 * bound to them, on the device that the player last used. It cuts what does not fit. */
void key_labels_expand(const player *p, const char *text, size_t length, char *out,
                       size_t capacity);

#endif
