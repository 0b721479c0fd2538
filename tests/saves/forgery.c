#include "forgery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ELEMENTS = 1536, MOST_BYTES = 1 << 17, NAME_KIND = 1 };

static void insist(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "the forger failed at %s\n", what);
    abort();
}

static uint64_t take_fixed(const uint8_t **at, int width) {
    uint64_t value = 0;
    for (int i = 0; i < width; i++) value |= (uint64_t) * (*at)++ << 8 * i;
    return value;
}

static uint64_t take_varint(const uint8_t **at) {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        value |= (uint64_t)(**at & 127) << shift;
        if (*(*at)++ < 128) return value;
    }
}

static const char *take_string(const uint8_t **at) {
    const char *text = (const char *)*at;
    *at += strlen(text) + 1;
    return text;
}

static uint32_t take_value(const uint8_t **at, uint32_t type) {
    if (type == FORGED_WHOLE) return (uint32_t)take_varint(at) - 1;
    return (uint32_t)take_fixed(at, type == FORGED_REAL ? 4 : 1);
}

uint32_t *forged_values(const forged_field *field, uint32_t state, uint32_t slot) {
    return field->values + ((size_t)state * FORGED_SLOTS + slot) * field->length;
}

static void take_summary(forgery *forged, const uint8_t **at) {
    forged->simulation_version = (uint32_t)take_fixed(at, 4);
    forged->build_hash = take_fixed(at, 8);
    take_fixed(at, 4);
    take_varint(at);
    take_varint(at);
    forged->state_count = 2 * (uint32_t)take_varint(at);
    insist(forged->state_count <= FORGED_STATES, "the levels");
    for (uint32_t i = 0; i < forged->state_count; i += 2) take_string(at);
}

static void pass_definitions(const uint8_t **at) {
    uint64_t count = take_varint(at), built = take_varint(at);
    for (uint64_t i = 0; i < count; i++) {
        if (take_fixed(at, 1) == NAME_KIND) {
            take_string(at);
            continue;
        }
        take_fixed(at, 8);
        uint64_t size = i < built ? 0 : take_varint(at);
        *at += size;
    }
}

static void take_contents(forgery *forged, const uint8_t **at) {
    size_t elements = 0;
    forged->table_count = (uint32_t)take_varint(at);
    insist(forged->table_count < FORGED_TABLES, "the tables");
    for (forged_table *table = forged->tables; table < forged->tables + forged->table_count;
         table++) {
        table->name = take_string(at);
        table->field_count = (uint32_t)take_varint(at);
        insist(table->field_count < FORGED_FIELDS, table->name);
        for (uint32_t i = 0; i < table->field_count; i++) {
            const char *name = take_string(at);
            uint32_t form = (uint32_t)take_varint(at);
            table->fields[i] = (forged_field){
                name, form % 4, form / 4, forged->values + elements * FORGED_STATES * FORGED_SLOTS};
            elements += form / 4;
            insist(elements <= MOST_ELEMENTS, name);
        }
    }
}

static void take_column(const uint8_t **at, const forged_field *field, const forged_slots *slots,
                        uint32_t state, uint32_t element) {
    uint32_t kind = 0, left = 0, value = 0;
    for (uint32_t slot = 0; slot < slots->used; slot++) {
        if (slots->next_free[slot] != FORGED_LIVE) continue;
        if (!left) {
            uint32_t head = (uint32_t)take_varint(at);
            kind = head % 4;
            left = head / 4;
            if (kind == 1) value = take_value(at, field->type);
        }
        if (kind == 0) value = state % 2 ? forged_values(field, state - 1, slot)[element] : 0;
        if (kind == 2) value = take_value(at, field->type);
        forged_values(field, state, slot)[element] = value;
        left--;
    }
}

static void take_table(const uint8_t **at, forged_table *table, uint32_t state) {
    forged_slots *slots = &table->slots[state];
    slots->used = (uint32_t)take_varint(at);
    insist(slots->used < FORGED_SLOTS, table->name);
    slots->first_free = slots->used ? take_value(at, FORGED_WHOLE) : FORGED_NONE;
    for (uint32_t slot = 0; slot < FORGED_SLOTS; slot++) {
        uint32_t head = slot < slots->used ? (uint32_t)take_varint(at) : 2;
        slots->generation[slot] = head / 2;
        slots->next_free[slot] = head % 2 ? take_value(at, FORGED_WHOLE) : FORGED_LIVE;
    }
    for (uint32_t i = 0; i < table->field_count; i++) {
        for (uint32_t element = 0; element < table->fields[i].length; element++)
            take_column(at, &table->fields[i], slots, state, element);
    }
}

forgery *forgery_open(const uint8_t *bytes, size_t size) {
    forgery *forged = calloc(1, sizeof *forged);
    insist(forged, "memory");
    forged->values = calloc((size_t)MOST_ELEMENTS * FORGED_STATES * FORGED_SLOTS, sizeof(uint32_t));
    insist(forged->values, "memory");
    forged->source = bytes;
    const uint8_t *at = bytes + FORGED_HEADER;
    take_summary(forged, &at);
    forged->defs_at = (size_t)(at - bytes);
    pass_definitions(&at);
    forged->contents_at = (size_t)(at - bytes);
    take_contents(forged, &at);
    for (uint32_t state = 0; state < forged->state_count; state++) {
        for (uint32_t i = 0; i < forged->table_count; i++)
            take_table(&at, &forged->tables[i], state);
    }
    insist(at == bytes + size, "the end");
    return forged;
}

