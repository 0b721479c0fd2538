#include "io/files/path.h"

#include "io/spelling.h"

#include <stdlib.h>
#include <string.h>

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

const char *amio_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) name--;
    return name;
}

bool amio_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && amio_same_word(dot, extension);
}

bool amio_is_absolute(const char *path) {
    return is_slash(path[0]) || (path[0] && path[1] == ':');
}

char *amio_path_beside(const char *path, const char *name) {
    size_t folder_length = amio_is_absolute(name) ? 0 : (size_t)(amio_file_name(path) - path);
    size_t name_size = strlen(name) + 1;
    char *joined = malloc(folder_length + name_size);
    if (!joined) return NULL;
    memcpy(joined, path, folder_length);
    memcpy(joined + folder_length, name, name_size);
    /* Every system understands the forward slash, wherever the level was written. */
    for (char *at = joined + folder_length; *at; at++) {
        if (*at == '\\') *at = '/';
    }
    return joined;
}

char *amio_plain_path(const char *path) {
    char *plain = malloc(strlen(path) + 2), *to = plain;
    if (!plain) return NULL;
    if (is_slash(*path)) *to++ = '/';
    char *root = to, *fixed = to; /* ".." cannot undo what comes before `fixed` */
    while (*path) {
        size_t length = strcspn(path, "/\\");
        bool up = length == 2 && path[0] == '.' && path[1] == '.';
        if (up && to > fixed) {
            for (to--; to > fixed && to[-1] != '/';) to--;
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            memcpy(to, path, length);
            to += length;
            *to++ = '/';
            if (up) fixed = to;
        }
        path += length + (path[length] != '\0');
    }
    if (to > root) to--;
    *to = '\0';
    return plain;
}

char *amio_file_identity(const amble_files *files, const char *path) {
#ifdef _WIN32
    char *real = files->open ? NULL : _fullpath(NULL, path, 0);
#else
    char *real = files->open ? NULL : realpath(path, NULL);
#endif
    return real ? real : amio_plain_path(path);
}

char *amio_path_from_uri(const char *uri) {
    char *path = malloc(strlen(uri) + 1), *to = path;
    if (!path) return NULL;
    while (*uri) {
        if (*uri == '%' && strspn(uri + 1, "0123456789abcdefABCDEF") >= 2) {
            *to++ = (char)strtoul((char[]){uri[1], uri[2], '\0'}, NULL, 16);
            uri += 3;
        } else {
            *to++ = *uri++;
        }
    }
    *to = '\0';
    return path;
}
