#include "io/files/disk.h"

#include "io/fail.h"

#include <sys/stat.h>

#ifndef _WIN32
#include <dirent.h>
#endif

amio_entry amio_entry_at(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) return (amio_entry){AMIO_NOTHING, 0};
    if ((info.st_mode & S_IFMT) == S_IFREG) {
        return (amio_entry){AMIO_PLAIN_FILE, (uint64_t)info.st_size};
    }
    return (amio_entry){(info.st_mode & S_IFMT) == S_IFDIR ? AMIO_FOLDER : AMIO_SPECIAL, 0};
}

amble_status amio_refuse_special(const char *path, amble_error *error) {
    amio_entry entry = amio_entry_at(path);
    if (entry.kind == AMIO_NOTHING || entry.kind == AMIO_PLAIN_FILE) return AMBLE_OK;
    return amio_fail(error, AMBLE_ERR_FILE, path, 0, "cannot be read: it is %s, not a file",
                     entry.kind == AMIO_FOLDER ? "a folder" : "a pipe or a device");
}

void amio_list_folder(const char *folder, void (*visit)(void *user, const char *name), void *user) {
#ifdef _WIN32
    (void)folder, (void)visit, (void)user; /* Windows itself ignores case */
#else
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));) visit(user, entry->d_name);
    closedir(listing);
#endif
}
