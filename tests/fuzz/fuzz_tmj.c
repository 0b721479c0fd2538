/* A Tiled map in JSON, with its tilesets and templates. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_level(data, size, "map.tmj");
    return 0;
}
