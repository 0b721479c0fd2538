/* Aseprite's export, or a sheet's own object, beside a picture named a.png. */
#include "sheet_picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char heading[] = "\n--- a.png\n";
    uint8_t *files = malloc(size + sizeof heading + SHEET_PNG_ROOM);
    fuzz_require(files);
    memcpy(files, data, size);
    memcpy(files + size, heading, sizeof heading);
    size += strlen(heading);
    fuzz_level(files, size + write_sheet_picture(files + size), "a.json");
    free(files);
    return 0;
}
