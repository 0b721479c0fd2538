/* What surrounds a save's content in every format: its mark, its size and its checksums. */
#ifndef AMB_SAVE_FRAME_H
#define AMB_SAVE_FRAME_H

#include "base/bytes.h"
#include "base/error.h"

enum { AMB_SAVE_FORMAT = 1, AMB_SAVE_HEADER_SIZE = 28 };

typedef struct amb_save_frame {
    uint32_t format, checksum;
    amb_reader body;
} amb_save_frame;

/* Fills in the header of a save of `size` bytes in all, whose body is in place. */
void amb_seal_save(uint8_t *bytes, size_t size);

/* Says whether it is no save, cut off, damaged or too new. */
bool amb_unseal_save(const void *bytes, size_t size, amb_save_frame *out, amble_error *error);

#endif
