/* The command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* The program's exit statuses. */
enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* a bad file, or something else that went wrong while working */
    STATUS_USAGE = 2   /* a wrong call */
};

typedef enum subcommand {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_RUN,
    SUBCOMMAND_CHECK,
    SUBCOMMAND_EXPORT,
    SUBCOMMAND_HELP,
    SUBCOMMAND_VERSION
} subcommand;

typedef enum quality { QUALITY_AUTOMATIC, QUALITY_FINE, QUALITY_LIGHT } quality;

/* The strings point into argv. */
typedef struct options {
    subcommand command;
    const char *level;      /* null for the built-in one; of `export`, the folder */
    const char *hero;       /* a sheet for the players to wear, or null */
    const char *input;      /* a script, or null */
    const char *screenshot; /* or null */
    uint32_t ticks;
    bool ticks_given;
    int width, height; /* of the window */
    uint32_t threads;
    quality quality;
    bool trace, stats, json, strict, no_hud;
} options;

/* Reports a wrong call and returns false. */
bool options_parse(int argc, char *const *argv, options *out);

void options_print_help(void);

#endif
