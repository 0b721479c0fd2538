/* Frames of reference, from which a figure's parts hang. Angles are degrees. */
#ifndef ASSETS_JOINT_H
#define ASSETS_JOINT_H

#include "base/maths.h"

typedef struct vec {
    float x, y, z;
} vec;

#define V(x, y, z) ((vec){(float)(x), (float)(y), (float)(z)})

static inline vec add(vec a, vec b) {
    return V(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline vec sub(vec a, vec b) {
    return V(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline vec times(vec a, float k) {
    return V(a.x * k, a.y * k, a.z * k);
}

static inline float dot(vec a, vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vec cross(vec a, vec b) {
    return V(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline vec unit(vec a) {
    return times(a, 1 / sqrtf(dot(a, a) + 1e-20f));
}

/* The point `t` of the way along a quadratic curve. */
static inline vec curve(const vec points[3], float t) {
    return add(add(times(points[0], (1 - t) * (1 - t)), times(points[1], 2 * t * (1 - t))),
               times(points[2], t * t));
}

/* Axes in the viewer's frame, which has x to the right, y up and z toward the viewer. A figure's
 * own has x to its left and z ahead. */
typedef struct joint {
    vec origin, x, y, z;
} joint;

vec joint_point(joint at, vec local);

/* Each moves, turns or stretches a joint in its own axes. */
joint move(joint from, double x, double y, double z);
joint move_to(joint from, vec place);
joint nod(joint from, float angle);  /* about x: the top goes forward */
joint turn(joint from, float angle); /* about y: the front goes toward x */
joint tilt(joint from, float angle); /* about z: the top goes toward x */
joint stretch(joint from, double x, double y, double z);

/* Side 0 is the joint itself and side 1 its mirror image, so that a pair is drawn once. */
joint side_of(joint from, int side);

/* On the surface of an ellipsoid, `across` from its front and `up`, with z pointing out. */
joint surface_of(joint center, vec radii, float across, float up);

/* At the same place, with the viewer's axes. */
joint facing_viewer(joint from);

#endif
