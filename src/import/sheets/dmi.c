/* BYOND's DMI: a grid of icons, and lines of "key = value" that share them out among states. A
 * state's icons go through all directions of its first picture, then of its second, and so on. */
#include "import/sheets/formats.h"
#include "io/files/letters.h"
#include "io/words.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r"

enum { USUAL_SIDE = 32, TENTH = 100 * AMIO_MILLISECOND };

/* South, north, east, west, south-east, south-west, north-east and north-west. */
static const uint32_t byond_order[AMIO_DIRECTIONS] = {2, 6, 0, 4, 1, 3, 7, 5};

typedef struct icon_state {
    const char *name;
    const char *delays; /* null if it has none */
    uint32_t directions, pictures, loops, rewinds, moves;
} icon_state;

typedef struct description {
    amio_art *art;
    amio_list states; /* icon_state */
    amio_cut cut;
    uint32_t line;
} description;

static bool refuse(const description *d, const char *key, const char *wanted, const char *value) {
    return amio_art_fail(d->art, AMBLE_ERR_FORMAT, 0,
                         "line %lu of its DMI description: %s must be %s, not \"%.40s\"",
                         (unsigned long)d->line, key, wanted, value);
}

static char *trimmed(char *text) {
    text += strspn(text, SPACES);
    for (size_t end = strlen(text); end && strchr(SPACES, text[end - 1]);) text[--end] = '\0';
    return text;
}

/* Dream Maker has written both UTF-8 and, before it, Latin-1. */
static const char *as_utf8(amio_builder *builder, const char *name) {
    json_t *valid = json_string(name);
    json_decref(valid);
    if (valid) return amio_builder_keep(builder, name);
    char *wide = amio_builder_adopt(builder, calloc(strlen(name) + 1, 2));
    for (char *end = wide; wide && *name; name++) end += amio_put_utf8(end, (unsigned char)*name);
    return wide;
}

static bool start_state(description *d, char *value) {
    size_t length = strlen(value);
    if (length < 2 || value[0] != '"' || value[length - 1] != '"') {
        return refuse(d, "state", "a name in quotes", value);
    }
    if (d->states.count == AMIO_CLIP_LIMIT) {
        return amio_art_fail(d->art, AMBLE_ERR_VALUE, 0, "a sheet can have %d states at most",
                             AMIO_CLIP_LIMIT);
    }
    char *end = value;
    for (size_t i = 1; i + 1 < length; i++) {
        if (value[i] == '\\' && i + 2 < length) i++;
        *end++ = value[i];
    }
    *end = '\0';
    icon_state state = {as_utf8(d->art->builder, value), .directions = 1, .pictures = 1};
    amio_builder_push(d->art->builder, &d->states, &state, sizeof state);
    return !amio_failed(d->art->builder);
}

/* Reads the next of a list of delays, and moves past it. */
static bool scan_delay(const char **list, uint32_t *out) {
    double tenths;
    *list += strspn(*list, SPACES);
    if (!amio_scan_double(list, &tenths)) return false;
    *list += strspn(*list, SPACES);
    if (**list == ',') ++*list;
    double time = tenths * TENTH + 0.5;
    *out = time < 1 ? AMIO_SIXTIETH : time < AMIO_LONGEST_TIME ? (uint32_t)time : AMIO_LONGEST_TIME;
    return true;
}

static bool read_number(const description *d, const char *key, const char *value, uint32_t least,
                        uint32_t *out) {
    return (amio_parse_whole(value, out) && *out >= least) ||
           refuse(d, key, least ? "a whole number from 1" : "a whole number", value);
}

/* A hotspot is where the icon points when it is the mouse's cursor, so it is passed over with any
 * other key that says nothing of the animation. */
static bool read_state_key(const description *d, const char *key, const char *value) {
    icon_state *state = (icon_state *)d->states.items + d->states.count - 1;
    if (!strcmp(key, "frames")) return read_number(d, key, value, 1, &state->pictures);
    if (!strcmp(key, "loop")) return read_number(d, key, value, 0, &state->loops);
    if (!strcmp(key, "rewind")) return read_number(d, key, value, 0, &state->rewinds);
    if (!strcmp(key, "movement")) return read_number(d, key, value, 0, &state->moves);
    if (!strcmp(key, "dirs")) {
        uint32_t *count = &state->directions;
        return (amio_parse_whole(value, count) && (*count == 1 || *count == 4 || *count == 8)) ||
               refuse(d, key, "1, 4 or 8", value);
    }
    if (strcmp(key, "delay") != 0) return true;
    state->delays = value;
    while (*value) {
        if (!scan_delay(&value, &(uint32_t){0})) return refuse(d, key, "numbers", state->delays);
    }
    return true;
}

