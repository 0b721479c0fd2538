/* These are one-shot tools, so whatever goes wrong ends them with a message. */
#ifndef ASSETS_FAIL_H
#define ASSETS_FAIL_H

#include <stddef.h>

_Noreturn void fail(const char *place, const char *cause);

/* Zeroed memory, for free(). */
void *allocate(int count, size_t size);

#endif
