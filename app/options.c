#include "options.h"

#include "report.h"

#include <amble/level.h>

#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

enum { MOST_THREADS = 256, LEAST_PIXELS = 16, MOST_PIXELS = 16384 };
enum {
    PLAY = 1 << SUBCOMMAND_PLAY,
    RUN = 1 << SUBCOMMAND_RUN,
    CHECK = 1 << SUBCOMMAND_CHECK,
};

static const char *const command_names[] = {
    [SUBCOMMAND_PLAY] = "play",     [SUBCOMMAND_RUN] = "run",   [SUBCOMMAND_CHECK] = "check",
    [SUBCOMMAND_EXPORT] = "export", [SUBCOMMAND_HELP] = "help", [SUBCOMMAND_VERSION] = "version"};

typedef enum flag_id {
    HERO,
    INPUT,
    TICKS,
    THREADS,
    TRACE,
    STATS,
    SCREENSHOT,
    SIZE,
    QUALITY,
    NO_HUD,
    JSON,
    STRICT
} flag_id;

static const struct flag {
    const char *name;
    const char *value; /* what follows it, or null */
    unsigned commands;
    const char *help;
} flags[] = {
    [HERO] = {"--hero", "SHEET", PLAY | RUN | CHECK, "dress the players in a sprite sheet"},
    [INPUT] = {"--input", "SCRIPT", PLAY | RUN | CHECK, "take the input from a script"},
    [TICKS] = {"--ticks", "N", PLAY | RUN, "stop after N ticks"},
    [THREADS] = {"--threads", "N", PLAY | RUN, "step on N threads (default 1)"},
    [TRACE] = {"--trace", NULL, PLAY | RUN, "print each tick's state as a line of JSON"},
    [STATS] = {"--stats", NULL, PLAY | RUN, "print timings as JSON"},
    [SCREENSHOT] = {"--screenshot", "FILE", PLAY, "save the last frame as a PNG; needs no display"},
    [SIZE] = {"--size", "WxH", PLAY, "the window's size (default 1280x720)"},
    [QUALITY] = {"--quality", "KIND", PLAY, "fine or light (default: light without a GPU)"},
    [NO_HUD] = {"--no-hud", NULL, PLAY, "draw the world alone"},
    [JSON] = {"--json", NULL, CHECK, "print one JSON object"},
    [STRICT] = {"--strict", NULL, CHECK, "exit with 1 if there is any warning"},
};

void options_print_help(void) {
    fputs("Usage:\n"
          "  amble play [LEVEL] [OPTIONS]   open the window\n"
          "  amble run [LEVEL] [OPTIONS]    step the world with no display, and print a summary\n"
          "  amble check LEVEL [OPTIONS]    say what is in a level, and what is wrong\n"
          "  amble export FOLDER            write the built-in game's files, to start from\n"
          "  amble --help, amble --version\n"
          "\n"
          "LEVEL is a JSON level, a Tiled map (TMX or JSON), a model (glTF, GLB or OBJ), or a\n"
          "SHEET, which is worn on a bare floor. The default is the built-in level.\n"
          "SHEET is Aseprite's JSON export, a PNG strip or grid, or a DMI file.\n",
          stdout);
    for (unsigned command = SUBCOMMAND_PLAY; command <= SUBCOMMAND_CHECK; command++) {
        printf("\nOptions of %s:\n", command_names[command]);
        for (const struct flag *flag = flags; flag < flags + COUNT(flags); flag++) {
            if (!(flag->commands & 1U << command)) continue;
            printf("  %s %-*s%s\n", flag->name, 19 - (int)strlen(flag->name),
                   flag->value ? flag->value : "", flag->help);
        }
    }
    puts("\nExit status: 0 for success, 1 for a bad file, 2 for a wrong call.");
}

/* Reads digits, and returns what follows them; null if there are none or they are out of range. */
static const char *read_whole(const char *text, uint32_t min, uint32_t max, uint32_t *out) {
    if (*text < '0' || *text > '9') return NULL;
    char *end;
    unsigned long long value = strtoull(text, &end, 10);
    if (value < min || value > max) return NULL;
    *out = (uint32_t)value;
    return end;
}

static bool set_whole(flag_id id, const char *text, uint32_t min, uint32_t max, uint32_t *out) {
    const char *rest = read_whole(text, min, max, out);
    if (rest && !*rest) return true;
    report("%s takes a whole number from %lu to %lu, not \"%s\"", flags[id].name,
           (unsigned long)min, (unsigned long)max, text);
    return false;
}

static bool set_size(const char *text, options *out) {
    uint32_t width = 0, height = 0;
    const char *rest = read_whole(text, LEAST_PIXELS, MOST_PIXELS, &width);
    bool joined = rest && (*rest == 'x' || *rest == 'X');
    rest = joined ? read_whole(rest + 1, LEAST_PIXELS, MOST_PIXELS, &height) : NULL;
    if (!rest || *rest) {
        report("--size takes a width and a height from %d to %d, such as 1280x720, not \"%s\"",
               LEAST_PIXELS, MOST_PIXELS, text);
        return false;
    }
    out->width = (int)width;
    out->height = (int)height;
    return true;
}

