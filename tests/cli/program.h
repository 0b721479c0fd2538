/* Running the real program. */
#ifndef AMBLE_TESTS_PROGRAM_H
#define AMBLE_TESTS_PROGRAM_H

#include "files.h"

#include <jansson.h>
#include <sys/types.h>

/* All of it lasts until the next run. */
typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

/* `arguments` are split at spaces. */
outcome run_amble(const char *arguments);

/* The same with standard output sent to `path`, so `out` is empty. */
outcome run_amble_into(const char *arguments, const char *path);

/* The same with none, and no file allowed to grow beyond `bytes`, as on a disk that is full. */
outcome run_amble_with_room(const char *arguments, size_t bytes);

/* Starts it, for the caller to wait for. */
pid_t start_amble(const char *arguments, const char *out_path);

/* An array of the JSON lines that a run prints, which must succeed. It lasts until the next call.
 */
const json_t *lines_of(const char *arguments);

/* The value at a path such as "0.actors.hero.position.1", which must be there. */
const json_t *value_at(const json_t *root, const char *path);
double number_at(const json_t *root, const char *path);

/* That value as JSON text, until the next call. */
const char *json_at(const json_t *root, const char *path);

#endif
