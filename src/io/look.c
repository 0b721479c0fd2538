/* Handing out what a loaded level says of its looks and sounds. */
#include "common/sized.h"
#include "io/color.h"
#include "io/level_data.h"

amble_ambience amio_default_ambience(amble_bool indoors) {
    amble_ambience plain = {.indoors = indoors, .sun = {-0.479616f, 0.759393f, 0.439648f}};
    amio_split_color(indoors ? 0x1D1830 : 0x4F9CF0, plain.sky);
    amio_split_color(0xD6EDFA, plain.horizon);
    amio_split_color(indoors ? 0xFFF0D8 : 0xFFFAEB, plain.sunlight);
    amio_split_color(indoors ? 0xB8A8B8 : 0x9EA8D6, plain.shade);
    return plain;
}

amble_status amble_level_look(const amble_level *level, amble_id id, amble_look *out,
                              uint32_t size) {
    if (!level || !out) return AMBLE_ERR_VALUE;
    const amio_thing *thing = amio_find_thing(level, id);
    return thing ? amc_give(out, size, &thing->look, sizeof thing->look) : AMBLE_ERR_HANDLE;
}

amble_status amble_level_material(const amble_level *level, uint32_t number, amble_material *out,
                                  uint32_t size) {
    return level ? amio_give_item(&level->materials, sizeof *out, number, out, size)
                 : AMBLE_ERR_VALUE;
}

amble_status amble_level_sheet(const amble_level *level, uint32_t number, amble_sheet *out,
                               uint32_t size) {
    return level ? amio_give_item(&level->sheets, sizeof *out, number, out, size) : AMBLE_ERR_VALUE;
}

static amio_frames frames_of(const amble_level *level, uint32_t sheet) {
    amio_frames frames = {0};
    amio_give_item(&level->frames, sizeof frames, sheet, &frames, sizeof frames);
    return frames;
}

amble_status amble_level_frame(const amble_level *level, uint32_t sheet, uint32_t frame,
                               amble_frame *out, uint32_t size) {
    if (!level || !out) return AMBLE_ERR_VALUE;
    amio_frames all = frames_of(level, sheet);
    return frame < all.count ? amc_give(out, size, &all.table[frame], sizeof *out)
                             : AMBLE_ERR_HANDLE;
}

amble_status amble_level_clip(const amble_level *level, uint32_t sheet, uint32_t number,
                              amble_clip *out, uint32_t size) {
    if (!level || !out) return AMBLE_ERR_VALUE;
    amio_frames all = frames_of(level, sheet);
    return number - 1 < all.clip_count ? amc_give(out, size, &all.clips[number - 1], sizeof *out)
                                       : AMBLE_ERR_HANDLE;
}

amble_status amble_level_scenery(const amble_level *level, uint32_t number, amble_scenery *out,
                                 uint32_t size) {
    return level ? amio_give_item(&level->scenery, sizeof *out, number, out, size)
                 : AMBLE_ERR_VALUE;
}

amble_status amble_level_sound(const amble_level *level, uint32_t number, amble_sound *out,
                               uint32_t size) {
    return level ? amio_give_item(&level->sounds, sizeof *out, number, out, size) : AMBLE_ERR_VALUE;
}

amble_status amble_level_ambience(const amble_level *level, amble_ambience *out, uint32_t size) {
    return level ? amc_give(out, size, &level->ambience, sizeof *out) : AMBLE_ERR_VALUE;
}
