#include "io/words.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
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

/* Reads an exponent such as "e-3", if one is there. */
static int64_t read_exponent(const char **text) {
    if (**text != 'e' && **text != 'E') return 0;
    const char *at = *text + 1;
    bool down = skip_sign(&at);
    if (!is_digit(*at)) return 0;
    int64_t exponent = 0;
    for (; is_digit(*at); at++) {
        if (exponent < INT32_MAX) exponent = exponent * 10 + (*at - '0');
    }
    *text = at;
    return down ? -exponent : exponent;
}

/* Not strtod, which would want a comma in some of the host's locales. */
bool amio_scan_double(const char **text, double *out) {
    const char *at = *text;
    bool negative = skip_sign(&at);
    double value = 0, scale = 1;
    int64_t power = 0;
    if (!read_digits(&at, &value, &power)) return false;
    power += read_exponent(&at);
    for (int64_t i = power < 0 ? -power : power; i > 0 && scale <= DBL_MAX; i--) scale *= 10;
    if (value != 0) value = power < 0 ? value / scale : value * scale;
    if (value > DBL_MAX) return false;
    *out = negative ? 0 - value : value;
    *text = at;
    return true;
}

bool amio_parse_double(const char *word, double *out) {
    double value;
    if (!amio_scan_double(&word, &value) || *word) return false;
    *out = value;
    return true;
}

bool amio_parse_float(const char *word, float *out) {
    double value;
    if (!amio_parse_double(word, &value) || fabs(value) > FLT_MAX) return false;
    *out = fabs(value) < FLT_MIN ? 0 : (float)value;
    return true;
}

/* Replaces the locale's decimal mark, which may be several bytes long. */
static amio_numeral with_point(amio_numeral number) {
    char *digits = number.text + (number.text[0] == '-');
    char *mark = digits + strspn(digits, "0123456789");
    if (mark == digits || *mark == '\0' || *mark == 'e') return number;
    const char *decimals = mark + strcspn(mark, "0123456789");
    memmove(mark + 1, decimals, strlen(decimals) + 1);
    *mark = '.';
    return number;
}

amio_numeral amio_significant(double value, int digits) {
    amio_numeral number;
    snprintf(number.text, sizeof number.text, "%.*g", digits, value);
    return with_point(number);
}

amio_numeral amio_decimal(double value) {
    return amio_significant(value, 7);
}

amio_numeral amio_fixed(double value, int decimals) {
    if (fabs(value) >= 1e20) return amio_decimal(value);
    amio_numeral number;
    snprintf(number.text, sizeof number.text, "%.*f", decimals, value);
    return with_point(number);
}
