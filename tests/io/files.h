/* Files that tests write. Paths are relative to a scratch folder, so messages can be compared. */
#ifndef AMBLE_TESTS_FILES_H
#define AMBLE_TESTS_FILES_H

#include "check.h"

/* A group's setup and teardown: make the folder and work in it; remove it. */
int scratch_enter(void **fixture);
int scratch_leave(void **fixture);

/* `text` with each ` turned into ", which spares tables of JSON their backslashes. The result lasts
 * until the next call. */
const char *quoted(const char *text);

void write_bytes(const char *path, const void *bytes, size_t length);

/* Writes quoted(text). */
void write_text(const char *path, const char *text);

/* From malloc, with a zero at its end. */
char *read_text(const char *path);

/* Both compare with quoted(expected). */
#define assert_text(actual, expected) check_text(actual, expected, true, __FILE__, __LINE__)
#define assert_has(actual, expected) check_text(actual, expected, false, __FILE__, __LINE__)
void check_text(const char *actual, const char *expected, bool whole, const char *file, int line);

#endif
