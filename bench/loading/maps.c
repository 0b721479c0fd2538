#include "maps.h"

#include "must.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

/* The tileset is 8 by 8 tiles, whose first two rows are plain. The others are a row each. */
enum { TILE = 16, TERRACES = 16, ROCKS = 24, FLOWERS = 32, ROW = 8, PICTURE = ROW * TILE };

static uint32_t noise(uint32_t x, uint32_t y, uint32_t salt) {
    uint32_t bits = x * 0x9E3779B1u ^ y * 0x85EBCA77u ^ salt * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return (bits ^ bits >> 13) >> 4;
}

/* Ground everywhere, terraces on a third of it, rocks on a tenth and flowers on a quarter. */
static uint32_t gid_at(uint32_t layer, uint32_t x, uint32_t y) {
    uint32_t chance = noise(x, y, layer), kind = 1 + chance / 100 % ROW;
    uint32_t patch = noise(x / 7, y / 5, 9);
    switch (layer) {
    case 0:
        return 1 + chance % TERRACES;
    case 1:
        return patch % 3 ? 0 : TERRACES + 1 + patch / 3 % ROW;
    case 2:
        return chance % 10 ? 0 : ROCKS + kind;
    default:
        return chance % 4 ? 0 : FLOWERS + kind;
    }
}

uint32_t map_objects(const map_plan *plan) {
    return (uint32_t)(UINT64_C(2000) * plan->side * plan->side / 256 / 256);
}

uint32_t map_tiles(const map_plan *plan) {
    uint32_t count = 0;
    for (uint32_t layer = 0; layer < MAP_LAYERS; layer++) {
        for (uint32_t i = 0; i < plan->side * plan->side; i++) {
            count += gid_at(layer, i % plan->side, i / plan->side) != 0;
        }
    }
    return count;
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) give_up(path, "cannot be written");
    return file;
}

static void finish(FILE *file, const char *path) {
    if (ferror(file) || fclose(file) != 0) give_up(path, "cannot be written");
}

static void write_tileset(void) {
    png_image picture = {.version = PNG_IMAGE_VERSION, .width = PICTURE, .height = PICTURE};
    static const uint8_t pixels[PICTURE * PICTURE];
    if (!png_image_write_to_file(&picture, "tiles.png", 0, pixels, 0, NULL)) {
        give_up("tiles.png", picture.message);
    }
    FILE *file = create("tiles.tsx");
    fprintf(file,
            "<tileset name='tiles' tilewidth='%d' tileheight='%d' tilecount='%d' columns='%d'>\n"
            "<image source='tiles.png' width='%d' height='%d'/>\n",
            TILE, TILE, ROW * ROW, ROW, PICTURE, PICTURE);
    for (int i = 0; i < ROW; i++) {
        fprintf(file,
                "<tile id='%d'><properties><property name='height' type='float' value='%d'/>"
                "</properties></tile>\n",
                TERRACES + i, 1 + i % 2);
        fprintf(file,
                "<tile id='%d'><objectgroup><object id='1' x='2' y='4' %s</object>"
                "</objectgroup></tile>\n",
                ROCKS + i,
                i % 2 ? "width='12' height='10'>" : "><polygon points='0,10 6,0 12,10'/>");
    }
    fputs("</tileset>\n", file);
    finish(file, "tiles.tsx");
}

static void write_csv(FILE *file, const map_plan *plan, uint32_t layer) {
    for (uint32_t i = 0; i < plan->side * plan->side; i++) {
        const char *before = i == 0 ? "" : i % plan->side ? "," : ",\n";
        fprintf(file, "%s%u", before, gid_at(layer, i % plan->side, i / plan->side));
    }
}

