#include "import/tiled/level/misfits.h"

#include "import/tiled/level/objects.h"
#include "io/color.h"

#include <amble/amble.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define SPACES " \t\r\n"

static const struct number_rule {
    const char *keys, *needed;
    double least, most;
    bool is_whole;
} number_rules[] = {
    {" yaw start rest dwell charge ", "a number", -FLT_MAX, FLT_MAX, false},
    {" speed friction wander speed_scale step_height slope_limit ease ", "a number from 0 up", 0,
     FLT_MAX, false},
    {" scale picture_scale ", "a number above 0", FLT_MIN, FLT_MAX, false},
    {" radius ", "a number from 0.05 to 100", 0.05, 100, false},
    {" tag mask layers seat ", "a number that is whole and not negative", 0, UINT32_MAX, true}};

static const struct {
    const char *key, *words, *needed;
} word_rules[] = {
    {"mode", " path pingpong loop ", "path, pingpong or loop"},
    {"kind", " plain lilypad electric ", "plain, lilypad or electric"},
    {"ability", " none fly dig shield ", "none, fly, dig or shield"},
    {"use", " true false 0 1 plain steer board ", "true, false, plain, steer or board"}};

bool amio_is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    if (!length || strchr(word, ' ')) return false;
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word)) {
        if (at[-1] == ' ' && at[length] == ' ') return true;
    }
    return false;
}

static bool starts_with(const char *text, char first) {
    return text[strspn(text, SPACES)] == first;
}

/* A number as JSON writes it, since that is how the draft reads it. */
static bool fits_number(const struct number_rule *rule, const char *text) {
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    double number = json_number_value(json);
    bool fits = json_is_number(json) && number >= rule->least && number <= rule->most &&
                (!rule->is_whole || number == floor(number));
    json_decref(json);
    return fits;
}

/* With a `length` of 0, any will do. */
static bool is_array(const char *text, size_t length) {
    json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    bool fits = json_is_array(json) && (!length || json_array_size(json) == length);
    json_decref(json);
    return fits;
}

static bool starts_with_flag(const char *text) {
    char word[32];
    text += strspn(text, "[\"" SPACES);
    snprintf(word, sizeof word, "%.*s", (int)strcspn(text, "\"," SPACES), text);
    return *word == ']' || amble_flag_from_name(word) != 0;
}

static const char *misfit_of_form(const char *key, const char *text) {
    for (size_t i = 0; i < COUNT(number_rules); i++) {
        const struct number_rule *rule = &number_rules[i];
        if (amio_is_among(key, rule->keys)) return fits_number(rule, text) ? NULL : rule->needed;
    }
    for (size_t i = 0; i < COUNT(word_rules); i++) {
        if (strcmp(key, word_rules[i].key) == 0)
            return amio_is_among(text, word_rules[i].words) ? NULL : word_rules[i].needed;
    }
    if (amio_is_among(
            key, " on enabled hidden latch shield pushable immovable glides painted players_only "))
        return amio_is_among(text, " true false 0 1 ") ? NULL : "true or false";
    if (amio_is_among(key, " size position center heading trigger "))
        return is_array(text, 3) ? NULL : "a JSON array, such as [1, 0, 0]";
    if (amio_is_among(key, " nodes data angles outline vertices triangles vectordata dialogues "))
        return is_array(text, 0) ? NULL : "a JSON array";
    if (amio_is_among(key, " camera animations "))
        return starts_with(text, '{') ? NULL : "a JSON object";
    if (strcmp(key, "color") == 0) return amio_is_color_text(text) ? NULL : "a colour, as #rrggbb";
    if (strcmp(key, "flags") == 0) return starts_with_flag(text) ? NULL : "a gate or a mode";
    return NULL;
}

/* Whether anything could give the level a material, a sheet or a keymap for an object to name. */
static bool may_have(const amio_site *site, const char *section) {
    const json_t *root = site->draft->root;
    return !amio_is_whole_level(site) || json_object_get(root, "include") ||
           json_object_get(root, section);
}

static bool may_be_actor(const amio_site *site, const char *name) {
    amio_thing_class thing = amio_class_of_name(site, name);
    return thing == AMIO_ACTOR_THING || thing == AMIO_PROP_THING || thing == AMIO_SIGN_THING ||
           !amio_is_whole_level(site) || strncmp(name, "hero", 4) == 0;
}

static const char *misfit_of_name(const amio_site *site, const amio_map_property *property,
                                  const char *text) {
    const char *key = property->name;
    if (strcmp(key, "material") == 0 && !may_have(site, "materials")) return "a material's name";
    if (strcmp(key, "sheet") == 0 && property->type != AMIO_MAP_FILE && !may_have(site, "sheets"))
        return "a file, or a sheet's name";
    if (strcmp(key, "keymap") == 0 && !amio_is_among(text, " movement seat ") &&
        !may_have(site, "keymaps"))
        return "a keymap's name";
    if (strcmp(key, "follows") == 0 && !may_be_actor(site, text)) return "an actor's name";
    return NULL;
}

static const char *misfit_of_setting(const char *key, const char *text) {
    if (amio_is_among(key, " tuning camera ambience materials sheets sounds keymaps "))
        return starts_with(text, '{') ? NULL : "a JSON object";
    if (strcmp(key, "include") == 0 && !strstr(text, ".json") && !strstr(text, ".JSON"))
        return "a .json file";
    return NULL;
}

const char *amio_misfit_of(const amio_site *site, const amio_map_property *property,
                           const char *text, bool is_of_map) {
    if (is_of_map) return misfit_of_setting(property->name, text);
    const char *needed = misfit_of_form(property->name, text);
    return needed ? needed : misfit_of_name(site, property, text);
}
