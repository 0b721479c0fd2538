#include "save/check/check.h"

#include "world/fields.h"

#include <stdio.h>

bool amb_demand(const amb_audit *audit, bool holds, const char *field, const char *complaint) {
    if (holds) return true;
    char place[sizeof audit->error->field];
    snprintf(place, sizeof place, "%s[%lu]%s%.64s", amb_table_schemas[audit->table].name,
             (unsigned long)audit->slot, *field ? "." : "", field);
    return amb_fail(audit->error, AMBLE_ERR_FORMAT, place, "%s", complaint);
}

bool amb_check_world(const amble_world *world, amble_error *error) {
    amb_audit audit = {.world = world, .error = error};
    return amb_check_values(&audit) && amb_check_chains(&audit) && amb_check_records(&audit);
}
