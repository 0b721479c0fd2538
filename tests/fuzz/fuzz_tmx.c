/* A Tiled map in XML, with its tilesets and templates. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_level(data, size, "map.tmx");
    return 0;
}
