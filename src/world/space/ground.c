/* What lies straight under a point. */
#include "base/sized.h"
#include "world/ids.h"

#include <amble/query.h>

amble_status amble_ground_below(amble_world *world, amble_vec3 point, float reach, uint32_t mask,
                                amble_ground *out, uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    amble_error *error = &world->error;
    if (!amb_check_vector(error, "point", point) ||
        !amb_check_range(error, "reach", reach, 0, 2 * AMBLE_COORDINATE_LIMIT) ||
        !amb_check_output(error, "out", out, size))
        return error->status;

    amb_viewpoint viewpoint = {amb_current_scene(world), point, 1, mask, AMB_ALL_TREES, false};
    amb_surface surface = amb_scene_surface(&viewpoint, amb_up(AMB_TOUCH), -reach);
    amble_ground ground = {0};
    if (surface.solid != AMB_NONE) {
        ground = (amble_ground){amb_id_of_solid(world, surface.solid),
                                amb_add(point, amb_up(surface.height)), surface.normal};
    }
    return amb_give(out, size, &ground, sizeof ground);
}