void forgery_close(forgery *forged) {
    free(forged->values);
    free(forged);
}

static void give_fixed(uint8_t **at, uint64_t value, int width) {
    for (int i = 0; i < width; i++) *(*at)++ = (uint8_t)(value >> 8 * i);
}

static void give_varint(uint8_t **at, uint64_t value) {
    for (; value >= 128; value >>= 7) *(*at)++ = (uint8_t)(value | 128);
    *(*at)++ = (uint8_t)value;
}

static void give_string(uint8_t **at, const char *text) {
    do *(*at)++ = (uint8_t)*text;
    while (*text++);
}

static void give_value(uint8_t **at, uint32_t type, uint32_t value) {
    if (type == FORGED_WHOLE) give_varint(at, value + 1U);
    if (type != FORGED_WHOLE) give_fixed(at, value, type == FORGED_REAL ? 4 : 1);
}

/* Each column is one listed run. */
static void give_table(uint8_t **at, const forged_table *table, uint32_t state) {
    const forged_slots *slots = &table->slots[state];
    uint32_t live = 0;
    give_varint(at, slots->used);
    if (slots->used) give_value(at, FORGED_WHOLE, slots->first_free);
    for (uint32_t slot = 0; slot < slots->used; slot++) {
        bool is_free = slots->next_free[slot] != FORGED_LIVE;
        give_varint(at, 2 * (uint64_t)slots->generation[slot] + is_free);
        if (is_free) give_value(at, FORGED_WHOLE, slots->next_free[slot]);
        live += !is_free;
    }
    for (const forged_field *field = table->fields;
         live && field < table->fields + table->field_count; field++) {
        for (uint32_t element = 0; element < field->length; element++) {
            give_varint(at, 4 * live + 2);
            for (uint32_t slot = 0; slot < slots->used; slot++) {
                if (slots->next_free[slot] == FORGED_LIVE)
                    give_value(at, field->type, forged_values(field, state, slot)[element]);
            }
        }
    }
}

static void give_contents(uint8_t **at, const forgery *forged) {
    give_varint(at, forged->table_count);
    for (uint32_t i = 0; i < forged->table_count; i++) {
        const forged_table *table = &forged->tables[i];
        give_string(at, table->name);
        give_varint(at, table->field_count);
        for (uint32_t k = 0; k < table->field_count; k++) {
            give_string(at, table->fields[k].name);
            give_varint(at, 4 * table->fields[k].length + table->fields[k].type);
        }
    }
}

uint8_t *forgery_write(const forgery *forged, size_t *size) {
    static uint8_t room[MOST_BYTES + 5 * MOST_ELEMENTS * FORGED_STATES * FORGED_SLOTS];
    memcpy(room, forged->source, forged->contents_at);
    uint8_t *at = room + FORGED_HEADER;
    give_fixed(&at, forged->simulation_version, 4);
    give_fixed(&at, forged->build_hash, 8);
    at = room + forged->contents_at;
    give_contents(&at, forged);
    for (uint32_t state = 0; state < forged->state_count; state++) {
        for (uint32_t i = 0; i < forged->table_count; i++)
            give_table(&at, &forged->tables[i], state);
    }
    *size = (size_t)(at - room);
    forgery_seal(room, *size);
    uint8_t *bytes = malloc(*size);
    insist(bytes, "memory");
    return memcpy(bytes, room, *size);
}

static uint32_t crc_of(const uint8_t *bytes, size_t size) {
    static uint32_t table[256];
    for (uint32_t i = 0; !table[255] && i < 256; i++) {
        uint32_t entry = i;
        for (int bit = 0; bit < 8; bit++) entry = entry >> 1 ^ (entry & 1 ? 0xedb88320 : 0);
        table[i] = entry;
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) crc = crc >> 8 ^ table[(crc ^ bytes[i]) & 255];
    return ~crc;
}

void forgery_seal(uint8_t *bytes, size_t size) {
    uint8_t *at = bytes + 12;
    give_fixed(&at, size, 8);
    give_fixed(&at, crc_of(bytes + FORGED_HEADER, size - FORGED_HEADER), 4);
    give_fixed(&at, crc_of(bytes, FORGED_HEADER - 4), 4);
}

forged_table *forged_table_named(forgery *forged, const char *name) {
    uint32_t i = 0;
    while (i < forged->table_count && strcmp(forged->tables[i].name, name) != 0) i++;
    insist(i < forged->table_count, name);
    return &forged->tables[i];
}

forged_field *forged_field_named(forged_table *table, const char *name) {
    uint32_t i = 0;
    while (i < table->field_count && strcmp(table->fields[i].name, name) != 0) i++;
    insist(i < table->field_count, name);
    return &table->fields[i];
}

uint32_t forged_real(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}
