/* What the decoders of pictures share. */
#ifndef AMIO_PICTURE_CODECS_H
#define AMIO_PICTURE_CODECS_H

#include "io/files/picture.h"

#define AMIO_PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

typedef struct amio_decoding {
    const uint8_t *bytes;
    size_t size;
    const char *path;
    bool wants_pixels;
    amble_image image;
    amble_error error;
} amio_decoding;

/* Takes the size from the header, and makes room. It says whether to go on to the pixels. */
bool amio_begin_pixels(amio_decoding *job, uint32_t width, uint32_t height);

/* A failure is left in `job->error`. */
void amio_decode_png(amio_decoding *job);
void amio_decode_jpeg(amio_decoding *job);

#endif
