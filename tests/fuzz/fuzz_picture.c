/* A PNG or JPEG picture, and the text in a PNG. */
#include "fuzz.h"

#include "io/files/picture.h"

#include <stdlib.h>

enum { MOST_PIXELS = 1 << 18 }; /* larger ones take the same paths, only for longer */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    amble_error error = {0};
    amio_text text;
    if (fuzz_succeeded(amio_png_text(data, size, "Description", "a", &text, &error), &error)) {
        fuzz_require(!text.bytes || text.bytes[text.length] == '\0');
        free(text.bytes);
    }
    amble_image header, image;
    if (!fuzz_succeeded(amio_measure_picture(data, size, "a", &header, &error), &error)) return 0;
    fuzz_require(header.width && header.height && !header.pixels);
    if (header.width * header.height > MOST_PIXELS) return 0;
    if (!fuzz_succeeded(amio_decode_picture(data, size, "a", &image, &error), &error)) return 0;
    fuzz_require(image.width == header.width && image.height == header.height && image.pixels);
    free(image.pixels);
    return 0;
}
