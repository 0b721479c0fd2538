#include "io/builder.h"

#include "io/path.h"

#include <amble/command.h>
#include <amble/defs.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One typo in a generated crowd would otherwise give a warning for each actor. */
enum { WARNING_LIMIT = 50 };

bool amio_builder_has(amio_builder *builder, const void *memory) {
    if (!memory && !amio_failed(builder)) amio_fail_memory(&builder->error, builder->path);
    return memory != NULL;
}

void *amio_builder_allocate(amio_builder *builder, size_t count, size_t size) {
    void *memory = calloc(count, size);
    amio_builder_has(builder, memory);
    return memory;
}

static void record(void *user, const amble_command *command) {
    amio_builder *builder = user;
    void *copy = amio_list_add(&builder->level->commands, 1, command->size);
    if (amio_builder_has(builder, copy)) memcpy(copy, command, command->size);
}

static amble_status start_world(amio_builder *builder, amble_defs *shared) {
    amble_level *level = builder->level;
    level->defs = shared;
    level->owns_defs = !shared;
    amble_status status = shared ? AMBLE_OK : amble_defs_create(NULL, &level->defs);
    if (status != AMBLE_OK) return status;

    amble_world_config config;
    amble_world_defaults(&config, sizeof config);
    config.defs = builder->defs = level->defs;
    status = amble_world_create(&config, &builder->world);
    return status == AMBLE_OK ? amble_world_observe(builder->world, record, builder) : status;
}

void amio_builder_start(amio_builder *builder, const char *path, const amble_level_config *config) {
    *builder = (amio_builder){.path = path};
    amble_level_config own;
    amble_level_defaults(&own, sizeof own);
    if (config && (config->size < sizeof config->size || config->size > sizeof own)) {
        amio_fail(&builder->error, config->size > sizeof own ? AMBLE_ERR_VERSION : AMBLE_ERR_VALUE,
                  path, 0, "the config's size is wrong; fill it in with amble_level_defaults");
        return;
    }
    if (config) memcpy(&own, config, config->size);
    builder->seat_keymap = own.seat_keymap;

    builder->level = calloc(1, sizeof *builder->level);
    if (!builder->level || start_world(builder, own.defs) != AMBLE_OK) {
        amio_fail_memory(&builder->error, path);
        return;
    }
    amio_builder_set_id(builder, amio_file_name(path));
}

static amble_error *add_warning(amio_builder *builder) {
    amble_error *warning = amio_list_add(&builder->level->warnings, sizeof *warning, 1);
    return amio_builder_has(builder, warning) ? warning : NULL;
}

AMIO_PRINTF(3, 0)
static void keep_warning(amio_builder *builder, const char *field, const char *format,
                         va_list arguments) {
    amble_error *warning = add_warning(builder);
    if (!warning) return;
    amio_fail_v(warning, AMBLE_OK, builder->path, 0, format, arguments);
    snprintf(warning->field, sizeof warning->field, "%s", field);
}

void amio_builder_warn(amio_builder *builder, const char *field, const char *format, ...) {
    if (builder->level->warnings.count >= WARNING_LIMIT) {
        builder->warnings_left_out++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    keep_warning(builder, field, format, arguments);
    va_end(arguments);
}

void amio_builder_insist(amio_builder *builder, const char *field, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    keep_warning(builder, field, format, arguments);
    va_end(arguments);
}

amble_status amio_builder_finish(amio_builder *builder, amble_level **out, amble_error *error) {
    amble_world_destroy(builder->world);
    if (builder->warnings_left_out) {
        amio_fail(add_warning(builder), AMBLE_OK, builder->path, 0,
                  "%zu more warnings are left out", builder->warnings_left_out);
    }
    if (error) *error = builder->error;
    if (amio_failed(builder)) {
        amble_level_destroy(builder->level);
        return builder->error.status;
    }
    amio_list *looks = &builder->level->looks;
    if (looks->count) qsort(looks->items, looks->count, sizeof(amio_look), amio_compare_looks);
    *out = builder->level;
    return AMBLE_OK;
}

void amio_builder_set_id(amio_builder *builder, const char *id) {
    size_t size = strlen(id) + 1;
    free(builder->level->id);
    builder->level->id = malloc(size);
    if (amio_builder_has(builder, builder->level->id)) memcpy(builder->level->id, id, size);
}

void amio_builder_add_look(amio_builder *builder, amble_id id, amio_color color) {
    amio_look *look = amio_list_add(&builder->level->looks, sizeof *look, 1);
    if (amio_builder_has(builder, look)) *look = (amio_look){id, color};
}

amble_status amio_builder_add_seat(amio_builder *builder, amble_id actor, uint32_t number) {
    amble_seat_config seat;
    amble_seat_defaults(&seat, sizeof seat);
    seat.number = number;
    seat.actor = actor;
    seat.keymap = builder->seat_keymap;
    return amble_seat_add(builder->world, &seat, NULL);
}