static bool set_quality(const char *text, options *out) {
    bool fine = strcmp(text, "fine") == 0;
    out->quality = fine ? QUALITY_FINE : QUALITY_LIGHT;
    if (fine || strcmp(text, "light") == 0) return true;
    report("--quality takes fine or light, not \"%s\"", text);
    return false;
}

static bool set_flag(flag_id id, const char *value, options *out) {
    switch (id) {
    case HERO:
        out->hero = value;
        break;
    case INPUT:
        out->input = value;
        break;
    case TICKS:
        out->ticks_given = true;
        return set_whole(id, value, 0, UINT32_MAX, &out->ticks);
    case THREADS:
        return set_whole(id, value, 1, MOST_THREADS, &out->threads);
    case TRACE:
        out->trace = true;
        break;
    case STATS:
        out->stats = true;
        break;
    case SCREENSHOT:
        out->screenshot = value;
        break;
    case SIZE:
        return set_size(value, out);
    case QUALITY:
        return set_quality(value, out);
    case NO_HUD:
        out->no_hud = true;
        break;
    case JSON:
        out->json = true;
        break;
    case STRICT:
        out->strict = true;
        break;
    }
    return true;
}

/* The flag of that name, if the command takes it. If not, reports why and returns null. */
static const struct flag *find_flag(const char *name, subcommand command) {
    const char *known[COUNT(flags) + 1] = {"help"};
    for (size_t i = 0; i < COUNT(flags); i++) {
        bool taken = flags[i].commands & 1U << command;
        if (strcmp(name, flags[i].name) == 0) {
            if (taken) return &flags[i];
            unsigned owner = 0;
            while (!(flags[i].commands & 1U << owner)) owner++;
            report("%s is an option of 'amble %s', not of 'amble %s'", name, command_names[owner],
                   command_names[command]);
            return NULL;
        }
        if (taken) known[i + 1] = flags[i].name + 2;
    }
    const char *nearest = amble_nearest_word(name + strspn(name, "-"), known, COUNT(known));
    if (nearest) {
        report("unknown option %s; did you mean --%s?", name, nearest);
    } else {
        report("unknown option %s; 'amble --help' lists them", name);
    }
    return NULL;
}

/* Takes `--flag`, `--flag VALUE` or `--flag=VALUE`, and returns how many arguments that was; 0 if
 * it was wrong. `next` is null at the end of the line. */
static int parse_flag(const char *argument, const char *next, options *out) {
    char name[128];
    size_t length = strcspn(argument, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, argument);
    const struct flag *flag = find_flag(name, out->command);
    if (!flag) return 0;

    bool attached = argument[length] == '=';
    bool follows = !attached && flag->value && next && strncmp(next, "--", 2) != 0;
    const char *value = attached ? argument + length + 1 : follows ? next : "";
    if (attached && !flag->value) {
        report("%s takes no value", name);
        return 0;
    }
    if (flag->value && !*value) {
        report("%s needs a value: %s %s", name, name, flag->value);
        return 0;
    }
    return set_flag((flag_id)(flag - flags), value, out) ? 1 + follows : 0;
}

static bool parse_command(const char *word, options *out) {
    for (unsigned i = 0; i < COUNT(command_names); i++) {
        if (strcmp(word, command_names[i]) != 0) continue;
        out->command = (subcommand)i;
        return true;
    }
    const char *nearest =
        amble_nearest_word(word + strspn(word, "-"), command_names, COUNT(command_names));
    if (strchr(word, '.') && word[0] != '-') {
        report("a command must come first, as in 'amble play %s'", word);
    } else if (nearest) {
        report("unknown command \"%s\"; did you mean \"%s\"?", word, nearest);
    } else {
        report("unknown command \"%s\"; use play, run, check, export or --help", word);
    }
    return false;
}

static bool parse_arguments(int argc, char *const *argv, options *out) {
    bool only_files = false;
    for (int i = 2, used; i < argc; i += used) {
        used = 1;
        if (!only_files && strcmp(argv[i], "--") == 0) {
            only_files = true;
        } else if (!only_files && argv[i][0] == '-') {
            used = parse_flag(argv[i], i + 1 < argc ? argv[i + 1] : NULL, out);
            if (used == 0) return false;
        } else if (out->level) {
            report("\"%s\" is one file too many; give one level, and a script with --input",
                   argv[i]);
            return false;
        } else {
            out->level = argv[i];
        }
    }
    return true;
}

static bool is_consistent(const options *given) {
    if (given->trace && given->stats) {
        report("--trace and --stats each replace the summary; give only one");
        return false;
    }
    if (given->command == SUBCOMMAND_CHECK && !given->level && !given->hero) {
        report("check needs a file: amble check LEVEL");
        return false;
    }
    if (given->command == SUBCOMMAND_EXPORT && (!given->level || !*given->level)) {
        report("export needs a folder: amble export FOLDER");
        return false;
    }
    return true;
}

bool options_parse(int argc, char *const *argv, options *out) {
    *out = (options){.width = 1280, .height = 720, .threads = 1};
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        bool help = strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
        if (!help && strcmp(argv[i], "--version") != 0) continue;
        out->command = help ? SUBCOMMAND_HELP : SUBCOMMAND_VERSION;
        return true;
    }
    if (argc < 2) {
        report("no command was given; try 'amble play' or 'amble --help'");
        return false;
    }
    return parse_command(argv[1], out) && parse_arguments(argc, argv, out) && is_consistent(out);
}
