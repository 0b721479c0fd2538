/* A level's still pieces as seen from straight above: a grid of heights. */
#ifndef APP_RENDER_SURVEY_H
#define APP_RENDER_SURVEY_H

#include "pieces.h"

#define SURVEY_CELL 0.25f
#define SURVEY_NOTHING (-1e9f)

typedef struct survey {
    float x, z; /* of the grid's corner */
    int columns, rows;
    float *land;  /* without what hangs over water, such as a bridge */
    float *water; /* its surface */
} survey;

/* Fails for want of memory. Close it either way. */
bool survey_take(survey *s, const pieces *p);
void survey_close(survey *s);

/* A number that changes when a survey would. */
uint64_t survey_signature(const pieces *p);

static inline size_t survey_cells(const survey *s) {
    return (size_t)s->columns * (size_t)s->rows;
}

#endif
