/* Finds the pieces around a body. It takes them from the body's vicinity where that reaches, and
 * else searches the scene and keeps what it finds for the tick's other questions. Either way the
 * same pieces come in the same order. */
#ifndef AMB_COLLIDE_NEARBY_H
#define AMB_COLLIDE_NEARBY_H

#include "collide/vicinity.h"

enum { AMB_NEARBY_CAPACITY = 128 };

typedef struct amb_nearby {
    amb_viewpoint viewpoint;
    const amb_vicinity *vicinity; /* may be null */
    float margin;                 /* searched beyond what is asked, for the questions to come */
    amb_region covered;           /* by `patches`, if they are all that is there */
    uint32_t count;
    amb_patch patches[AMB_NEARBY_CAPACITY];
} amb_nearby;

static inline void amb_nearby_begin(amb_nearby *nearby, amb_viewpoint viewpoint,
                                    const amb_vicinity *vicinity, float margin) {
    nearby->viewpoint = viewpoint;
    nearby->vicinity = vicinity;
    nearby->margin = margin;
    nearby->covered = (amb_region){.height = -1};
}

/* It must not ask anything of the same amb_nearby. */
typedef void (*amb_piece_visitor)(void *context, const amb_piece *piece);

/* Visits every piece that reaches into `region`, and perhaps more. Both are relative. */
void amb_nearby_visit(amb_nearby *nearby, amb_region region, amb_piece_visitor visit,
                      void *context);

/* Asks for the pieces on which a capsule, lowered down the middle of a region, could rest. */
typedef struct amb_drop {
    float radius;
    float least_normal_y; /* of ground; a steeper triangle is visited if it is within reach */
    const float *lowest;  /* rests under this do not count */
    /* The visitor raises `lowest` as it goes, and its result does not depend on the order. */
    bool top_first;
} amb_drop;

/* As amb_nearby_visit, but leaves out most of the triangles that `drop` does not ask for. */
void amb_nearby_drop(amb_nearby *nearby, amb_region region, const amb_drop *drop,
                     amb_piece_visitor visit, void *context);

#endif
