/* Whether a state that came from outside is one that commands and steps could go on from. Each
 * rule here is something that they take for granted. */
#ifndef AMB_SAVE_CHECK_CHECK_H
#define AMB_SAVE_CHECK_CHECK_H

#include "world/ids.h"

/* The world's free lists must be sound, and its directory built. On failure `error` has the field
 * and what is wrong with it. */
bool amb_check_world(const amble_world *world, amble_error *error);

typedef struct amb_audit {
    const amble_world *world;
    amble_error *error;
    amb_table_id table; /* and the slot of the record that is being checked */
    uint32_t slot;
} amb_audit;

/* Returns `holds`, and unless it does, blames that field of the record. */
bool amb_demand(const amb_audit *audit, bool holds, const char *field, const char *complaint);

/* In this order, since each leans on those before it. */
bool amb_check_values(amb_audit *audit);  /* values.c: each field by its kind */
bool amb_check_chains(amb_audit *audit);  /* chains.c: linked lists, and what has one owner */
bool amb_check_records(amb_audit *audit); /* records.c: the fields of a record against others */

#endif
