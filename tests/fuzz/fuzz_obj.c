/* An OBJ model, with its marks and its .mtl files. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_level(data, size, "a.obj");
    return 0;
}