static void write_zlib(FILE *file, const map_plan *plan, uint32_t layer) {
    uLong size = 4UL * plan->side * plan->side, packed_size = compressBound(size);
    uint8_t *cells = must_allocate(size, 1), *packed = must_allocate(packed_size + 2, 1);
    for (uint32_t i = 0; i < size / 4; i++) {
        cells[4UL * i] = (uint8_t)gid_at(layer, i % plan->side, i / plan->side);
    }
    if (compress(packed, &packed_size, cells, size) != Z_OK) give_up(plan->path, "zlib failed");
    for (uLong at = 0; at < packed_size; at += 3) {
        uint32_t bits = (uint32_t)(packed[at] << 16 | packed[at + 1] << 8 | packed[at + 2]);
        for (uLong i = 0; i < 4; i++) {
            fputc(at + i > packed_size ? '=' : BASE64_DIGITS[bits >> (18 - 6 * i) & 63], file);
        }
    }
    free(packed);
    free(cells);
}

static void write_objects(FILE *file, const map_plan *plan) {
    static const char *const classes[] = {"spawn", "switch", "sign", "trigger", "chest"};
    for (uint32_t i = 0; i < map_objects(plan); i++) {
        const char *type = classes[i % (sizeof classes / sizeof classes[0])];
        const char *key = type == classes[2] ? "text" : "note";
        uint32_t x = noise(i, 0, 7) % (plan->side - 1) * TILE;
        uint32_t y = noise(i, 1, 7) % (plan->side - 1) * TILE;
        if (plan->form == MAP_JSON) {
            fprintf(file,
                    "%s{\"id\":%u,\"name\":\"n%u\",\"type\":\"%s\",\"x\":%u,\"y\":%u,\"width\":16,"
                    "\"height\":16,\"properties\":[{\"name\":\"%s\",\"value\":\"Number %u\"}]}\n",
                    i ? "," : "", i + 1, i, type, x, y, key, i);
        } else {
            fprintf(file,
                    "<object id='%u' name='n%u' type='%s' x='%u' y='%u' width='16' height='16'>"
                    "<properties><property name='%s' value='Number %u'/></properties></object>\n",
                    i + 1, i, type, x, y, key, i);
        }
    }
}

static void write_xml(FILE *file, const map_plan *plan) {
    fprintf(file,
            "<map version='1.8' orientation='orthogonal' width='%u' height='%u' tilewidth='%d' "
            "tileheight='%d'>\n<tileset firstgid='1' source='tiles.tsx'/>\n",
            plan->side, plan->side, TILE, TILE);
    for (uint32_t layer = 0; layer < MAP_LAYERS; layer++) {
        fprintf(file, "<layer name='%u' width='%u' height='%u'><data encoding=%s>", layer,
                plan->side, plan->side,
                plan->form == MAP_CSV ? "'csv'" : "'base64' compression='zlib'");
        (plan->form == MAP_CSV ? write_csv : write_zlib)(file, plan, layer);
        fputs("</data></layer>\n", file);
    }
    fputs("<objectgroup name='things'>\n", file);
    write_objects(file, plan);
    fputs("</objectgroup></map>\n", file);
}

static void write_json(FILE *file, const map_plan *plan) {
    fprintf(file,
            "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\",\"width\":%u,"
            "\"height\":%u,\"tilewidth\":%d,\"tileheight\":%d,"
            "\"tilesets\":[{\"firstgid\":1,\"source\":\"tiles.tsx\"}],\"layers\":[\n",
            plan->side, plan->side, TILE, TILE);
    for (uint32_t layer = 0; layer < MAP_LAYERS; layer++) {
        fprintf(file,
                "{\"type\":\"tilelayer\",\"name\":\"%u\",\"width\":%u,\"height\":%u,\"data\":[",
                layer, plan->side, plan->side);
        write_csv(file, plan, layer);
        fputs("]},\n", file);
    }
    fputs("{\"type\":\"objectgroup\",\"name\":\"things\",\"objects\":[\n", file);
    write_objects(file, plan);
    fputs("]}]}\n", file);
}

void map_write(const map_plan *plan) {
    write_tileset();
    FILE *file = create(plan->path);
    (plan->form == MAP_JSON ? write_json : write_xml)(file, plan);
    finish(file, plan->path);
}
