/* The description of a DMI. */
#include "sheet_picture.h"

#include <zlib.h>

enum { END_CHUNK_SIZE = 12 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char heading[] = "tEXtDescription";
    uint8_t *file = malloc(SHEET_PNG_ROOM + sizeof heading + size + END_CHUNK_SIZE);
    fuzz_require(file);
    uint8_t *chunk = file + write_sheet_picture(file) - END_CHUNK_SIZE;
    size_t covered = sizeof heading + size; /* by the checksum: the chunk's type and its data */
    uint8_t *end = chunk + 4 + covered + 4;
    memmove(end, chunk, END_CHUNK_SIZE);
    png_save_uint_32(chunk, (png_uint_32)covered - 4);
    memcpy(chunk + 4, heading, sizeof heading);
    memcpy(chunk + 4 + sizeof heading, data, size);
    png_save_uint_32(end - 4, (png_uint_32)crc32(0, chunk + 4, (uInt)covered));
    fuzz_level(file, (size_t)(end - file) + END_CHUNK_SIZE, "a.dmi");
    free(file);
    return 0;
}
