/* Checks a recording, and walks its entries. No game is needed for either. */
#ifndef AMB_RECORD_READING_H
#define AMB_RECORD_READING_H

#include "base/bytes.h"
#include "record/format.h"

#include <amble/recording.h>

typedef struct amb_entry {
    amb_entry_kind kind;
    uint32_t number; /* of steps; the index of a world or a definition; or a tick */
    uint64_t hash;
    amb_reader part; /* a definition, or a save that is empty for the opening */
    amble_command command;
} amb_entry;

/* A place among blocks whose checksums are known to be right. */
typedef struct amb_playhead {
    amb_reader block; /* the rest of this one's contents */
    amb_reader blocks;
} amb_playhead;

typedef struct amb_recording {
    amble_replay_info info;
    amb_reader id;   /* whole, where the info's may be cut */
    amb_entry start; /* a keyframe */
    amb_playhead entries;
} amb_recording;

bool amb_check_recording(const void *bytes, size_t size, amb_recording *out, amble_error *error);

/* Of a checked recording. Where that was cut, it gives AMB_ENTRY_END. */
void amb_next_entry(amb_playhead *playhead, amb_entry *entry);

#endif
