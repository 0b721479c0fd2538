#include "canvas/joint.h"

vec joint_point(joint at, vec local) {
    return add(add(at.origin, times(at.x, local.x)),
               add(times(at.y, local.y), times(at.z, local.z)));
}

joint move_to(joint from, vec place) {
    from.origin = joint_point(from, place);
    return from;
}

joint move(joint from, double x, double y, double z) {
    return move_to(from, V(x, y, z));
}

/* Turns `a` toward `b`, and `b` with it. */
static void rotate(vec *a, vec *b, float angle) {
    vec turned = add(times(*a, cosine(angle)), times(*b, sine(angle)));
    *b = sub(times(*b, cosine(angle)), times(*a, sine(angle)));
    *a = turned;
}

joint nod(joint from, float angle) {
    rotate(&from.y, &from.z, angle);
    return from;
}

joint turn(joint from, float angle) {
    rotate(&from.z, &from.x, angle);
    return from;
}

joint tilt(joint from, float angle) {
    rotate(&from.y, &from.x, angle);
    return from;
}

joint stretch(joint from, double x, double y, double z) {
    return (joint){from.origin, times(from.x, (float)x), times(from.y, (float)y),
                   times(from.z, (float)z)};
}

joint side_of(joint from, int side) {
    return stretch(from, side ? -1 : 1, 1, 1);
}

joint surface_of(joint center, vec radii, float across, float up) {
    joint at = move(center, radii.x * sine(across) * cosine(up), radii.y * sine(up),
                    radii.z * cosine(across) * cosine(up));
    return nod(turn(at, across), -up);
}

joint facing_viewer(joint from) {
    return (joint){from.origin, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}
