/* A recording that is being written to the disk. Nothing here prints, and an error names the file.
 */
#ifndef APP_KEEPING_RECORDING_FILE_H
#define APP_KEEPING_RECORDING_FILE_H

#include "safe_file.h"

#include <amble/recording.h>

/* One that is zeroed or has failed records nothing, and may be flushed and closed all the same. */
typedef struct recording_file {
    amble_recorder *recorder;
    growing_file file;
} recording_file;

/* Records from where the game is. A failure leaves the old file as it was. `path` is not copied. */
bool recording_file_open(recording_file *out, amble_game *game, const char *path,
                         amble_error *error);

/* Writes what has happened since the last call, which a crash then no longer loses. */
bool recording_file_flush(recording_file *r, amble_error *error);

/* Marks it as whole. Call it before the game is destroyed. */
bool recording_file_close(recording_file *r, amble_error *error);

#endif
