/* What standard C cannot ask of the disk. */
#ifndef AMIO_DISK_H
#define AMIO_DISK_H

#include <amble/base.h>

typedef struct amio_entry {
    enum { AMIO_NOTHING, AMIO_PLAIN_FILE, AMIO_FOLDER, AMIO_SPECIAL /* a pipe or a device */ } kind;
    uint64_t size; /* of a plain file */
} amio_entry;

amio_entry amio_entry_at(const char *path);

/* Fails if `path` is a folder, a pipe or a device. */
amble_status amio_refuse_special(const char *path, amble_error *error);

/* Calls `visit` with each name in `folder`, which is the working folder if it is empty. */
void amio_list_folder(const char *folder, void (*visit)(void *user, const char *name), void *user);

#endif
