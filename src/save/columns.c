#include "save/columns.h"

enum { RUN_UNCHANGED, RUN_REPEATED, RUN_LISTED, RUN_KIND_BITS = 2 };

static const void *row_at(const amb_rows *rows, uint32_t slot) {
    return (const char *)rows->records + (size_t)slot * rows->record_size;
}

amb_slot amb_slot_in(const amb_rows *rows, uint32_t slot) {
    amb_slot found = {1, AMB_LIVE};
    if (rows->has_slots) memcpy(&found, row_at(rows, slot), sizeof found);
    return found;
}

static bool is_row_live(const amb_rows *rows, uint32_t slot) {
    return slot < rows->used &&
           (rows->live == rows->used || amb_slot_in(rows, slot).next_free == AMB_LIVE);
}

/* The first live slot at or after `slot`, or `used`. */
static uint32_t live_row_from(const amb_rows *rows, uint32_t slot) {
    while (slot < rows->used && !is_row_live(rows, slot)) slot++;
    return slot;
}

static uint32_t cell_at(const amb_save_column *column, uint32_t slot) {
    return amb_field_get(column->field, row_at(&column->rows, slot), column->element);
}

static uint32_t base_cell_at(const amb_save_column *column, uint32_t slot) {
    return is_row_live(&column->base, slot)
               ? amb_field_get(column->field, row_at(&column->base, slot), column->element)
               : 0;
}

static void put_cell(amb_writer *writer, amb_field_type type, uint32_t value) {
    if (type == AMB_BYTE) amb_put_u8(writer, (uint8_t)value);
    if (type == AMB_REAL) amb_put_u32(writer, value);
    if (type == AMB_WHOLE) amb_put_varint(writer, value + 1U); /* so AMB_NONE takes one byte */
}

static uint32_t get_cell(amb_reader *reader, amb_field_type type) {
    if (type == AMB_BYTE) return amb_get_u8(reader);
    return type == AMB_REAL ? amb_get_u32(reader) : amb_get_varint32(reader) - 1U;
}

static uint32_t run_kind_at(const amb_save_column *column, uint32_t slot) {
    uint32_t value = cell_at(column, slot);
    if (value == base_cell_at(column, slot)) return RUN_UNCHANGED;
    uint32_t next = live_row_from(&column->rows, slot + 1);
    return next < column->rows.used && cell_at(column, next) == value ? RUN_REPEATED : RUN_LISTED;
}

static bool continues_run(const amb_save_column *column, uint32_t kind, uint32_t first,
                          uint32_t slot) {
    return kind == RUN_REPEATED ? cell_at(column, slot) == cell_at(column, first)
                                : run_kind_at(column, slot) == kind;
}

void amb_put_column(amb_writer *writer, const amb_save_column *column) {
    const amb_rows *rows = &column->rows;
    for (uint32_t first = live_row_from(rows, 0), end; first < rows->used; first = end) {
        uint32_t kind = run_kind_at(column, first), length = 1;
        for (end = live_row_from(rows, first + 1);
             end < rows->used && continues_run(column, kind, first, end);
             end = live_row_from(rows, end + 1))
            length++;
        amb_put_varint(writer, (uint64_t)length << RUN_KIND_BITS | kind);
        if (kind == RUN_REPEATED) put_cell(writer, column->field->type, cell_at(column, first));
        for (uint32_t slot = first; kind == RUN_LISTED && slot < end;
             slot = live_row_from(rows, slot + 1))
            put_cell(writer, column->field->type, cell_at(column, slot));
    }
}

typedef struct cell_run {
    uint32_t kind, length, value;
} cell_run;

/* Takes the next run from `left` values. False at their end, or if it is malformed. */
static bool get_run(amb_reader *reader, amb_field_type type, uint32_t *left, cell_run *run) {
    if (!*left) return false;
    uint32_t head = amb_get_varint32(reader);
    *run = (cell_run){head & ((1U << RUN_KIND_BITS) - 1), head >> RUN_KIND_BITS, 0};
    if (!run->length || run->length > *left || run->kind > RUN_LISTED) return amb_spoil(reader);
    if (run->kind == RUN_REPEATED) run->value = get_cell(reader, type);
    *left -= run->length;
    return true;
}

void amb_get_column(amb_reader *reader, const amb_save_column *column, void *records) {
    const amb_field *field = column->field;
    cell_run run;
    for (uint32_t left = column->rows.live, slot = 0; get_run(reader, field->type, &left, &run);) {
        for (; run.length; run.length--, slot++) {
            slot = live_row_from(&column->rows, slot);
            if (run.kind == RUN_UNCHANGED) run.value = base_cell_at(column, slot);
            if (run.kind == RUN_LISTED) run.value = get_cell(reader, field->type);
            amb_field_set(field, (char *)records + (size_t)slot * column->rows.record_size,
                          column->element, run.value);
        }
    }
}

void amb_skip_column(amb_reader *reader, amb_field_type type, uint32_t live) {
    cell_run run;
    while (get_run(reader, type, &live, &run)) {
        for (; run.kind == RUN_LISTED && run.length; run.length--) get_cell(reader, type);
    }
}
