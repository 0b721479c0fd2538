/* Checks each field by itself, as world/fields.c describes it. */
#include "save/check/check.h"
#include "world/commands/commands.h"
#include "world/fields.h"

#include <stdio.h>

static bool is_sound_slot(const amble_world *world, const amb_field *field, uint32_t slot) {
    if (slot == AMB_NONE) return field->optional;
    return slot < amb_used(world, field->of) &&
           (field->may_be_free || amb_is_live(amb_at(world, field->of, slot)));
}

/* What is wrong with a value, or null. */
static const char *fault_of(const amble_world *world, const amb_field *field, uint32_t value) {
    float real;
    memcpy(&real, &value, sizeof real);
    switch (field->kind) {
    case AMB_FIELD_NUMBER:
        if (field->type != AMB_REAL) return value <= field->most ? NULL : "is too large";
        if (!amb_finite(real)) return "is not a finite number";
        return real >= field->min && real <= field->max ? NULL : "is out of range";
    case AMB_FIELD_BITS:
        return value & ~field->most ? "has an unknown bit" : NULL;
    case AMB_FIELD_SIGN:
        return value <= 1 || value == UINT8_MAX ? NULL : "is out of range";
    case AMB_FIELD_DEF:
        return (!value && field->optional) || amb_def_content(world->defs, value, field->of)
                   ? NULL
                   : "is no definition of the right kind";
    case AMB_FIELD_STATE:
        return !value || *amble_state_name(world->defs, value) ? NULL : "is no sprite state";
    case AMB_FIELD_SLOT:
        return is_sound_slot(world, field, value) ? NULL : "is of a record that does not exist";
    default:
        return NULL;
    }
}

static const char *fault_in(const amble_world *world, const amb_field *field, const void *record) {
    const char *fault = NULL;
    for (uint32_t i = 0, length = amb_field_length(field); i < length && !fault; i++)
        fault = fault_of(world, field, amb_field_get(field, record, i));
    return fault;
}

static bool check_lone_field(const amb_audit *audit, const char *name, const amb_field *field,
                             const void *record) {
    const char *fault = fault_in(audit->world, field, record);
    if (!fault) return true;
    char place[sizeof audit->error->field];
    snprintf(place, sizeof place, "%s.%s", name, field->name);
    return amb_fail(audit->error, AMBLE_ERR_FORMAT, place, "%s", fault);
}

static bool check_globals(const amb_audit *audit) {
    const amb_globals *globals = amb_globals_of(audit->world);
    const amble_tuning *tuning = &globals->tuning;
    for (uint32_t i = 0; i < amb_globals_schema.field_count; i++) {
        if (!check_lone_field(audit, "world", &amb_globals_schema.fields[i], globals)) return false;
    }
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        amb_field field = amb_tuning_field(amble_tuning_field_at(i));
        if (!check_lone_field(audit, "tuning", &field, tuning)) return false;
    }
    return amb_check_build(audit->error, tuning->radius, tuning->height, tuning->step_height,
                           tuning->slope_limit);
}

bool amb_check_values(amb_audit *audit) {
    if (!check_globals(audit)) return false;
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        const amb_schema *schema = &amb_table_schemas[table];
        const void *record;
        audit->table = (amb_table_id)table;
        AMB_EACH(record, slot, audit->world, audit->table) {
            audit->slot = slot;
            for (uint32_t i = 0; i < schema->field_count; i++) {
                const char *fault = fault_in(audit->world, &schema->fields[i], record);
                if (fault) return amb_demand(audit, false, schema->fields[i].name, fault);
            }
        }
    }
    return true;
}
