/* Names the first field in which two states differ, in the order of the hash. */
#include "world/fields.h"
#include "world/ids.h"

#include <amble/snapshot.h>

#include <stdio.h>
#include <string.h>

typedef struct comparison {
    char record[96]; /* what is being compared, such as "actors[2]" */
    const char *name;
    amble_error *where;
} comparison;

static amb_numeral spell_value(uint32_t word, amb_field_type type) {
    amb_numeral numeral;
    float real;
    memcpy(&real, &word, sizeof real);
    if (type == AMB_REAL) {
        snprintf(numeral.text, sizeof numeral.text, "%.16s (0x%08lx)", amb_decimal(real).text,
                 (unsigned long)word);
    } else {
        snprintf(numeral.text, sizeof numeral.text, "%lu", (unsigned long)word);
    }
    return numeral;
}

static bool field_differs(const comparison *c, const amb_field *field, const void *a,
                          const void *b) {
    for (uint32_t at = 0; at < amb_field_length(field); at++) {
        uint32_t first = amb_field_get(field, a, at), second = amb_field_get(field, b, at);
        if (first == second) continue;
        char place[sizeof c->where->field], element[16] = "";
        if (amb_field_length(field) > 1) snprintf(element, sizeof element, "[%u]", (unsigned)at);
        snprintf(place, sizeof place, "%.60s.%.40s%s", c->record, field->name, element);
        amb_set_error(c->where, AMBLE_ERR_DIVERGED, place, "is %s in one and %s in the other%s%s%s",
                      spell_value(first, field->type).text, spell_value(second, field->type).text,
                      *c->name ? ", of \"" : "", c->name, *c->name ? "\"" : "");
        return true;
    }
    return false;
}

static bool record_differs(const comparison *c, const amb_schema *schema, const void *a,
                           const void *b) {
    for (uint32_t i = 0; i < schema->field_count; i++) {
        if (field_differs(c, &schema->fields[i], a, b)) return true;
    }
    return false;
}

static bool tuning_differs(amble_error *where, const amble_tuning *a, const amble_tuning *b) {
    comparison c = {"tuning", "", where};
    const amble_tuning_field *known;
    for (uint32_t i = 0; (known = amble_tuning_field_at(i)) != NULL; i++) {
        amb_field field = amb_tuning_field(known);
        if (field_differs(&c, &field, a, b)) return true;
    }
    return false;
}

static bool table_differs(amble_error *where, const amble_world *a, const amble_world *b,
                          amb_table_id table) {
    static const amb_field slot = {.name = "slot", .bytes = sizeof(amb_slot), .type = AMB_WHOLE};
    const amb_schema *schema = &amb_table_schemas[table];
    uint32_t ours = amb_used(a, table), theirs = amb_used(b, table);
    for (uint32_t i = 0; i < ours && i < theirs; i++) {
        const void *first = amb_at(a, table, i), *second = amb_at(b, table, i);
        if (memcmp(first, second, schema->record_size) == 0) continue;
        comparison c = {.name = "", .where = where};
        snprintf(c.record, sizeof c.record, "%s[%lu]", schema->name, (unsigned long)i);
        if (table < AMB_THING_TABLES)
            c.name = amble_name_text(a->defs, ((const amb_thing *)first)->name);
        if (field_differs(&c, &slot, first, second) || record_differs(&c, schema, first, second))
            return true;
    }
    if (ours == theirs) return false;
    amb_set_error(where, AMBLE_ERR_DIVERGED, schema->name,
                  "has %lu slots in one and %lu in the other", (unsigned long)ours,
                  (unsigned long)theirs);
    return true;
}

amble_bool amble_world_differs(const amble_world *a, const amble_world *b, amble_error *where) {
    amble_error unread;
    if (!where) where = &unread;
    *where = (amble_error){0};
    if (!amb_check_given(where, "world", a) || !amb_check_given(where, "world", b)) return true;
    const amb_globals *first = amb_globals_of(a), *second = amb_globals_of(b);
    if (tuning_differs(where, &first->tuning, &second->tuning)) return true;
    /* Before the globals, whose counts of records would say less. */
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        if (table_differs(where, a, b, (amb_table_id)table)) return true;
    }
    return record_differs(&(comparison){"world", "", where}, &amb_globals_schema, first, second);
}
