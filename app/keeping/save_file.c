#include "save_file.h"

#include "blame.h"
#include "safe_file.h"

#include <stdlib.h>

bool save_file_load(amble_game *game, const char *path, const amble_load_config *config,
                    amble_error *error) {
    size_t size;
    void *bytes = safe_file_read(path, &size, error);
    bool loaded =
        bytes && blame_file(amble_save_load(game, bytes, size, config, error), path, error);
    free(bytes);
    return loaded;
}

bool save_file_write(const amble_game *game, const char *path, amble_error *error) {
    size_t size = amble_save_write(game, NULL, 0);
    void *bytes = size ? malloc(size) : NULL;
    bool made = bytes && amble_save_write(game, bytes, size) == size;
    bool written = blame_writing(made ? AMBLE_OK : AMBLE_ERR_MEMORY, path, error) &&
                   safe_file_write(path, bytes, size, error);
    free(bytes);
    return written;
}
