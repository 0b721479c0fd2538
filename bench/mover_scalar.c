/* Two builds of the core share every name, so the second lives in a module of its own. */
#include "mover.h"
#include "must.h"

#include <dlfcn.h>

const mover *mover_amble_scalar(void) {
    void *module = dlopen(BENCH_SCALAR_MODULE, RTLD_NOW | RTLD_LOCAL);
    const mover *found = module ? dlsym(module, "mover_amble") : NULL;
    if (!found) give_up("cannot load the scalar core", dlerror());
    return found;
}
