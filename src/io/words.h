/* The words and numbers of a line of text, read the same in every locale. */
#ifndef AMIO_WORDS_H
#define AMIO_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* Cuts the next word off `*line`, in place; null at the line's end or its comment, which starts
 * with '#'. Between double quotes, a word may hold spaces and '#'. A quote that is never closed
 * stays at the start of its word. */
char *amio_next_word(char **line);

/* Digits only, up to UINT32_MAX. */
bool amio_parse_whole(const char *word, uint32_t *out);

/* A decimal number such as -1, .5 or 2.5e-3, which a float can hold. */
bool amio_parse_float(const char *word, float *out);

/* The same, to 15 digits. */
bool amio_parse_double(const char *word, double *out);

/* Reads such a number at `*text`, whatever follows it, and moves `*text` past it. */
bool amio_scan_double(const char **text, double *out);

/* A number for a message, which lasts as the expression does: "%s", amio_decimal(x).text. */
typedef struct amio_numeral {
    char text[48];
} amio_numeral;

/* To 7 digits, which is what a float has, as by "%.7g". */
amio_numeral amio_decimal(double value);

/* As by "%.*g" and "%.*f". */
amio_numeral amio_significant(double value, int digits);
amio_numeral amio_fixed(double value, int decimals);

#endif
