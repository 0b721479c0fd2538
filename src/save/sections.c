#include "save/sections.h"

static const amb_schema *schema_of_section(uint32_t section) {
    return section < AMB_TABLE_COUNT ? &amb_table_schemas[section] : &amb_globals_schema;
}

const char *amb_section_name(uint32_t section) {
    return section == AMB_TUNING_SECTION ? "tuning" : schema_of_section(section)->name;
}

bool amb_section_field(uint32_t section, uint32_t index, amb_field *out) {
    if (section == AMB_TUNING_SECTION) {
        const amble_tuning_field *known = amble_tuning_field_at(index);
        if (known) *out = amb_tuning_field(known);
        return known;
    }
    const amb_schema *schema = schema_of_section(section);
    for (uint32_t i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].kind == AMB_FIELD_COUNTS || index--) continue;
        *out = schema->fields[i];
        return true;
    }
    return false;
}

uint32_t amb_section_field_count(uint32_t section) {
    uint32_t count = 0;
    for (amb_field field; amb_section_field(section, count, &field);) count++;
    return count;
}

amb_rows amb_section_rows(uint32_t section, const amb_globals *globals, const void *const *tables) {
    if (!globals) return (amb_rows){0};
    if (section == AMB_GLOBALS_SECTION) return (amb_rows){globals, sizeof *globals, 1, 1, false};
    if (section == AMB_TUNING_SECTION)
        return (amb_rows){&globals->tuning, sizeof globals->tuning, 1, 1, false};
    const amb_table *table = &globals->tables[section];
    return (amb_rows){tables[section], amb_table_schemas[section].record_size, table->used,
                      table->live, true};
}
