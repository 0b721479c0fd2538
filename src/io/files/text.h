/* Text as editors really save it. */
#ifndef AMIO_TEXT_H
#define AMIO_TEXT_H

#include "io/files/bytes.h"

/* Makes plain UTF-8 with LF line ends of UTF-8 or UTF-16, with or without a byte-order mark. */
amble_status amio_decode_text(const char *bytes, size_t length, const char *path, amio_text *out,
                              amble_error *error);

/* Reads a file and decodes it. `files` may be null for the disk. */
amble_status amio_read_text(const amble_files *files, const char *path, amio_text *out,
                            amble_error *error);

/* The same for a path that the host gave. One that a file gave must not make the game wait. */
amble_status amio_read_text_or_pipe(const amble_files *files, const char *path, amio_text *out,
                                    amble_error *error);

/* The line, from 1, on which the byte at `offset` stands. */
uint32_t amio_line_at(const amio_text *text, size_t offset);

#endif
