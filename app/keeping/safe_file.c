#include "safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NO_PLAIN_FILE "it is not a plain file"

/* A new file beside the one that it is to replace. */
typedef struct draft {
    char target[PATH_ROOM], path[PATH_ROOM + 32];
    int descriptor;
} draft;

static bool fail(const char *path, const char *verb, const char *cause, amble_error *error) {
    *error = (amble_error){.status = AMBLE_ERR_FILE};
    snprintf(error->file, sizeof error->file, "%s", path);
    snprintf(error->cause, sizeof error->cause, "cannot be %s: %s", verb, cause);
    return false;
}

static bool fail_to_write(const char *path, amble_error *error) {
    return fail(path, "written", strerror(errno), error);
}

static bool find_target(const char *path, char target[PATH_ROOM]) {
    char *resolved = realpath(path, NULL);
    int length = snprintf(target, PATH_ROOM, "%s", resolved ? resolved : path);
    free(resolved);
    errno = ENAMETOOLONG;
    return length < PATH_ROOM;
}

static bool draft_open(draft *d, const char *path, amble_error *error) {
    struct stat old;
    if (!find_target(path, d->target)) return fail_to_write(path, error);
    bool exists = stat(d->target, &old) == 0;
    /* A rename would replace a device or a read-only file as readily as any other. */
    if (exists && !S_ISREG(old.st_mode)) return fail(path, "written", NO_PLAIN_FILE, error);
    if (exists && access(d->target, W_OK) != 0) return fail_to_write(path, error);
    /* mkstemp would ignore the umask. */
    unsigned attempt = 0;
    do {
        snprintf(d->path, sizeof d->path, "%s.%u.new", d->target, attempt++);
        d->descriptor = open(d->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (d->descriptor < 0 && errno == EEXIST);
    if (d->descriptor < 0) return fail_to_write(path, error);
    if (exists) fchmod(d->descriptor, old.st_mode & 0777);
    return true;
}

static void draft_discard(const draft *d) {
    close(d->descriptor);
    unlink(d->path);
}

static bool write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

/* So that the rename outlasts a power cut. Not every file system can, and the file is whole either
 * way. */
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool safe_file_check(const char *path, amble_error *error) {
    draft d;
    if (!draft_open(&d, path, error)) return false;
    draft_discard(&d);
    return true;
}

bool safe_file_start(growing_file *out, const char *path, const void *bytes, size_t size,
                     amble_error *error) {
    draft d;
    if (!draft_open(&d, path, error)) return false;
    if (!write_all(d.descriptor, bytes, size) || fsync(d.descriptor) != 0 ||
        rename(d.path, d.target) != 0) {
        fail_to_write(path, error);
        draft_discard(&d);
        return false;
    }
    sync_folder_of(d.target);
    *out = (growing_file){path, d.descriptor};
    return true;
}

bool safe_file_append(const growing_file *file, const void *bytes, size_t size,
                      amble_error *error) {
    return write_all(file->descriptor, bytes, size) || fail_to_write(file->path, error);
}

bool safe_file_finish(const growing_file *file, amble_error *error) {
    bool synced = fsync(file->descriptor) == 0 || fail_to_write(file->path, error);
    return (close(file->descriptor) == 0 || fail_to_write(file->path, error)) && synced;
}

bool safe_file_write(const char *path, const void *bytes, size_t size, amble_error *error) {
    growing_file file;
    return safe_file_start(&file, path, bytes, size, error) && safe_file_finish(&file, error);
}

void *safe_file_read(const char *path, size_t *size, amble_error *error) {
    struct stat about;
    bool found = stat(path, &about) == 0, plain = found && S_ISREG(about.st_mode);
    FILE *file = plain ? fopen(path, "rb") : NULL;
    if (!file) {
        fail(path, "opened", found && !plain ? NO_PLAIN_FILE : strerror(errno), error);
        return NULL;
    }
    void *bytes = malloc((size_t)about.st_size + 1);
    if (bytes) *size = fread(bytes, 1, (size_t)about.st_size, file);
    if (!bytes || ferror(file)) {
        fail(path, "read", strerror(errno), error);
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}
