/* A game of two levels with a script, for the tests of saves and recordings. */
#ifndef AMBLE_TESTS_TWO_LEVELS_H
#define AMBLE_TESTS_TWO_LEVELS_H

#include "program.h"

#define GAME "yard.json --input a.keys"

/* The script holds Right from tick 1, and is in the air at tick 12. The door is entered in tick
 * DOOR_TICK, and the last event is at tick 90. */
enum { DOOR_TICK = 33 };

/* A group's setup: scratch_enter, and then writes yard.json, house.json, other.json and a.keys. */
int two_levels_enter(void **fixture);

/* Writes yard.json anew, with more keys, each with a comma before it. */
void write_yard(const char *path, const char *more);

/* What a run prints, which must succeed and have nothing to complain of. From malloc. */
char *output_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Compares and frees two of those. */
void assert_same_output(char *first, char *second);

/* A run that must exit with 1, print nothing, and have `message` in its errors. */
void assert_refused(const char *arguments, const char *message);

size_t size_of_file(const char *path);

/* Copies the first `size` bytes, and inverts the one at `flipped` if it is among them. */
void copy_file(const char *from, const char *to, size_t size, size_t flipped);

void assert_same_files(const char *first, const char *second);

#endif
