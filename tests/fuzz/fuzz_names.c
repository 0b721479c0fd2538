/* The name of a clip, which is also tried as that of a strip's file. */
#include "sheet_picture.h"

#include "import/sheets/names.h"

enum { LONGEST_NAME = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char name[LONGEST_NAME + sizeof ".png"] = "";
    memcpy(name, data, size < LONGEST_NAME ? size : LONGEST_NAME);
    size_t length = strlen(name);
    amio_meaning meaning = amio_meaning_of(name, true);
    fuzz_require(strlen(meaning.stem) <= length && strlen(meaning.key) < sizeof meaning.key);
    fuzz_require((meaning.direction == AMIO_NO_DIRECTION) == (meaning.side.length == 0));
    fuzz_require(meaning.side.start + meaning.side.length <= length);
    fuzz_require(meaning.action.start + meaning.action.length <= length);

    uint8_t picture[SHEET_PNG_ROOM];
    memcpy(name + length, ".png", sizeof ".png");
    fuzz_level(picture, write_sheet_picture(picture), name);
    return 0;
}
