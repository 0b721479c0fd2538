/* A glTF or GLB model, with its marks and custom properties. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_level(data, size, "a.gltf");
    return 0;
}
