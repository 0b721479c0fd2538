/* A JSON level, with the files that it includes. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_level(data, size, "level.json");
    return 0;
}
