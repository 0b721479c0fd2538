/* Files that must survive a crash or a full disk: either all of the old one is left, or all of the
 * new. Symbolic links are followed. Nothing here prints. */
#ifndef APP_KEEPING_SAFE_FILE_H
#define APP_KEEPING_SAFE_FILE_H

#include <amble/base.h>

#include <stdbool.h>

enum { PATH_ROOM = 4096 };

/* Whether it could be written now. It changes nothing. */
bool safe_file_check(const char *path, amble_error *error);

bool safe_file_write(const char *path, const void *bytes, size_t size, amble_error *error);

/* A file that is written so, and then added to. */
typedef struct growing_file {
    const char *path; /* not copied */
    int descriptor;
} growing_file;

bool safe_file_start(growing_file *out, const char *path, const void *bytes, size_t size,
                     amble_error *error);

/* What is added survives the end of the process at once, and that of the machine once it is
 * finished. Finish it also after a failure. */
bool safe_file_append(const growing_file *file, const void *bytes, size_t size, amble_error *error);
bool safe_file_finish(const growing_file *file, amble_error *error);

/* All of a file, from malloc; null on failure. */
void *safe_file_read(const char *path, size_t *size, amble_error *error);

#endif
