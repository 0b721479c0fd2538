/* Reads a save's tables by their names and those of their fields. What this version does not know
 * is passed over, and what the save lacks takes its default. */
#include "save/read.h"
#include "save/sections.h"

#include <stdio.h>

enum { MOST_FIELDS = 256, MOST_SECTIONS = 256 };

typedef struct listed_field {
    amb_field_type type;
    uint32_t length;
    amb_field known; /* its name is null if none has that name and type */
} listed_field;

typedef struct listed_section {
    const char *name;
    uint32_t known; /* AMB_SECTION_COUNT if none has that name */
    listed_field *fields;
    uint32_t field_count;
} listed_section;

typedef struct state_reader {
    amb_parsed_save *save;
    amb_reader *bytes;
    listed_section *sections;
    uint32_t section_count;
    amble_error *error;
} state_reader;

static void list_field(amb_reader *bytes, listed_section *section, uint32_t index) {
    const char *name = amb_get_string(bytes);
    uint32_t form = amb_get_varint32(bytes);
    if (!(form >> 2) || (form & 3) > AMB_BYTE) amb_spoil(bytes);
    if (bytes->failed) return;
    listed_field *listed = &section->fields[index];
    listed->type = (amb_field_type)(form & 3);
    listed->length = form >> 2;
    if (section->known == AMB_SECTION_COUNT) return;
    amb_field field;
    for (uint32_t i = 0; amb_section_field(section->known, i, &field); i++) {
        if (field.type == listed->type && strcmp(field.name, name) == 0) listed->known = field;
    }
    for (uint32_t i = 0; listed->known.name && i < index; i++) {
        if (section->fields[i].known.name == listed->known.name) amb_spoil(bytes);
    }
}

static bool list_section(const state_reader *reader, uint32_t index) {
    listed_section *section = &reader->sections[index];
    section->name = amb_get_string(reader->bytes);
    section->field_count = amb_get_count(reader->bytes);
    if (section->field_count > MOST_FIELDS) amb_spoil(reader->bytes);
    if (reader->bytes->failed) return true;
    while (section->known < AMB_SECTION_COUNT &&
           strcmp(amb_section_name(section->known), section->name) != 0)
        section->known++;
    for (uint32_t i = 0; i < index; i++) {
        if (strcmp(reader->sections[i].name, section->name) == 0) amb_spoil(reader->bytes);
    }
    section->fields = amb_keep_with_save(reader->save, section->field_count,
                                         sizeof *section->fields, reader->error);
    for (uint32_t i = 0; section->fields && i < section->field_count; i++)
        list_field(reader->bytes, section, i);
    return section->fields;
}

static bool read_contents(state_reader *reader) {
    uint32_t count = amb_get_count(reader->bytes);
    if (count > MOST_SECTIONS) return amb_fail_damaged(reader->error, "contents", "are too many");
    reader->section_count = count;
    reader->sections =
        amb_keep_with_save(reader->save, count, sizeof *reader->sections, reader->error);
    if (!reader->sections) return false;
    for (uint32_t i = 0; i < count && !reader->bytes->failed; i++) {
        if (!list_section(reader, i)) return false;
    }
    return !reader->bytes->failed ||
           amb_fail_damaged(reader->error, "contents", "the list of its tables is malformed");
}

static void give_defaults(const amb_schema *schema, void *record) {
    for (const amb_field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        uint32_t value = AMB_NONE;
        if (field->type == AMB_REAL) {
            memcpy(&value, &field->absent, sizeof value);
        } else if (field->kind != AMB_FIELD_SLOT) {
            value = (uint32_t)field->absent;
        }
        for (uint32_t i = 0; value && i < amb_field_length(field); i++)
            amb_field_set(field, record, i, value);
    }
}

/* Every slot that is not live must be on the list, once. */
static bool is_free_list_sound(const amb_pool *pool) {
    uint32_t slot = pool->table->first_free;
    for (uint32_t left = pool->table->used - pool->table->live; left; left--) {
        if (slot >= pool->table->used) return false;
        slot = ((const amb_slot *)amb_pool_at(pool, slot))->next_free;
    }
    return slot == AMB_NONE;
}

/* `pool` has its count of used slots. Without a schema it has no records, and is only counted. */
static void read_slots(amb_reader *bytes, const amb_pool *pool, const amb_schema *schema) {
    amb_table *table = pool->table;
    if (table->used) table->first_free = amb_get_varint32(bytes) - 1U;
    for (uint32_t i = 0; i < table->used && !bytes->failed; i++) {
        uint32_t head = amb_get_varint32(bytes);
        amb_slot slot = {head >> 1, head & 1 ? amb_get_varint32(bytes) - 1U : AMB_LIVE};
        if (!slot.generation || slot.generation >> AMB_GENERATION_BITS ||
            (head & 1 && amb_is_live(&slot)))
            amb_spoil(bytes);
        table->live += amb_is_live(&slot);
        if (!schema) continue;
        memcpy(amb_pool_at(pool, i), &slot, sizeof slot);
        if (amb_is_live(&slot)) give_defaults(schema, amb_pool_at(pool, i));
    }
    if (schema && !bytes->failed && !is_free_list_sound(pool)) amb_spoil(bytes);
}

