/* Reading the files that a loaded level names. */
#include "io/fail.h"
#include "io/files/text.h"
#include "io/level_data.h"

#include <stdlib.h>

amble_status amble_level_read_file(const amble_level *level, const char *path, void **bytes,
                                   size_t *size, amble_error *error) {
    if (!level || !path || !bytes || !size) {
        return amio_fail(error, AMBLE_ERR_VALUE, path, 0, "only `error` may be null");
    }
    amio_text contents;
    amble_status status = amio_read_bytes(&level->files, path, &contents, error);
    *bytes = contents.bytes;
    *size = contents.length;
    return status;
}

void amble_level_free_file(const amble_level *level, void *bytes) {
    (void)level;
    free(bytes);
}