static bool read_line(description *d, char *line) {
    if (line[0] == '#' || line[0] == '\0') return true;
    char *equals = strchr(line, '=');
    if (!equals) return refuse(d, "it", "key = value", line);
    *equals = '\0';
    char *key = trimmed(line), *value = trimmed(equals + 1);
    if (!strcmp(key, "state")) return start_state(d, value);
    if (d->states.count) return read_state_key(d, key, value);
    if (!strcmp(key, "width")) return read_number(d, key, value, 1, &d->cut.cell[0]);
    return strcmp(key, "height") != 0 || read_number(d, key, value, 1, &d->cut.cell[1]);
}

static bool read_lines(description *d, char *text) {
    for (char *next = text; next;) {
        char *line = next;
        next = strchr(line, '\n');
        if (next) *next++ = '\0';
        d->line++;
        line = trimmed(line);
        if (!strcmp(line, "# END DMI")) break;
        if (!read_line(d, line)) return false;
    }
    return d->states.count || amio_art_fail(d->art, AMBLE_ERR_FORMAT, 0, "has no states");
}

/* A state may list too few delays or too many, which BYOND lets pass. */
static void add_runs(amio_art *art, const icon_state *state, uint32_t first) {
    const char *delays = state->delays ? state->delays : "";
    for (uint32_t i = 0, time = TENTH; i < state->pictures * state->directions; i++) {
        if (i % state->directions == 0 && !scan_delay(&delays, &time)) time = TENTH;
        amio_frame_at(art, first + i)->time = time;
    }
    bool fixed = state->directions == 1;
    for (uint32_t side = 0; side < state->directions; side++) {
        amio_run *run =
            amio_art_start_run(art, state->name, fixed ? AMIO_NO_DIRECTION : byond_order[side]);
        if (!run) return;
        run->fixed = fixed;
        run->moving = state->moves != 0;
        run->play = state->rewinds ? AMBLE_PLAY_PINGPONG : AMBLE_PLAY_LOOP;
        for (uint32_t i = 0; i < state->pictures; i++) {
            amio_art_add_step(art, first + i * state->directions + side);
        }
        if (state->loops <= UINT16_MAX) amio_art_repeat(art, state->loops << (state->rewinds != 0));
    }
}

static void cut_icons(const description *d, const amble_image *picture, amio_art_file *file) {
    amio_art *art = d->art;
    const icon_state *states = d->states.items;
    uint64_t needed = 0, held = (uint64_t)(picture->width / d->cut.cell[0]) *
                                (picture->height / d->cut.cell[1]);
    for (size_t i = 0; i < d->states.count; i++) {
        needed += (uint64_t)states[i].pictures * states[i].directions;
    }
    if (needed > held) {
        amio_art_fail(art, AMBLE_ERR_FORMAT, 0,
                      "its states need %llu icons of %lu x %lu, but the picture holds %llu",
                      (unsigned long long)needed, (unsigned long)d->cut.cell[0],
                      (unsigned long)d->cut.cell[1], (unsigned long long)held);
        return;
    }
    amio_cut_grid(art, picture, &d->cut, (uint32_t)needed, file);
    uint32_t first = file->first_frame;
    for (size_t i = 0; i < d->states.count && !amio_failed(art->builder); i++) {
        add_runs(art, &states[i], first);
        first += states[i].pictures * states[i].directions;
    }
    art->clips += (uint32_t)d->states.count;
}

void amio_read_dmi(amio_art *art, char *text, amio_art_file *file) {
    description d = {.art = art, .cut.cell = {USUAL_SIDE, USUAL_SIDE}};
    amble_image picture = {0};
    if (read_lines(&d, text) && amio_art_decode(art, file->path, &picture)) {
        cut_icons(&d, &picture, file);
    }
    free(picture.pixels);
    amio_list_free(&d.states);
}
