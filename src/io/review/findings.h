/* A review under way, and how it tells what it finds. */
#ifndef AMIO_FINDINGS_H
#define AMIO_FINDINGS_H

#include "io/fail.h"
#include "io/level_data.h"

#include <amble/amble.h>

/* Each has a limit of its own, so that one fault in a generated crowd hides no other. */
typedef enum amio_fault {
    AMIO_NO_PLAYER,
    AMIO_IN_WALL,
    AMIO_OVER_NOTHING,
    AMIO_IN_HAZARD,
    AMIO_OVER_DOOR,
    AMIO_NEVER_MOVES,
    AMIO_HITS_WALL,
    AMIO_CRUSHES,
    AMIO_NEVER_RUNS,
    AMIO_UNUSED_SIGNAL,
    AMIO_BAD_PICTURE,
    AMIO_BAD_SOUND,
    AMIO_BAD_SHEET,
    AMIO_FAULT_COUNT
} amio_fault;

typedef struct amio_review {
    const amble_level *level;
    amble_world *world; /* the review's own, at the level's start */
    amio_list named;    /* amble_id, sorted: the things that cutscenes name */
    amio_list switched; /* the same, of those that they turn on or off */
    amble_reporter report;
    void *user;
    size_t counts[AMIO_FAULT_COUNT];
    bool out_of_memory;
} amio_review;

/* Where a finding points. */
typedef struct amio_site {
    const char *file, *field;
    uint32_t line;
} amio_site;

amio_site amio_site_of_thing(const amio_review *review, amble_id id);
amio_site amio_site_of_mention(const amio_mention *mention);

void amio_tell(amio_review *review, amio_fault fault, amio_site site, const char *format, ...)
    AMIO_PRINTF(4, 5);

/* Says how many findings of each kind were over the limit. */
void amio_tell_of_the_rest(const amio_review *review);

typedef struct amio_label {
    char text[128];
} amio_label;

/* What a finding calls another thing, such as `boxes[2] "wall"`. */
amio_label amio_label_of(const amio_review *review, amble_id id);

/* These note it if memory ran out, and then return false. */
bool amio_review_has(amio_review *review, const void *memory);
bool amio_review_made(amio_review *review, amble_status status);

/* Sets of things, as lists of amble_id that are sorted once they are full. */
void amio_sort_ids(amio_list *ids);
bool amio_has_id(const amio_list *ids, amble_id id);

#endif
