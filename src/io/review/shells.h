/* The parts of a mesh that enclose something, such as a rock or a pillar. */
#ifndef AMIO_SHELLS_H
#define AMIO_SHELLS_H

#include <amble/base.h>

/* Two meshes, either of which may be 0. Whoever rises out of a shell meets a roof, and whoever
 * rises into one meets an underside. */
typedef struct amio_shells {
    amble_def roofs, undersides;
} amio_shells;

/* Defines those of the mesh `shape` in `target`. A shell may lack its bottom, which makers often
 * delete. One whose faces look inward is a room, and has no roof. */
amble_status amio_find_shells(const amble_defs *defs, amble_def shape, amble_defs *target,
                              amio_shells *out);

#endif
