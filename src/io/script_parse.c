/* Reading a script. All that can be wrong with it is found here, before the first tick. */
#include "io/fail.h"
#include "io/script_data.h"
#include "io/spelling.h"
#include "io/text.h"
#include "io/words.h"

#include <amble/amble.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CAMERA_LOCK "camera_speed_locked"

enum { FIRST_ARGUMENT = 3, MOST_WORDS = 5 };

typedef struct parser {
    amble_script *script;
    const amble_world *world;
    amble_error error;
    uint32_t line;
} parser;

/* Returns false, as every function here does that has filled in the error. */
static bool AMIO_PRINTF(2, 3) refuse(parser *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    amio_fail_v(&p->error, AMBLE_ERR_FORMAT, p->script->path, p->line, format, arguments);
    va_end(arguments);
    return false;
}

static bool read_number(parser *p, const char *word, float *out) {
    if (amio_parse_float(word, out)) return true;
    return refuse(p, "\"%.60s\" is not a finite number%s", word,
                  strchr(word, ',') ? "; write a decimal point, and no commas" : "");
}

static bool read_truth(parser *p, const char *word, amble_bool *out) {
    *out = amio_same_word(word, "on") || amio_same_word(word, "true");
    if (*out || amio_same_word(word, "off") || amio_same_word(word, "false")) return true;
    return refuse(p, "\"%.60s\" must be on, off, true or false", word);
}

static bool find_thing(parser *p, const char *name, uint32_t kind, const char *noun,
                       amble_id *out) {
    *out = amble_find(p->world, name);
    if (amble_id_kind(*out) == kind) return true;
    amio_guess guess = {.word = name};
    amio_guess_offer_things(&guess, p->world, kind);
    return refuse(p, "the level has no %s named \"%.60s\"%s", noun, name,
                  amio_guess_hint(&guess, "").text);
}

static bool read_key(parser *p, char *const *words, amio_event *event) {
    event->as.key = amble_key_from_name(words[0]);
    if (event->as.key != AMBLE_KEY_NONE) return true;
    amio_guess guess = {.word = words[0]};
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        amio_guess_offer(&guess, amble_key_name(key));
    }
    const char *examples = "; keys are named like Left, Space, A, F1 and LeftShift";
    return refuse(p, "unknown key \"%.60s\"%s", words[0], amio_guess_hint(&guess, examples).text);
}

static bool read_stick(parser *p, char *const *words, amio_event *event) {
    return read_number(p, words[0], &event->as.stick.x) &&
           read_number(p, words[1], &event->as.stick.y);
}

static bool read_focus(parser *p, char *const *words, amio_event *event) {
    if (amio_same_word(words[0], "none") && !amble_find(p->world, words[0])) return true;
    return find_thing(p, words[0], AMBLE_KIND_ACTOR, "actor", &event->as.focus);
}

static bool read_yaw(parser *p, char *const *words, amio_event *event) {
    if (!read_number(p, words[0], &event->as.yaw)) return false;
    if (fabsf(event->as.yaw) <= AMBLE_COORDINATE_LIMIT) return true;
    return refuse(p, "a yaw must be within %ld degrees of 0", (long)AMBLE_COORDINATE_LIMIT);
}

static bool read_set(parser *p, char *const *words, amio_event *event) {
    amio_guess guess = {.word = words[0]};
    if (amio_same_word(words[0], CAMERA_LOCK)) {
        event->verb = AMIO_LOCK_CAMERA;
        return read_truth(p, words[1], &event->as.set.on);
    }
    event->as.set.flag = amble_flag_from_name(words[0]);
    if (!event->as.set.flag) {
        for (uint32_t flag = 1; flag; flag <<= 1) amio_guess_offer(&guess, amble_flag_name(flag));
        amio_guess_offer(&guess, CAMERA_LOCK);
        const char *examples = "; they are named like pause, lock_keys and flying";
        return refuse(p, "unknown gate or mode \"%.60s\"%s", words[0],
                      amio_guess_hint(&guess, examples).text);
    }
    amble_seat_info seat = {0};
    amble_seat_get(p->world, event->target, &seat, sizeof seat);
    if (!seat.actor) return refuse(p, "seat %" PRIu32 " has no actor of its own", seat.number);
    event->target = seat.actor;
    return read_truth(p, words[1], &event->as.set.on);
}

static bool read_switch(parser *p, char *const *words, amio_event *event) {
    return find_thing(p, words[0], AMBLE_KIND_SWITCH, "switch", &event->target) &&
           read_truth(p, words[1], &event->as.set.on);
}

typedef struct syntax {
    const char *name;
    const char *usage;
    amio_verb verb;
    unsigned argument_count;
    bool (*read_arguments)(parser *p, char *const *words, amio_event *event);
} syntax;

static const syntax syntaxes[] = {
    {"stick", "SEAT stick X Y", AMIO_STICK, 2, read_stick},
    {"down", "SEAT down KEY", AMIO_KEY_DOWN, 1, read_key},
    {"up", "SEAT up KEY", AMIO_KEY_UP, 1, read_key},
    {"blur", "SEAT blur", AMIO_BLUR, 0, NULL},
    {"focus", "SEAT focus NAME|none", AMIO_FOCUS, 1, read_focus},
    {"yaw", "SEAT yaw DEGREES", AMIO_YAW, 1, read_yaw},
    {"set", "SEAT set NAME true|false", AMIO_SET_FLAG, 2, read_set},
    {"switch", "- switch NAME on|off", AMIO_SWITCH, 2, read_switch},
};
enum { SYNTAX_COUNT = sizeof syntaxes / sizeof syntaxes[0] };

