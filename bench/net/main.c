/* The command line of the network's benchmark. It writes its files into the current folder. */
#include "level.h"
#include "must.h"
#include "rollback.h"
#include "throng.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: amble-bench-net [OPTION...] [serve] [rollback]\n\n"
    "Runs the rows that are named, or both. A time never fails it. It exits with 1 if a\n"
    "player is lost or a hash differs.\n\n"
    "  --players N  5 to 256 [256]\n"
    "  --seconds N  of serving, with ten rollbacks for each [60]\n"
    "  --sticks N   how often a second each player's stick moves, 0 to 20 [20]\n";

static uint32_t read_number(const char *option, const char *text, long least, long most) {
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most) {
        give_up(option, "needs a whole number in its range; try --help");
    }
    return (uint32_t)value;
}

int main(int argc, char **argv) {
    plan asked = {.players = MOST_PLAYERS, .seconds = 60, .sticks = 20};
    bool serves = false, rolls_back = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i], *value = word[0] == '-' && i + 1 < argc ? argv[++i] : "";
        if (strcmp(word, "--help") == 0) {
            fputs(usage, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(word, "--players") == 0) {
            asked.players = read_number(word, value, FULL_CLIENTS + 1, MOST_PLAYERS);
        } else if (strcmp(word, "--seconds") == 0) {
            asked.seconds = read_number(word, value, 1, 3600);
        } else if (strcmp(word, "--sticks") == 0) {
            asked.sticks = read_number(word, value, 0, 20);
        } else if (strcmp(word, "serve") == 0) {
            serves = true;
        } else if (strcmp(word, "rollback") == 0) {
            rolls_back = true;
        } else {
            give_up(word, "there is no such option or row; try --help");
        }
    }
    level_write(asked.players);
    bool is_good = true;
    if (rolls_back || !serves) is_good = rollback_measure(&asked);
    if (serves || !rolls_back) is_good = throng_measure(&asked) && is_good;
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
