/* Which assets were asked for, and where they go. */
#ifndef ASSETS_REQUEST_H
#define ASSETS_REQUEST_H

#include <stdbool.h>

typedef struct request {
    const char *folder;
    char **names;
    int count; /* 0 asks for all */
    char path[4096];
} request;

bool request_wants(const request *r, const char *name);

/* The path of an asset's file, until the next call. It is also printed, to show progress. */
const char *request_path(request *r, const char *name, const char *extension);

#endif
