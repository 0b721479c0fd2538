#include "base/request.h"

#include "base/fail.h"

#include <stdio.h>
#include <string.h>

bool request_wants(const request *r, const char *name) {
    for (int i = 0; i < r->count; i++) {
        if (strcmp(r->names[i], name) == 0) return true;
    }
    return r->count == 0;
}

const char *request_path(request *r, const char *name, const char *extension) {
    int length = snprintf(r->path, sizeof r->path, "%s/%s.%s", r->folder, name, extension);
    if (length < 0 || length >= (int)sizeof r->path) fail(r->folder, "the path is too long");
    puts(r->path);
    fflush(stdout);
    return r->path;
}
