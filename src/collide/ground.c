#include "collide/ground.h"

#include "collide/step.h"

/* How high an edge is over the ground that a body stands on. A body that is wide, or comes
 * downhill, rolls gently onto one that is higher than its step, so its own lift does not tell. */
static float height_over_ground(const amb_build *build, const amb_stance *stance, vec3 edge) {
    vec3 to_edge = amb_sub(edge, amb_ground_point(build, stance)), normal = stance->footing.normal;
    if (stance->footing.kind != AMB_ON_FACE) return to_edge.y;
    return amb_max(to_edge.y, amb_dot(to_edge, normal) / amb_max(normal.y, build->slope.cos));
}

/* Whether the body gets onto a support as it would onto a slope, with no step up. */
static bool is_gentle(const amb_body *body, const amb_stride *stride, const amb_support *support) {
    const amb_build *build = body->build;
    const amb_rest *rest = &support->rest;
    float lift = rest->feet - stride->from.feet.y;
    if (!amb_is_walkable(build, rest->normal) || lift > stride->rise) return false;
    if (rest->on_face) return true;

    if (stride->gait == AMB_WALKING)
        return height_over_ground(build, &stride->from, rest->point) <= build->step_height;
    /* In the air it lands on an edge, but must not be levered over one that it met as a wall. */
    return stride->gait == AMB_FALLING &&
           (lift <= 0 ||
            amb_is_walkable(build,
                            amb_body_contact(body, &support->piece, stride->from.feet).normal));
}

/* A capsule touches a sloping edge uphill of its axis, and more so as it climbs; but it is as high
 * as a step where the axis crosses it. `side` is on the body's side of it. */
static bool is_step_abreast(amb_body *body, const amb_support *support, vec3 side,
                            amb_riser riser) {
    const amb_rest *rest = &support->rest;
    if (amb_is_steep(body->build, &support->piece)) return false;
    vec3 run = amb_level(rest->downhill);
    float length = amb_length(run), fall = -rest->downhill.y;
    if (fall <= AMB_FLUSH || fall > amb_steepest_rise(body->build, length)) return false;
    float part = body->build->radius * amb_dot(rest->normal, run) / (length * length);
    vec3 abreast = amb_along(rest->point, rest->downhill, amb_min(part, 1));
    vec3 across = amb_vec(run.z / length, 0, -run.x / length);
    return amb_is_step(body, abreast, amb_scale(across, amb_dot(across, side) < 0 ? -1 : 1), riser);
}

static bool is_stepped_on(amb_body *body, const amb_stride *stride, const amb_support *support) {
    const amb_rest *rest = &support->rest;
    bool pushes_it = stride->shoved > 0 && !stride->cornered && support->piece.is_platform &&
                     support->piece.solid != stride->from.footing.solid;
    if (stride->gait == AMB_RISING || pushes_it) return false;
    /* A cleft has no ground in it, so it is walked out of, but lifts nobody who is pushed or
     * falling. */
    bool is_lifted = rest->feet > stride->from.feet.y + AMB_TOUCH;
    amb_riser riser = is_lifted && (stride->gait != AMB_WALKING || stride->shoved > 0)
                          ? AMB_EDGE
                          : AMB_EDGE_OR_LIP;
    if (!amb_is_walkable(body->build, rest->normal))
        return amb_is_step(body, rest->point, rest->normal, rest->on_face ? AMB_BEVEL : riser) ||
               is_step_abreast(body, support, rest->normal, riser);

    /* The stride went past the edge, so judge it from where the body came. */
    vec3 before = stride->from.feet;
    before.y = amb_max(before.y, rest->point.y - body->build->radius);
    amb_contact edge = amb_body_contact(body, &support->piece, before);
    return amb_is_step(body, edge.point, edge.normal, riser) ||
           is_step_abreast(body, support, edge.normal, riser);
}

bool amb_is_ground(amb_body *body, const amb_stride *stride, const amb_support *support) {
    /* Under a wall's own rest, a steep triangle is more of that wall. */
    if (amb_is_steep(body->build, &support->piece) &&
        support->wall_top > support->rest.feet + AMB_TOUCH)
        return false;
    return is_gentle(body, stride, support) || is_stepped_on(body, stride, support);
}
