/* Saves on the disk. Nothing here prints, and an error names the file. */
#ifndef APP_KEEPING_SAVE_FILE_H
#define APP_KEEPING_SAVE_FILE_H

#include <amble/save.h>

#include <stdbool.h>

/* `config` may be null. A failure leaves the game as it was. */
bool save_file_load(amble_game *game, const char *path, const amble_load_config *config,
                    amble_error *error);

/* A failure leaves the old file as it was. */
bool save_file_write(const amble_game *game, const char *path, amble_error *error);

#endif
