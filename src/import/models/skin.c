#include "io/level_data.h"

#include <amble/skin.h>

amble_status amble_level_skin(const amble_level *level, uint32_t number, amble_skin *out,
                              uint32_t size) {
    return level ? amio_give_item(&level->skins, sizeof *out, number, out, size) : AMBLE_ERR_VALUE;
}
