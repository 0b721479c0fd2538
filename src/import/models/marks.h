/* The marks in a node's name, such as "lift@platform.001", or in its custom property `amble`. */
#ifndef AMIO_MARKS_H
#define AMIO_MARKS_H

#include <stdbool.h>
#include <stddef.h>

#define AMIO_MARK_PROPERTY "amble"

/* What a mesh does. */
enum { AMIO_SHOWS = 1, AMIO_BLOCKS = 2, AMIO_SHOWS_AND_BLOCKS = 3 };

/* How a thing is made of its node and its meshes. */
typedef enum amio_form {
    AMIO_SOLID,
    AMIO_PLATFORM,
    AMIO_PROP,
    AMIO_SWITCH,
    /* The meshes of the rest are not the thing's own, and show or block as the ground's. */
    AMIO_WATER,
    AMIO_SIGN,
    AMIO_FIGURE,
    AMIO_VOLUME,
    AMIO_PATH,
} amio_form;

typedef struct amio_mark {
    const char *word;
    const char *section; /* of the level; null for a path */
    amio_form form;
    unsigned does; /* what its meshes do unless they say otherwise */
} amio_mark;

/* Part of a text. */
typedef struct amio_slice {
    const char *start;
    size_t length;
} amio_slice;

typedef struct amio_marks {
    amio_slice name;        /* without marks, and without Blender's ".001" */
    const char *suffix;     /* that ".001", or "" */
    const amio_mark *kind;  /* may be null */
    const amio_mark *rival; /* a second kind, which cannot be */
    amio_slice unknown;     /* a word that is no mark, and so a marker's type */
    bool says_what_it_does;
    unsigned does;
    bool diggable;
    bool left_out; /* with all that is under it */
} amio_marks;

/* `property` may be null. The result points into both. */
amio_marks amio_read_marks(const char *name, const char *property);

/* The mark that `word` is likely a slip for, or null. */
const char *amio_mark_meant(const char *word);

const amio_mark *amio_solid_mark(void);

#endif
