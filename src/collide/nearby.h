/* Finds the pieces around a body. It takes them from the body's vicinity where that reaches, and
 * else searches the scene and keeps what it finds for the tick's other questions.
 *
 * Which pieces are visited besides those asked for depends on what is kept, so no visitor may be
 * swayed by them. */
#ifndef AMB_COLLIDE_NEARBY_H
#define AMB_COLLIDE_NEARBY_H

#include "collide/vicinity.h"

enum { AMB_NEARBY_PIECES = 128 };

typedef struct amb_nearby {
    amb_viewpoint viewpoint;
    amb_gauge gauge;
    amb_vicinity *vicinity; /* may be null */
    amb_region covered;     /* by the sieves, if they are all that is there */

    uint32_t count;
    amb_sieve sieves[AMB_NEARBY_PIECES / AMB_LANES];
} amb_nearby;

/* A vicinity must be of the scene's present edition, and of the same gauge. */
static inline void amb_nearby_begin(amb_nearby *nearby, amb_viewpoint viewpoint, amb_gauge gauge,
                                    amb_vicinity *vicinity) {
    nearby->viewpoint = viewpoint;
    nearby->gauge = gauge;
    bool holds_all = vicinity && vicinity->count <= AMB_VICINITY_PIECES && !vicinity->has_prop;
    nearby->vicinity = holds_all ? vicinity : NULL;
    nearby->covered = (amb_region){.height = -1};
    nearby->count = 0;
}

/* It must not ask anything of the same amb_nearby. */
typedef void (*amb_piece_visitor)(void *context, const amb_piece *piece);

/* Asks for the pieces in a region on which the gauge's capsule could rest, if it were lowered down
 * the middle; and for the steep ones that it could touch. All is relative. */
typedef struct amb_drop {
    amb_region region;
    float leeway; /* the capsule may be this far from the middle */
    /* Rests under the first height do not count. The visitor may raise it as it goes. */
    const float *lowest;
    /* The likeliest to have the top rest under this comes first, so that the visitor can rule out
     * most others. The rest come in an order that depends only on the scene. */
    float top;
    amb_piece_visitor visit;
    void *context;
} amb_drop;

void amb_nearby_drop(amb_nearby *nearby, const amb_drop *drop);

enum { AMB_SHORTLIST_CAPACITY = 3 };

typedef struct amb_shortlist {
    uint32_t count;
    float others; /* no other piece has a higher rest, and none is steep and within reach */
    amb_piece pieces[AMB_SHORTLIST_CAPACITY];
} amb_shortlist;

/* The short way to ask for a drop's top rest: lists the pieces whose rests may be within `depth` of
 * it. False unless the vicinity has them, they are few, and none may be over `highest`. */
bool amb_nearby_shortlist(const amb_nearby *nearby, amb_region region, float highest, float depth,
                          amb_shortlist *list);

/* Visits every piece that reaches into `region`, in an order that depends only on the scene. */
void amb_nearby_visit(amb_nearby *nearby, amb_region region, amb_piece_visitor visit,
                      void *context);

#endif