static const syntax *find_syntax(parser *p, const char *name) {
    for (size_t i = 0; i < SYNTAX_COUNT; i++) {
        if (amio_same_word(name, syntaxes[i].name)) return &syntaxes[i];
    }
    amio_guess guess = {.word = name};
    for (size_t i = 0; i < SYNTAX_COUNT; i++) amio_guess_offer(&guess, syntaxes[i].name);
    const char *all =
        "; after TICK and SEAT comes down, up, stick, blur, focus, yaw, set or switch";
    refuse(p, "unknown event \"%.60s\"%s", name, amio_guess_hint(&guess, all).text);
    return NULL;
}

static bool read_tick(parser *p, const char *word, uint32_t *tick) {
    if (!amio_parse_whole(word, tick) || *tick == 0) {
        return refuse(p, "the tick must be a whole number from 1, not \"%.60s\"", word);
    }
    uint32_t last = amble_script_last_tick(p->script);
    if (*tick >= last) return true;
    return refuse(p, "tick %" PRIu32 " comes after tick %" PRIu32 "; put the lines in tick order",
                  *tick, last);
}

static bool read_seat(parser *p, const char *word, amio_event *event) {
    if (event->verb == AMIO_SWITCH && strcmp(word, "-") == 0) return true;
    uint32_t number;
    if (!amio_parse_whole(word, &number)) {
        return refuse(p, "the seat must be a number such as 0, not \"%.60s\"", word);
    }
    event->target = amble_seat_find(p->world, number);
    if (event->target) return true;
    return refuse(p, "the level has no seat %" PRIu32 "; give an actor \"seat\": %" PRIu32, number,
                  number);
}

static bool store(parser *p, uint32_t tick, const amio_event *event) {
    amble_script *script = p->script;
    amio_batch *batch;
    if (tick == amble_script_last_tick(script)) {
        batch = (amio_batch *)script->batches.items + script->batches.count - 1;
    } else {
        batch = amio_list_add(&script->batches, sizeof *batch, 1);
        if (batch) *batch = (amio_batch){.tick = tick, .first = (uint32_t)script->events.count};
    }
    amio_event *stored = amio_list_add(&script->events, sizeof *stored, 1);
    if (!batch || !stored) return amio_fail_memory(&p->error, script->path) == AMBLE_OK;
    *stored = *event;
    batch->count++;
    return true;
}

static bool read_line(parser *p, char *line) {
    char *words[MOST_WORDS + 1];
    unsigned count = 0;
    for (; count <= MOST_WORDS; count++) {
        words[count] = amio_next_word(&line);
        if (!words[count]) break;
    }
    if (count == 0) return true;
    uint32_t tick = 0;
    if (!read_tick(p, words[0], &tick)) return false;
    if (count < FIRST_ARGUMENT) {
        return refuse(p, "the line is cut short; write TICK SEAT EVENT, such as 1 0 down Right");
    }
    const syntax *form = find_syntax(p, words[2]);
    if (!form) return false;
    if (count != FIRST_ARGUMENT + form->argument_count) {
        bool few = count < FIRST_ARGUMENT + form->argument_count;
        return refuse(p, "too %s words; write TICK %s", few ? "few" : "many", form->usage);
    }
    amio_event event = {.line = p->line, .verb = form->verb};
    return read_seat(p, words[1], &event) &&
           (!form->read_arguments || form->read_arguments(p, words + FIRST_ARGUMENT, &event)) &&
           store(p, tick, &event);
}

static bool read_lines(parser *p, char *text) {
    for (p->line = 1; text; p->line++) {
        char *end = strchr(text, '\n');
        if (end) *end++ = '\0';
        if (!read_line(p, text)) return false;
        text = end;
    }
    return true;
}

/* Takes over `text`. */
static amble_status build(amio_text text, const char *path, const amble_world *world,
                          amble_script **out, amble_error *error) {
    size_t path_size = strlen(path) + 1;
    parser p = {.script = calloc(1, sizeof *p.script + path_size), .world = world};
    if (!p.script) {
        amio_fail_memory(&p.error, path);
    } else {
        memcpy(p.script->path, path, path_size);
        if (read_lines(&p, text.bytes)) {
            *out = p.script;
        } else {
            amble_script_destroy(p.script);
        }
    }
    free(text.bytes);
    if (error) *error = p.error;
    return p.error.status;
}

amble_status amble_script_load(const char *path, const amble_world *world, amble_script **out,
                               amble_error *error) {
    if (out) *out = NULL;
    if (!path || !world || !out) {
        return amio_fail(error, AMBLE_ERR_VALUE, path, 0, "only `error` may be null");
    }
    amio_text text;
    amble_status status = amio_read_text(path, &text, error);
    return status == AMBLE_OK ? build(text, path, world, out, error) : status;
}

amble_status amble_script_parse(const char *text, size_t length, const char *path,
                                const amble_world *world, amble_script **out, amble_error *error) {
    if (out) *out = NULL;
    if (!text || !world || !out) {
        return amio_fail(error, AMBLE_ERR_VALUE, path, 0, "only `path` and `error` may be null");
    }
    amio_text decoded;
    amble_status status = amio_decode_text(text, length, path, &decoded, error);
    return status == AMBLE_OK ? build(decoded, path ? path : "", world, out, error) : status;
}
