/* Stands in for libFuzzer: runs a target once on each file that is named. */
#include "fuzz.h"

#include "io/files/bytes.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    fuzz_require(count > 1);
    for (int i = 1; i < count; i++) {
        fprintf(stderr, "%s\n", arguments[i]);
        amio_text input;
        fuzz_require(amio_read_bytes(NULL, arguments[i], &input, NULL) == AMBLE_OK);
        LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.length);
        free(input.bytes);
    }
    return EXIT_SUCCESS;
}
