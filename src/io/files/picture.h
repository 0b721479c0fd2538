/* PNG and JPEG pictures in memory, told apart by their contents. `path` names them in errors. */
#ifndef AMIO_PICTURE_H
#define AMIO_PICTURE_H

#include "io/files/bytes.h"

#include <amble/image.h>

/* Reads only the header: it gives the size, which is within the limits, and no pixels. */
amble_status amio_measure_picture(const void *bytes, size_t size, const char *path,
                                  amble_image *out, amble_error *error);

/* The pixels are from malloc, and are those in the file: no gamma or profile is applied. */
amble_status amio_decode_picture(const void *bytes, size_t size, const char *path, amble_image *out,
                                 amble_error *error);

/* The text that a PNG keeps under `keyword` (tEXt, zTXt or iTXt), unpacked but otherwise as it is.
 * `out->bytes` is null if there is none, which is no error. */
amble_status amio_png_text(const void *bytes, size_t size, const char *keyword, const char *path,
                           amio_text *out, amble_error *error);

#endif
