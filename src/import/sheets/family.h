/* What sorting a sheet's runs leaves for guessing their states. */
#ifndef AMIO_FAMILY_H
#define AMIO_FAMILY_H

#include "import/sheets/cast.h"

/* The runs whose names differ only in a direction. */
typedef struct amio_family {
    const char *name;
    amio_views views;
    uint32_t state, doubt; /* as in amio_meaning */
    bool mishap, moving;
    bool drawn; /* it has a pixel that is not clear */
    bool taken; /* it is known by a built-in state's name, so it needs none of its own */
} amio_family;

static inline amio_family *amio_family_at(const amio_cast *cast, size_t index) {
    return (amio_family *)cast->families.items + index;
}

#endif
