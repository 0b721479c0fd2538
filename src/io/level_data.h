/* What a loaded level consists of. */
#ifndef AMIO_LEVEL_DATA_H
#define AMIO_LEVEL_DATA_H

#include "io/list.h"

#include <amble/look.h>

#include <stdbool.h>

/* 0xRRGGBB in sRGB, or AMIO_NO_COLOR. */
typedef uint32_t amio_color;
enum { AMIO_NO_COLOR = 0x1000000 };

typedef struct amio_look {
    amble_id id;
    amio_color color;
} amio_look;

struct amble_level {
    amble_defs *defs;
    bool owns_defs;
    char *id;
    amio_list commands; /* bytes: one amble_command after another, each as long as its `size` */
    amio_list looks;    /* amio_look, sorted by id */
    amio_list warnings; /* amble_error */
};

/* Orders two amio_look by id, for qsort and bsearch. */
int amio_compare_looks(const void *a, const void *b);

#endif
