#include "base/fail.h"

#include <stdio.h>
#include <stdlib.h>

void fail(const char *place, const char *cause) {
    fprintf(stderr, "%s: %s\n", place, cause);
    exit(EXIT_FAILURE);
}

void *allocate(int count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory) fail("allocate", "out of memory");
    return memory;
}
