#include "collide/nearby.h"

void amb_nearby_begin(amb_nearby *nearby, amb_viewpoint viewpoint, float margin) {
    nearby->viewpoint = viewpoint;
    nearby->margin = margin;
    nearby->covered = amb_no_bounds();
    nearby->count = 0;
}

static void keep_piece(void *context, const amb_piece *piece) {
    amb_nearby *nearby = context;
    if (nearby->count < AMB_NEARBY_CAPACITY) nearby->pieces[nearby->count] = *piece;
    nearby->count++;
}

void amb_nearby_gather(amb_nearby *nearby, amb_bounds bounds) {
    nearby->covered = amb_bounds_grow(bounds, nearby->margin);
    nearby->count = 0;
    amb_scene_visit(&nearby->viewpoint, nearby->covered, keep_piece, nearby);
}
