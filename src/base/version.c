#include <amble/wire.h>

#define QUOTE(text) #text
#define VERSION_TEXT(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *amble_version(void) {
    return VERSION_TEXT(AMBLE_VERSION_MAJOR, AMBLE_VERSION_MINOR, AMBLE_VERSION_PATCH);
}

uint32_t amble_simulation_version(void) {
    return 1;
}
