/* `ambience`, `materials` and `sounds`, and the keys of a thing's look. */
#include "io/format/sections.h"

#include <math.h>

static void read_sun(amio_node node, amble_vec3 *out) {
    amble_vec3 way;
    if (!amio_read_vector(node, &way)) return;
    double length = sqrt((double)way.x * way.x + (double)way.y * way.y + (double)way.z * way.z);
    if (length == 0) {
        amio_node_fail(&node, AMBLE_ERR_VALUE, "must point to the sun, so it cannot be zero");
        return;
    }
    *out = (amble_vec3){(float)(way.x / length), (float)(way.y / length), (float)(way.z / length)};
}

void amio_read_ambience(amio_node ambience) {
    if (!amio_open(&ambience)) return;
    amble_ambience *out = &amio_builder_of(&ambience)->level->ambience;
    amble_bool indoors;
    if (amio_read_bool(amio_member(&ambience, "indoors"), &indoors) && indoors != out->indoors) {
        *out = amio_default_ambience(indoors); /* the light of outdoors would not suit a room */
    }
    amio_read_kept(amio_member(&ambience, "title"), &out->title);
    amio_read_color(amio_member(&ambience, "sky"), out->sky);
    amio_read_color(amio_member(&ambience, "horizon"), out->horizon);
    read_sun(amio_member(&ambience, "sun"), &out->sun);
    amio_read_color(amio_member(&ambience, "sunlight"), out->sunlight);
    amio_read_color(amio_member(&ambience, "shade"), out->shade);
    amio_close(&ambience);
}

static void read_picture(amio_node node, const char **path) {
    if (!amio_read_file_name(node, path)) return;
    amio_mention_at(&node, (amio_mention){.type = AMIO_PICTURE, .text = *path});
}

void amio_read_material(amio_node material) {
    if (!amio_open(&material)) return;
    amio_builder *builder = amio_builder_of(&material);
    amble_material out = {
        .name = amio_builder_keep(builder, material.key), .tile = 4, .color = {1, 1, 1}};
    read_picture(amio_member(&material, "image"), &out.top);
    out.side = out.top;
    read_picture(amio_member(&material, "top"), &out.top);
    read_picture(amio_member(&material, "side"), &out.side);
    if (!out.top) out.top = out.side;
    if (!out.side) out.side = out.top;
    amio_read_positive(amio_member(&material, "tile"), &out.tile);
    amio_read_bool(amio_member(&material, "fit"), &out.fit);
    amio_read_color(amio_member(&material, "color"), out.color);
    amio_read_bool(amio_member(&material, "water"), &out.water);
    amio_read_bool(amio_member(&material, "glows"), &out.glows);
    amio_read_amount(amio_member(&material, "fringe"), &out.fringe);
    amio_node footstep = amio_member(&material, "footstep");
    if (amio_read_kept(footstep, &out.footstep)) {
        amio_mention_at(&footstep, (amio_mention){.type = AMIO_SOUND, .text = out.footstep});
    }
    amio_close(&material);
    amio_builder_put(builder, &builder->level->materials, &out, sizeof out);
}

static void read_wave(amio_node node, const char **path) {
    if (!amio_read_file_name(node, path)) return;
    amio_mention_at(&node, (amio_mention){.type = AMIO_WAVE, .text = *path});
}

void amio_read_sound(amio_node sound) {
    amio_builder *builder = amio_builder_of(&sound);
    amble_sound out = {.name = amio_builder_keep(builder, sound.key), .volume = 1};
    if (json_is_string(sound.json)) {
        read_wave(sound, &out.file);
    } else if (amio_expect(&sound, json_is_object(sound.json), "a file's name or an object") &&
               amio_open(&sound)) {
        read_wave(amio_required(&sound, "file", "\"jump.wav\""), &out.file);
        amio_read_amount(amio_member(&sound, "volume"), &out.volume);
        amio_close(&sound);
    }
    amio_builder_put(builder, &builder->level->sounds, &out, sizeof out);
}

void amio_read_sheet_name(amio_node node, uint32_t *out) {
    const amble_level *level = amio_builder_of(&node)->level;
    amio_read_number_of(node, &level->sheets, sizeof(amble_sheet), "sheet", out);
}

void amio_read_look(const amio_node *object, amble_look *look) {
    const amble_level *level = amio_builder_of(object)->level;
    look->has_color = amio_read_color(amio_member(object, "color"), look->color);
    amio_read_bool(amio_member(object, "hidden"), &look->hidden);
    amio_read_number_of(amio_member(object, "material"), &level->materials, sizeof(amble_material),
                        "material", &look->material);
    amio_read_sheet_name(amio_member(object, "sheet"), &look->sheet);
    amio_read_positive(amio_member(object, "picture_scale"), &look->scale);
    amio_read_kept(amio_member(object, "title"), &look->title);
    amio_read_bool(amio_member(object, "painted"), &look->painted);
    look->first_skin = amio_drafted_number(object, AMIO_FIRST_SKIN_KEY);
    look->skin_count = amio_drafted_number(object, AMIO_SKIN_COUNT_KEY);
}
