/* One value of one field in all live records of a table, as runs. Most records are alike in most
 * fields, and most are as they were at the start, so runs are long. */
#ifndef AMB_SAVE_COLUMNS_H
#define AMB_SAVE_COLUMNS_H

#include "base/bytes.h"
#include "world/fields.h"

/* Records, which need no alignment. */
typedef struct amb_rows {
    const void *records;
    uint32_t record_size;
    uint32_t used, live;
    bool has_slots; /* else all are live */
} amb_rows;

/* Where a slot is not live in `base`, which may be empty, its values there count as 0. */
typedef struct amb_save_column {
    const amb_field *field;
    uint32_t element;
    amb_rows rows, base;
} amb_save_column;

void amb_put_column(amb_writer *writer, const amb_save_column *column);

/* Fills in `records`, which are those of the column's rows. */
void amb_get_column(amb_reader *reader, const amb_save_column *column, void *records);

void amb_skip_column(amb_reader *reader, amb_field_type type, uint32_t live);

/* Of a record, whether or not it is live. */
amb_slot amb_slot_in(const amb_rows *rows, uint32_t slot);

#endif
