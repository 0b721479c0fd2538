/* Text in any encoding, and the words and numbers in it. */
#include "fuzz.h"

#include "io/files/text.h"
#include "io/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void check_number(const char *word) {
    double value;
    if (!amio_parse_double(word, &value)) return;
    fuzz_require(isfinite(value));
    /* The locale is "C" here, so the C library can be the judge. */
    fuzz_require(fabs(value - strtod(word, NULL)) <= fabs(value) * 1e-13 + 1e-290);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    amio_text text;
    amble_error error = {0};
    if (!fuzz_succeeded(amio_decode_text((const char *)data, size, "a", &text, &error), &error)) {
        return 0;
    }
    fuzz_require(strlen(text.bytes) == text.length && !strchr(text.bytes, '\r'));
    char *line = text.bytes;
    for (const char *word; (word = amio_next_word(&line));) check_number(word);
    free(text.bytes);
    return 0;
}
