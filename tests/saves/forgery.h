/* Takes a sound save apart and puts it together again, with right checksums, whatever was changed.
 * It goes by docs/formats.md and shares no code with the library, so it tests that page too. */
#ifndef AMBLE_TESTS_FORGERY_H
#define AMBLE_TESTS_FORGERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FORGED_WHOLE, FORGED_REAL, FORGED_BYTE };
enum { FORGED_HEADER = 28, FORGED_STATES = 4, FORGED_TABLES = 32, FORGED_FIELDS = 96 };
enum { FORGED_SLOTS = 12 };

/* The states of two worlds. */
enum { FIRST_START, FIRST_NOW, SECOND_START, SECOND_NOW };

#define FORGED_NONE UINT32_MAX
#define FORGED_LIVE (UINT32_MAX - 1)

typedef struct forged_field {
    const char *name;
    uint32_t type, length;
    uint32_t *values; /* by state, slot and element */
} forged_field;

typedef struct forged_slots {
    uint32_t used, first_free;
    uint32_t generation[FORGED_SLOTS], next_free[FORGED_SLOTS];
} forged_slots;

typedef struct forged_table {
    const char *name;
    uint32_t field_count;
    forged_field fields[FORGED_FIELDS];
    forged_slots slots[FORGED_STATES];
} forged_table;

typedef struct forgery {
    const uint8_t *source; /* which it borrows */
    size_t defs_at, contents_at;
    uint32_t simulation_version;
    uint64_t build_hash;
    uint32_t state_count, table_count;
    forged_table tables[FORGED_TABLES];
    uint32_t *values;
} forgery;

forgery *forgery_open(const uint8_t *bytes, size_t size);
void forgery_close(forgery *forged);

/* Free the result. */
uint8_t *forgery_write(const forgery *forged, size_t *size);

/* Mends the size and the checksums of at least FORGED_HEADER bytes. */
void forgery_seal(uint8_t *bytes, size_t size);

/* These end the program if there is none of that name. */
forged_table *forged_table_named(forgery *forged, const char *name);
forged_field *forged_field_named(forged_table *table, const char *name);

/* Its elements. */
uint32_t *forged_values(const forged_field *field, uint32_t state, uint32_t slot);

uint32_t forged_real(float value);

#endif
