/* The pieces around a body, kept so that the many questions of one tick search the scene once.
 * Where there are more than fit, each question searches again, with the same answers. */
#ifndef AMB_COLLIDE_NEARBY_H
#define AMB_COLLIDE_NEARBY_H

#include "collide/scene.h"

enum { AMB_NEARBY_CAPACITY = 128 };

typedef struct amb_nearby {
    amb_viewpoint viewpoint;
    float margin;       /* gathered beyond what is asked, for the questions to come */
    amb_bounds covered; /* relative */
    uint32_t count;     /* of pieces found there, whether or not they fitted */
    amb_piece pieces[AMB_NEARBY_CAPACITY];
} amb_nearby;

void amb_nearby_begin(amb_nearby *nearby, amb_viewpoint viewpoint, float margin);
void amb_nearby_gather(amb_nearby *nearby, amb_bounds bounds);

/* As amb_scene_visit. Inline, so that the visitor is too. */
static inline void amb_nearby_visit(amb_nearby *nearby, amb_bounds bounds, amb_piece_visitor visit,
                                    void *context) {
    if (!amb_bounds_contain(nearby->covered, bounds)) amb_nearby_gather(nearby, bounds);
    if (nearby->count > AMB_NEARBY_CAPACITY) {
        amb_scene_visit(&nearby->viewpoint, bounds, visit, context);
        return;
    }
    for (uint32_t i = 0; i < nearby->count; i++) visit(context, &nearby->pieces[i]);
}

#endif
