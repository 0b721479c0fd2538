#include "import/models/marks.h"

#include "io/spelling.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

static const amio_mark kinds[] = {
    {"solid", "meshes", AMIO_SOLID, AMIO_SHOWS_AND_BLOCKS},
    {"platform", "platforms", AMIO_PLATFORM, AMIO_SHOWS_AND_BLOCKS},
    {"path", NULL, AMIO_PATH, 0},
    {"prop", "props", AMIO_PROP, AMIO_SHOWS},
    {"switch", "switches", AMIO_SWITCH, AMIO_SHOWS},
    {"water", "boxes", AMIO_WATER, 0},
    {"sign", "signs", AMIO_SIGN, AMIO_SHOWS},
    {"spawn", "spawns", AMIO_FIGURE, 0},
    {"actor", "actors", AMIO_FIGURE, 0},
    {"trigger", "triggers", AMIO_VOLUME, 0},
    {"plate", "plates", AMIO_VOLUME, 0},
    {"hazard", "hazards", AMIO_VOLUME, 0},
    {"door", "doors", AMIO_VOLUME, 0},
    {"camera_zone", "camera_zones", AMIO_VOLUME, 0},
};
enum { KIND_COUNT = sizeof kinds / sizeof kinds[0] };

const amio_mark *amio_solid_mark(void) {
    return &kinds[0];
}

const char *amio_mark_meant(const char *word) {
    static const char *const others[] = {"collision", "picture", "diggable"};
    amio_guess guess = {.word = word};
    for (size_t i = 0; i < KIND_COUNT; i++) amio_guess_offer(&guess, kinds[i].word);
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++)
        amio_guess_offer(&guess, others[i]);
    return amio_guess_is_slip(&guess) ? guess.best : NULL;
}

/* Whether `text` starts with a word, in any case. Anything but a letter may follow, since tools
 * append to names: "lift@path.002", "lift@platform_Cube". */
static bool starts_with_word(const char *text, const char *word) {
    char start[16];
    size_t length = strlen(word);
    snprintf(start, sizeof start, "%.*s", (int)length, text);
    return amio_same_word(start, word) && !(text[length] && strchr(LETTERS, text[length]));
}

static void say(amio_marks *marks, unsigned does) {
    marks->says_what_it_does = true;
    marks->does |= does;
}

static void read_word(const char *text, amio_marks *marks) {
    for (const amio_mark *kind = kinds; kind < kinds + KIND_COUNT; kind++) {
        if (!starts_with_word(text, kind->word)) continue;
        if (marks->kind && marks->kind != kind) marks->rival = marks->kind;
        marks->kind = kind;
        return;
    }
    if (starts_with_word(text, "collision")) {
        say(marks, AMIO_BLOCKS);
    } else if (starts_with_word(text, "picture")) {
        say(marks, AMIO_SHOWS);
    } else if (starts_with_word(text, "diggable")) {
        marks->diggable = true;
    } else if (!marks->unknown.length && strspn(text, LETTERS)) {
        marks->unknown = (amio_slice){text, strspn(text, LETTERS DIGITS "_")};
    }
}

static bool ends_with(amio_slice text, const char *end) {
    size_t length = strlen(end);
    return text.length >= length && memcmp(text.start + text.length - length, end, length) == 0;
}

/* What models that were made for Godot or Unreal say. */
static void read_habits(amio_marks *marks) {
    static const char *const starts[] = {"UCX_", "UBX_", "UCP_", "USP_"};
    for (size_t i = 0; i < sizeof starts / sizeof starts[0]; i++) {
        if (strncmp(marks->name.start, starts[i], strlen(starts[i])) == 0) say(marks, AMIO_BLOCKS);
    }
    if (ends_with(marks->name, "-colonly") || ends_with(marks->name, "-convcolonly"))
        say(marks, AMIO_BLOCKS);
    marks->left_out = ends_with(marks->name, "-noimp");
}

static const char *suffix_of(const char *name) {
    const char *dot = strrchr(name, '.');
    size_t digits = dot ? strspn(dot + 1, DIGITS) : 0;
    return digits >= 3 && !dot[1 + digits] ? dot : name + strlen(name);
}

amio_marks amio_read_marks(const char *name, const char *property) {
    const char *first = strchr(name, '@');
    amio_marks marks = {.suffix = suffix_of(name)};
    marks.name = (amio_slice){name, (size_t)((first ? first : marks.suffix) - name)};
    /* OBJ turns the space of "lift @platform" into an underscore. */
    while (first && marks.name.length && strchr(" _", name[marks.name.length - 1]))
        marks.name.length--;
    read_habits(&marks);
    for (const char *at = first; at; at = strchr(at + 1, '@')) read_word(at + 1, &marks);
    for (const char *at = property; at && *at; at += strcspn(at, "@, \t\n")) {
        at += strspn(at, "@, \t\n");
        read_word(at, &marks);
    }
    return marks;
}
