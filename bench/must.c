#include "must.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void give_up(const char *what, const char *why) {
    fprintf(stderr, "amble-bench: %s: %s\n", what, why);
    exit(2);
}

void *must_allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) give_up("cannot go on", "there is not enough memory");
    return memory;
}
