/* `amble check` of a save or a recording, which needs no level. */
#ifndef APP_KEEPING_DESCRIBE_H
#define APP_KEEPING_DESCRIBE_H

#include "options.h"

/* By its first bytes, so also if the rest is damaged. */
bool is_save_or_recording(const char *path);

/* Returns an exit status. */
int describe_file(const options *given);

#endif
