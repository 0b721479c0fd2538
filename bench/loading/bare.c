#include "bare.h"

#include "must.h"

#include <expat.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct parse {
    const map_plan *plan;
    char *data; /* the text of the open <data> */
    size_t length;
    bool in_data;
    uint32_t tiles;
} parse;

static char *read_all(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0 || fseek(file, 0, SEEK_SET) != 0) give_up(path, "cannot be read");
    char *text = must_allocate((size_t)length, 1);
    *size = fread(text, 1, (size_t)length, file);
    fclose(file);
    return text;
}

static void count_csv(parse *p) {
    p->data[p->length] = '\0';
    for (char *at = p->data; *at; at += *at == ',') p->tiles += strtoul(at, &at, 10) != 0;
}

static void count_zlib(parse *p) {
    uint8_t values[256] = {0}, *packed = (uint8_t *)p->data;
    for (uint8_t i = 0; i < 64; i++) values[(uint8_t)BASE64_DIGITS[i]] = i;
    uLong size = 0, unpacked = 4UL * p->plan->side * p->plan->side;
    for (size_t at = 0; at + 4 <= p->length; at += 4) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 4; i++) bits = bits << 6 | values[packed[at + i]];
        for (int shift = 16; shift >= 0; shift -= 8) packed[size++] = (uint8_t)(bits >> shift);
    }
    uint32_t *cells = must_allocate(unpacked, 1);
    if (uncompress((Bytef *)cells, &unpacked, packed, size)) give_up(p->plan->path, "zlib failed");
    for (uLong i = 0; i < unpacked / 4; i++) p->tiles += cells[i] != 0;
    free(cells);
}

static void on_start(void *user, const char *name, const char **attributes) {
    (void)attributes;
    parse *p = user;
    p->in_data = strcmp(name, "data") == 0;
    p->length = 0;
}

static void on_text(void *user, const char *text, int length) {
    parse *p = user;
    if (!p->in_data) return;
    memcpy(p->data + p->length, text, (size_t)length);
    p->length += (size_t)length;
}

static void on_end(void *user, const char *name) {
    (void)name;
    parse *p = user;
    if (p->in_data) (p->plan->form == MAP_CSV ? count_csv : count_zlib)(p);
    p->in_data = false;
}

static uint32_t parse_xml(const map_plan *plan, const char *text, size_t size) {
    parse p = {.plan = plan, .data = must_allocate(size, 1)};
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &p);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    if (!XML_Parse(parser, text, (int)size, XML_TRUE)) give_up(plan->path, "Expat refuses it");
    XML_ParserFree(parser);
    free(p.data);
    return p.tiles;
}

static uint32_t parse_json(const char *text, size_t size) {
    json_t *map = json_loadb(text, size, 0, NULL), *layers = json_object_get(map, "layers");
    uint32_t tiles = 0;
    for (size_t layer = 0; layer < json_array_size(layers); layer++) {
        const json_t *cells = json_object_get(json_array_get(layers, layer), "data");
        for (size_t i = 0; i < json_array_size(cells); i++) {
            tiles += json_integer_value(json_array_get(cells, i)) != 0;
        }
    }
    json_decref(map);
    return tiles;
}

uint32_t bare_parse(const map_plan *plan) {
    size_t size;
    char *text = read_all(plan->path, &size);
    uint32_t tiles = plan->form == MAP_JSON ? parse_json(text, size) : parse_xml(plan, text, size);
    free(text);
    return tiles;
}
