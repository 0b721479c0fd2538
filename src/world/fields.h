/* One description of every field of the state. Whatever reads the state as a whole goes by it. */
#ifndef AMB_WORLD_FIELDS_H
#define AMB_WORLD_FIELDS_H

#include "world/defs.h"
#include "world/state.h"

#include <string.h>

/* Saves hold these numbers. */
typedef enum amb_field_type { AMB_WHOLE, AMB_REAL, AMB_BYTE } amb_field_type;

/* What a field's values mean, and so which are sound. */
typedef enum amb_field_kind {
    AMB_FIELD_NUMBER, /* up to `most`; a real from `min` to `max` */
    AMB_FIELD_BITS,   /* of those in `most` */
    AMB_FIELD_SIGN,   /* -1, 0 or 1 */
    AMB_FIELD_DEF,    /* of the amb_def_kind `of` */
    AMB_FIELD_STATE,  /* a built-in sprite state, or a name */
    AMB_FIELD_SLOT,   /* in the table `of` */
    AMB_FIELD_ID,     /* an amb_reference, which may be null or stale */
    AMB_FIELD_COUNTS  /* follows from the tables' slots */
} amb_field_kind;

/* One or more values of a type, of which the first two are 32 bits wide. */
typedef struct amb_field {
    const char *name;
    uint16_t offset;
    uint16_t bytes;
    amb_field_type type;
    amb_field_kind kind;
    uint8_t of;
    bool optional;    /* a def may be 0, and a slot AMB_NONE */
    bool may_be_free; /* the slot's record may have been removed since */
    uint32_t most;
    float min, max;
    float absent; /* a number's value in a save that lacks it */
} amb_field;

static inline uint32_t amb_field_width(const amb_field *field) {
    return field->type == AMB_BYTE ? 1 : sizeof(uint32_t);
}

static inline uint32_t amb_field_length(const amb_field *field) {
    return field->bytes / amb_field_width(field);
}

/* The bits of one of its values. `record` needs no alignment. */
static inline uint32_t amb_field_get(const amb_field *field, const void *record, uint32_t element) {
    const uint8_t *bytes = (const uint8_t *)record + field->offset;
    if (field->type == AMB_BYTE) return bytes[element];
    uint32_t word;
    memcpy(&word, bytes + element * sizeof word, sizeof word);
    return word;
}

static inline void amb_field_set(const amb_field *field, void *record, uint32_t element,
                                 uint32_t value) {
    uint8_t *bytes = (uint8_t *)record + field->offset;
    if (field->type == AMB_BYTE) {
        bytes[element] = (uint8_t)value;
    } else {
        memcpy(bytes + element * sizeof value, &value, sizeof value);
    }
}

/* As a field of an amble_tuning. */
amb_field amb_tuning_field(const amble_tuning_field *known);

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
