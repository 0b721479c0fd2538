/* A row of the report sets figures from some trials beside their targets. */
#ifndef BENCH_ROWS_H
#define BENCH_ROWS_H

#include "trials.h"

enum { ROW_COUNT = 10 };

const char *row_name(int row);
trial_set row_trials(int row);

/* Prints the wanted rows, whose trials must have run. Returns false if one misses a target that is
 * not a time. */
bool rows_print(const bool wanted[ROW_COUNT], const trial_results *results);

#endif
