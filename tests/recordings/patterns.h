/* Commands in which every word is different, so that one that is lost or moved shows. */
#ifndef AMBLE_TESTS_PATTERNS_H
#define AMBLE_TESTS_PATTERNS_H

#include "samples.h"

/* Whether this version has that kind of command, by what amble_world_apply says. */
bool is_command_kind(const samples *in, uint32_t kind);

/* The kind's sample with the size that it needs. */
amble_command trimmed_sample(uint32_t kind);

/* Keeps the kind and the sizes, and fills in all else. */
amble_command patterned(amble_command model);

#endif
