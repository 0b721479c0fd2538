/* A benchmark that cannot be set up has nothing to report, so these end the program. */
#ifndef BENCH_MUST_H
#define BENCH_MUST_H

#include <stddef.h>

/* Prints both and exits with 2. */
_Noreturn void give_up(const char *what, const char *why);

/* Zeroed, and never null. */
void *must_allocate(size_t count, size_t size);

#endif
