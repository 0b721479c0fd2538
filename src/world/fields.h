/* One description of every field of the state. Whatever reads the state as a whole goes by it. */
#ifndef AMB_WORLD_FIELDS_H
#define AMB_WORLD_FIELDS_H

#include "world/state.h"

typedef enum amb_field_type { AMB_WHOLE, AMB_REAL, AMB_BYTE } amb_field_type;

/* One or more values of a type, of which the first two are 32 bits wide. */
typedef struct amb_field {
    const char *name;
    uint16_t offset;
    uint16_t bytes;
    amb_field_type type;
} amb_field;

typedef struct amb_schema {
    const char *name;
    uint32_t record_size;
    uint32_t field_count;
    const amb_field *fields;
} amb_schema;

/* Leaves out the tuning, whose fields amble_tuning_field_at lists. */
extern const amb_schema amb_globals_schema;

/* Each leaves out the record's amb_slot. */
extern const amb_schema amb_table_schemas[AMB_TABLE_COUNT];

#endif
