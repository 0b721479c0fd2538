/* Takes the planes one by one. If the best move so far is not clear of the next, the new best lies
 * on that plane, which leaves the same problem in one dimension fewer. */
#include "collide/planes.h"

/* Without it, rounding would find no room in a corridor exactly as wide as the body. */
static const float plane_slack = 0.0001f;

/* Planes that meet at a smaller sine are parallel. */
static const float least_sine = 0.001f;

static float shortfall(const amb_plane *plane, vec3 move) {
    return plane->depth - amb_dot(plane->normal, move);
}

/* Goes along `direction` until it is on the plane. */
static bool slide_onto(const amb_plane *plane, vec3 direction, vec3 *move) {
    float rate = amb_dot(plane->normal, direction);
    if (amb_abs(rate) < least_sine) return false;
    *move = amb_along(*move, direction, shortfall(plane, *move) / rate);
    return true;
}

static bool escape_on_line(const amb_plane *planes, uint32_t first, uint32_t second,
                           amb_escape *escape) {
    vec3 line = amb_unit(amb_cross(planes[first].normal, planes[second].normal));
    uint32_t both = 1U << first | 1U << second;
    *escape = (amb_escape){amb_scale(planes[first].normal, planes[first].depth), both};
    if (!slide_onto(&planes[second], amb_cross(line, planes[first].normal), &escape->move))
        return false;
    for (uint32_t third = 0; third < second; third++) {
        if (shortfall(&planes[third], escape->move) <= plane_slack) continue;
        if (!slide_onto(&planes[third], line, &escape->move)) return false;
        escape->touching = both | 1U << third;
    }
    return true;
}

static bool escape_on_plane(const amb_plane *planes, uint32_t first, amb_escape *escape) {
    *escape = (amb_escape){amb_scale(planes[first].normal, planes[first].depth), 1U << first};
    for (uint32_t second = 0; second < first; second++) {
        if (shortfall(&planes[second], escape->move) > plane_slack &&
            !escape_on_line(planes, first, second, escape))
            return false;
    }
    return true;
}

bool amb_escape_planes(const amb_plane *planes, uint32_t count, amb_escape *escape) {
    *escape = (amb_escape){0};
    for (uint32_t i = 0; i < count; i++) {
        float slack = escape->touching ? plane_slack : 0;
        if (shortfall(&planes[i], escape->move) > slack && !escape_on_plane(planes, i, escape))
            return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (shortfall(&planes[i], escape->move) > 2 * plane_slack) return false;
    }
    return true;
}
