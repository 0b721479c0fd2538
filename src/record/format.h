/* The layout of a recording, which docs/formats.md describes. */
#ifndef AMB_RECORD_FORMAT_H
#define AMB_RECORD_FORMAT_H

#include "base/marks.h"

enum {
    AMB_RECORDING_FORMAT = 1,

    AMB_BLOCK_HEAD = 8, /* its length, and that with every bit flipped */
    AMB_BLOCK_TAIL = 4  /* the checksum of its contents and those of all before it */
};

typedef enum amb_entry_kind {
    AMB_ENTRY_STEPS = 1,
    AMB_ENTRY_COMMAND = 2,
    AMB_ENTRY_WORLD = 3,
    AMB_ENTRY_DEFINITION = 4,
    AMB_ENTRY_KEYFRAME = 5,
    AMB_ENTRY_HASH = 6,
    AMB_ENTRY_END = 7
} amb_entry_kind;

#endif
