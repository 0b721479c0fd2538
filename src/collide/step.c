#include "collide/step.h"

/* Keeps probes clear of the very edges of a riser and a tread. */
static const float probe_inset = 0.01f;

/* A step of exactly the step height is climbed, whatever the rounding. */
static const float step_rounding = 0.005f;

/* The walkable surface `distance` along `outward` from `point`, under the height `highest`. */
typedef struct step_probe {
    bool found;
    float height;
    float height_at_riser; /* if it went on as it slopes */
} step_probe;

static step_probe probe_beside(amb_body *body, vec3 point, vec3 outward, float distance,
                               float highest) {
    vec3 from = amb_along(amb_vec(point.x, highest, point.z), outward, distance);
    float lowest = point.y - 2 * body->build->step_height -
                   amb_steepest_rise(body->build, amb_abs(distance)) - step_rounding;
    amb_surface surface = amb_nearby_surface(&body->nearby, from, lowest);
    if (surface.solid == AMB_NONE || !amb_is_walkable(body->build, surface.normal))
        return (step_probe){0};
    float fall = distance * amb_dot(surface.normal, outward) / surface.normal.y;
    return (step_probe){true, surface.height, surface.height + fall};
}

/* Whether there is ground no lower than `needed` before the riser. It is sought right there, and
 * then further out, past a gap or a bevel. Out there a slope may end before it reaches the riser,
 * so it counts only as high as it is seen to get. */
static bool has_ground_before(amb_body *body, vec3 point, vec3 outward, float needed) {
    const amb_build *build = body->build;
    float bevel = build->step_height * build->slope.cos / build->slope.sin;
    float furthest = amb_max(build->radius, amb_min(bevel, 2 * build->step_height));
    float highest = point.y + step_rounding;

    step_probe foot = probe_beside(body, point, outward, probe_inset, highest);
    if (foot.found && foot.height_at_riser >= needed) return true;
    for (int half = 1; half <= 2; half++) {
        step_probe out = probe_beside(body, point, outward, furthest * (float)half / 2, highest);
        if (out.found && amb_min(out.height, out.height_at_riser) >= needed) return true;
    }
    return false;
}

bool amb_is_step(amb_body *body, vec3 point, vec3 normal, bool on_face) {
    const amb_build *build = body->build;
    vec3 outward = amb_unit(amb_level(normal));
    if (amb_is_zero(outward)) return false;

    /* Looking down from well above finds a wall on the tread, and not the tread under it. */
    float depth = amb_max(body->step_depth - probe_inset, probe_inset);
    float highest = point.y + build->height - build->step_height;
    step_probe tread = probe_beside(body, point, outward, -depth, highest);
    if (!tread.found) return false;

    float top = point.y;
    if (on_face) {
        /* A bevelled riser, which must lead up to the tread. */
        if (tread.height < point.y - step_rounding) return false;
        top = amb_max(top, amb_min(tread.height, tread.height_at_riser));
    } else if (tread.height > point.y + amb_steepest_rise(build, depth) + step_rounding) {
        /* Beyond an edge the ground may be lower, as after a sill, or rise in further small steps,
         * but no more steeply than a slope could. */
        return false;
    }
    return has_ground_before(body, point, outward, top - build->step_height - step_rounding);
}
