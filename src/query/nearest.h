/* Where an upright line and a part are closest. */
#ifndef AMB_QUERY_NEAREST_H
#define AMB_QUERY_NEAREST_H

#include "query/probe.h"

typedef struct amb_nearest {
    wide3 point;  /* on the part */
    wide3 normal; /* the shortest way out of it */
    double gap;   /* negative when the line reaches into it */
    bool on_face;
} amb_nearest;

/* The line reaches `half_height` above and below `center`. */
amb_nearest amb_nearest_to(const amb_part *part, wide3 center, double half_height);

/* A triangle's normal by its winding, as long as twice its area. */
static inline wide3 amb_face_of(const wide3 *corners) {
    return amb_wide_cross(amb_wide_sub(corners[1], corners[0]),
                          amb_wide_sub(corners[2], corners[0]));
}

/* Whether `point` is over a triangle or its edges, seen along the normal `face`. */
bool amb_is_over_face(const wide3 *corners, wide3 face, wide3 point);

#endif
