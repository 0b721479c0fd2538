#include "collide/surface.h"

typedef struct surface_search {
    vec3 from;
    amb_surface highest;
} surface_search;

static void note_surface(void *context, const amb_piece *piece) {
    surface_search *search = context;
    amb_column column;
    if (amb_piece_column(piece, search->from.x, search->from.z, &column) &&
        column.bottom <= search->from.y && column.top >= search->highest.height)
        search->highest = (amb_surface){piece->solid, column.top, column.normal};
}

amb_surface amb_nearby_surface(amb_nearby *nearby, vec3 from, float lowest) {
    surface_search search = {from, {.solid = AMB_NONE, .height = lowest}};
    amb_region line = {amb_vec(from.x, lowest, from.z), AMB_SEAM_WIDTH, from.y - lowest};
    amb_nearby_visit(nearby, line, note_surface, &search);
    return search.highest;
}

amb_surface amb_scene_surface(const amb_viewpoint *viewpoint, vec3 from, float lowest) {
    amb_nearby nearby;
    amb_nearby_begin(&nearby, *viewpoint, (amb_gauge){AMB_SEAM_WIDTH, 1}, NULL);
    return amb_nearby_surface(&nearby, from, lowest);
}
