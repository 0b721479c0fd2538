/* Keys and chords by name, as levels and scripts write them. */
#ifndef AMIO_CHORD_H
#define AMIO_CHORD_H

#include <amble/input.h>

#include <stdbool.h>

typedef struct amio_complaint {
    char text[256];
} amio_complaint;

/* Reads "S". Both return false with a complaint. */
bool amio_parse_key(const char *name, amble_key *out, amio_complaint *complaint);

/* Reads "S" or "Ctrl+Shift+S" into a binding's key and flags. */
bool amio_parse_chord(const char *name, amble_binding *out, amio_complaint *complaint);

#endif
