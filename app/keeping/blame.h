/* The core works in memory, so its errors lack the file. */
#ifndef APP_KEEPING_BLAME_H
#define APP_KEEPING_BLAME_H

#include <amble/base.h>

#include <stdbool.h>

/* Each returns whether `status` is a success. If it is not, the first puts `path` into the error
 * that came with it, and the second makes an error of the status alone. */
bool blame_file(amble_status status, const char *path, amble_error *error);
bool blame_writing(amble_status status, const char *path, amble_error *error);

#endif
