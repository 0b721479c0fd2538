#include "io/words.h"

#include <float.h>
#include <string.h>

/* The length of the space at `text`, or 0. Text pasted from a web page has no-break spaces. */
static size_t space_length(const char *text) {
    if (text[0] == ' ' || text[0] == '\t') return 1;
    return text[0] == '\xC2' && text[1] == '\xA0' ? 2 : 0;
}

char *amio_next_word(char **line) {
    char *word = *line;
    while (space_length(word)) word += space_length(word);
    if (*word == '\0' || *word == '#') return NULL;

    char *end = *word == '"' ? strchr(word + 1, '"') : NULL;
    if (end) {
        word++;
        *line = end + 1;
    } else {
        end = word;
        while (*end && *end != '#' && !space_length(end)) end++;
        *line = end + space_length(end);
    }
    *end = '\0';
    return word;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool amio_parse_whole(const char *word, uint32_t *out) {
    uint64_t value = 0;
    if (!*word) return false;
    for (; *word; word++) {
        if (!is_digit(*word)) return false;
        value = value * 10 + (uint64_t)(*word - '0');
        if (value > UINT32_MAX) return false;
    }
    *out = (uint32_t)value;
    return true;
}

/* Skips a sign, and says whether it was a minus. */
static bool skip_sign(const char **text) {
    char sign = **text;
    if (sign == '-' || sign == '+') (*text)++;
    return sign == '-';
}

/* Reads digits with at most one point among them, as `*digits` times ten to the `*power`. */
static bool read_digits(const char **text, double *digits, int64_t *power) {
    bool any = false, after_point = false;
    for (; is_digit(**text) || (**text == '.' && !after_point); (*text)++) {
        if (**text == '.') {
            after_point = true;
            continue;
        }
        any = true;
        if (*digits < 1e14) { /* a double holds this many exactly, and a float needs fewer */
            *digits = *digits * 10 + (**text - '0');
            *power -= after_point;
        } else {
            *power += !after_point;
        }
    }
    return any;
}

/* Not strtod, which would want a comma in some of the host's locales. */
bool amio_parse_float(const char *word, float *out) {
    bool negative = skip_sign(&word);
    double value = 0;
    int64_t power = 0;
    if (!read_digits(&word, &value, &power)) return false;
    if (*word == 'e' || *word == 'E') {
        word++;
        bool down = skip_sign(&word);
        uint32_t exponent;
        if (!amio_parse_whole(word, &exponent)) return false;
        power += down ? -(int64_t)exponent : exponent;
    } else if (*word) {
        return false;
    }
    double scale = 1;
    for (int64_t i = power < 0 ? -power : power; i > 0 && scale < 1e100; i--) scale *= 10;
    value = power < 0 ? value / scale : value * scale;
    if (value > FLT_MAX) return false;
    *out = value < FLT_MIN ? 0 : (float)(negative ? -value : value);
    return true;
}