/* No C code may so much as read a bool that is neither. */
static void check_bools(amb_reader *bytes, const amb_save_column *column) {
    const amb_field *field = column->field;
    if (field->type != AMB_BYTE || field->kind != AMB_FIELD_NUMBER || field->most != 1) return;
    for (uint32_t slot = 0; slot < column->rows.used; slot++) {
        const char *record =
            (const char *)column->rows.records + (size_t)slot * column->rows.record_size;
        if (amb_field_get(field, record, column->element) > 1) amb_spoil(bytes);
    }
}

static bool read_columns(const state_reader *reader, const listed_section *section,
                         amb_save_column column, void *records) {
    amb_reader *bytes = reader->bytes;
    for (uint32_t i = 0; column.rows.live && i < section->field_count; i++) {
        const listed_field *listed = &section->fields[i];
        column.field = &listed->known;
        uint32_t kept = listed->known.name ? amb_field_length(column.field) : 0;
        for (column.element = 0; column.element < listed->length && !bytes->failed;
             column.element++) {
            if (column.element < kept) {
                amb_get_column(bytes, &column, records);
                check_bools(bytes, &column);
            } else {
                amb_skip_column(bytes, listed->type, column.rows.live);
            }
        }
        if (!bytes->failed) continue;
        char place[sizeof reader->error->field];
        snprintf(place, sizeof place, "%.40s.%.60s", section->name,
                 kept ? listed->known.name : "?");
        return amb_fail_damaged(reader->error, place, "its values are malformed");
    }
    return true;
}

static bool make_records(const state_reader *reader, const amb_schema *schema, amb_pool *pool) {
    uint64_t size = (uint64_t)pool->table->used * schema->record_size;
    if (size > reader->save->allowance) {
        return amb_fail(reader->error, AMBLE_ERR_MEMORY, schema->name,
                        "the save has %lu, which take more memory than growth_limit allows",
                        (unsigned long)pool->table->used);
    }
    reader->save->allowance -= size;
    pool->record_size = schema->record_size;
    pool->records = amb_keep_with_save(reader->save, size, 1, reader->error);
    return pool->records;
}

static bool read_section(const state_reader *reader, const listed_section *section,
                         amb_saved_state *state, const amb_saved_state *base) {
    uint32_t known = section->known;
    const amb_schema *schema = known < AMB_TABLE_COUNT ? &amb_table_schemas[known] : NULL;
    amb_table table = {amb_get_count(reader->bytes), 0, AMB_NONE};
    amb_pool pool = {.table = &table};
    if (table.used > AMB_SLOT_LIMIT) amb_spoil(reader->bytes);
    if (schema && table.used && !reader->bytes->failed && !make_records(reader, schema, &pool))
        return false;
    read_slots(reader->bytes, &pool, schema);
    if (reader->bytes->failed || (!schema && known < AMB_SECTION_COUNT && table.live != 1))
        return amb_fail_damaged(reader->error, section->name, "its slots are malformed");

    amb_save_column column = {.rows.live = table.live};
    if (schema) state->globals.tables[known] = table;
    if (pool.records) state->tables[known] = pool.records;
    if (known == AMB_GLOBALS_SECTION) pool.records = &state->globals;
    if (known == AMB_TUNING_SECTION) pool.records = &state->globals.tuning;
    if (known < AMB_SECTION_COUNT) {
        column.rows = amb_section_rows(known, &state->globals, state->tables);
        if (base) column.base = amb_section_rows(known, &base->globals, base->tables);
    }
    return read_columns(reader, section, column, pool.records);
}

static bool read_state(const state_reader *reader, amb_saved_state *state,
                       const amb_saved_state *base) {
    static const uint64_t no_records = 0;
    give_defaults(&amb_globals_schema, &state->globals);
    amble_tuning_defaults(&state->globals.tuning, sizeof state->globals.tuning);
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        state->globals.tables[table].first_free = AMB_NONE;
        state->tables[table] = &no_records;
    }
    for (uint32_t i = 0; i < reader->section_count; i++) {
        if (!read_section(reader, &reader->sections[i], state, base)) return false;
    }
    return true;
}

bool amb_read_states(amb_parsed_save *save, amb_reader *reader, amble_error *error) {
    state_reader states = {.save = save, .bytes = reader, .error = error};
    if (!read_contents(&states)) return false;
    for (uint32_t i = 0; i < save->game.world_count; i++) {
        amb_saved_world *world = &save->worlds[i];
        if (read_state(&states, &world->opening, NULL) &&
            read_state(&states, &world->now, &world->opening))
            continue;
        snprintf(error->file, sizeof error->file, "%s", world->id);
        return false;
    }
    return true;
}
