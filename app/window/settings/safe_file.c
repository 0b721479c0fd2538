#include "safe_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* What fails here shows when the file is made. */
static void make_folders(char *path) {
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static bool write_and_close(int descriptor, const char *text) {
    FILE *file = fdopen(descriptor, "w");
    if (!file) {
        close(descriptor);
        return false;
    }
    bool written = fprintf(file, "%s\n", text) >= 0 && fflush(file) == 0 && fsync(descriptor) == 0;
    return fclose(file) == 0 && written;
}

static bool replace(const char *path, const char *text) {
    char draft[PATH_ROOM + 8];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    make_folders(draft);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) return false;
    if (write_and_close(descriptor, text) && rename(draft, path) == 0) return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool safe_file_write(const char *path, const char *text) {
    char *target = realpath(path, NULL);
    bool written = replace(target ? target : path, text);
    free(target);
    return written;
}
