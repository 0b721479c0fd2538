/* The commands that need no window. Each returns an exit status. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "options.h"

int run_command(const options *given);
int check_command(const options *given);
int diff_command(const options *given);

#endif
