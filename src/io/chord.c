#include "io/chord.h"

#include "io/spelling.h"

#include <stdio.h>
#include <string.h>

bool amio_parse_key(const char *name, amble_key *out, amio_complaint *complaint) {
    *out = amble_key_from_name(name);
    if (*out != AMBLE_KEY_NONE) return true;
    amio_guess guess = {.word = name};
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        amio_guess_offer(&guess, amble_key_name(key));
    }
    const char *examples = "; keys are named like Left, Space, A, F1 and LeftShift";
    snprintf(complaint->text, sizeof complaint->text, "unknown key \"%.60s\"%s", name,
             amio_guess_hint(&guess, examples).text);
    return false;
}

static uint32_t modifier_named(const char *name) {
    if (amio_same_word(name, "Ctrl")) return AMBLE_WITH_CTRL;
    if (amio_same_word(name, "Shift")) return AMBLE_WITH_SHIFT;
    if (amio_same_word(name, "Alt")) return AMBLE_WITH_ALT;
    return amio_same_word(name, "Meta") ? AMBLE_WITH_META : 0;
}

bool amio_parse_chord(const char *name, amble_binding *out, amio_complaint *complaint) {
    /* A key's own name may end in a plus. */
    for (const char *plus; (plus = strchr(name, '+')) != NULL && plus[1]; name = plus + 1) {
        char word[61];
        snprintf(word, sizeof word, "%.*s", (int)(plus - name), name);
        out->flags |= modifier_named(word);
        if (modifier_named(word)) continue;
        snprintf(complaint->text, sizeof complaint->text,
                 "\"%s\" is no modifier; a chord has Ctrl, Shift, Alt or Meta before its key",
                 word);
        return false;
    }
    return amio_parse_key(name, &out->key, complaint);
}
