/* The game that is compiled into the program: every file under assets/island/. */
#ifndef APP_BUILTIN_H
#define APP_BUILTIN_H

#include <amble/level.h>

#include <stdbool.h>

#define BUILTIN_LEVEL "island.json"
#define BUILTIN_KIT "kit.json" /* its art and sounds, which also loads by itself */

/* For amble_level_config. */
amble_files builtin_files(void);

/* Writes the files into a folder, which must be new or empty. Reports a failure and returns false.
 */
bool builtin_export(const char *folder);

#endif
