/* Reading the files that a level names, also those that lie inside another. It works while the
 * level is being built, too. */
#ifndef AMIO_LEVEL_FILES_H
#define AMIO_LEVEL_FILES_H

#include "io/files/bytes.h"

#include <amble/image.h>

amble_status amio_level_read(const amble_level *level, const char *path, amio_text *out,
                             amble_error *error);

/* Gives a picture's size, and no pixels. */
amble_status amio_level_measure(const amble_level *level, const char *path, amble_image *out,
                                amble_error *error);

/* The pixels are from malloc. */
amble_status amio_level_decode(const amble_level *level, const char *path, amble_image *out,
                               amble_error *error);

#endif
