/* Finding what a misspelt word was meant to be. */
#ifndef AMIO_SPELLING_H
#define AMIO_SPELLING_H

#include <amble/base.h>

#include <stdbool.h>

/* Whether two words are equal but for the case of ASCII letters. */
bool amio_same_word(const char *a, const char *b);

/* Set `word`, zero the rest, and offer the candidates one by one. */
typedef struct amio_guess {
    const char *word;
    const char *best; /* null until something was near enough */
    unsigned distance;
} amio_guess;

/* Null is ignored. Of two that are as near, the first wins. */
void amio_guess_offer(amio_guess *guess, const char *candidate);

/* Whether a word that is free to be anything is more likely a slip than meant. Slips seldom hit the
 * first letter, so "talk" is not taken for "walk". */
bool amio_guess_is_slip(const amio_guess *guess);

typedef struct amio_hint {
    char text[160];
} amio_hint;

/* The end of a message: `; did you mean "best"?`, or `otherwise` if nothing was near. */
amio_hint amio_guess_hint(const amio_guess *guess, const char *otherwise);

#endif
