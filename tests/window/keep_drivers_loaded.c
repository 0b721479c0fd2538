/* Linked into the program only under AddressSanitizer. Mesa holds a few blocks in its globals, and
 * they would be reported as leaks if the driver were unloaded before the check. */
#include <dlfcn.h>

__attribute__((visibility("default"))) int dlclose(void *handle) {
    (void)handle;
    return 0;
}
