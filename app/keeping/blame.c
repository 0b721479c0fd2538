#include "blame.h"

#include <stdio.h>

bool blame_file(amble_status status, const char *path, amble_error *error) {
    if (status == AMBLE_OK) return true;
    /* What is there is the id of a level. */
    amble_error given = *error;
    snprintf(error->file, sizeof error->file, "%s%s%.200s", path, given.file[0] ? ": " : "",
             given.file);
    return false;
}

bool blame_writing(amble_status status, const char *path, amble_error *error) {
    if (status == AMBLE_OK) return true;
    *error = (amble_error){.status = status};
    snprintf(error->cause, sizeof error->cause, "cannot be written: %s", amble_status_text(status));
    return blame_file(status, path, error);
}
