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

/* Whether there is ground no lower than `needed` before the riser. It is sought a little way out,
 * which is past a gap or a bevel; a slope there may end before it reaches the riser, so it counts
 * only as high as it is seen to get. Or else right at the riser, unless that is a mere moulding. */
static bool has_ground_before(amb_body *body, vec3 point, vec3 outward, float needed) {
    const amb_build *build = body->build;
    float bevel = build->step_height * build->slope.cos / build->slope.sin;
    float furthest = amb_max(build->radius, amb_min(bevel, 2 * build->step_height));
    float highest = point.y + step_rounding;

    step_probe near = probe_beside(body, point, outward, furthest / 2, highest);
    if (near.found && amb_min(near.height, near.height_at_riser) >= needed) return true;
    step_probe far = probe_beside(body, point, outward, furthest, highest);
    if (far.found && amb_min(far.height, far.height_at_riser) >= needed) return true;

    step_probe foot = probe_beside(body, point, outward, probe_inset, highest);
    if (!foot.found || foot.height_at_riser < needed) return false;
    float depth = amb_min(body->step_depth - probe_inset, furthest / 2);
    step_probe beyond =
        probe_beside(body, point, outward, depth, highest + amb_steepest_rise(build, depth));
    float fall = amb_max(amb_steepest_rise(build, depth), build->step_height) + step_rounding;
    return beyond.found && beyond.height >= foot.height - fall;
}

/* A small ball that rolls along a level line. */
typedef struct bead {
    const amb_build *build;
    vec3 foot, way;
    float radius, length;
    bool met;
} bead;

/* The gap to a convex piece closes ever more slowly, so no step here goes too far. */
static void note_meeting(void *context, const amb_piece *piece) {
    enum { STEP_LIMIT = 8 };
    bead *probe = context;
    if (!piece->is_box && !amb_is_steep(probe->build, piece)) return;
    float gone = 0;
    for (int i = 0; i < STEP_LIMIT; i++) {
        amb_contact contact = amb_piece_contact(piece, amb_along(probe->foot, probe->way, gone),
                                                probe->radius, 2 * probe->radius);
        float closing = -amb_dot(contact.normal, probe->way);
        probe->met |= contact.gap < AMB_TOUCH;
        if (contact.gap < AMB_TOUCH || contact.gap >= closing * (probe->length - gone)) return;
        gone += contact.gap / amb_max(closing, AMB_TINY);
    }
}

/* Whether a box or a steep triangle stands just over the level line from `from`. The bead
 * clears any edge that rises from there no more steeply than ground. */
static bool is_walled(amb_body *body, vec3 from, vec3 way, float length) {
    float lift = 2 * probe_inset, radius = lift * body->build->slope.cos - 2 * AMB_TOUCH;
    bead probe = {.build = body->build,
                  .foot = amb_add(from, amb_up(lift - radius)),
                  .way = way,
                  .radius = radius,
                  .length = amb_max(length - radius, 0)};
    amb_region room = {amb_along(probe.foot, way, length / 2), radius + length / 2, 2 * radius};
    amb_nearby_visit(&body->nearby, amb_region_grow(room, AMB_TOUCH), note_meeting, &probe);
    return probe.met;
}

typedef struct cleft_probe {
    const amb_body *body;
    vec3 feet;
    vec3 off_edge; /* the normal at which the edge stops being gentle */
    bool holds;
} cleft_probe;

static void note_far_side(void *context, const amb_piece *piece) {
    cleft_probe *probe = context;
    const amb_build *build = probe->body->build;
    amb_contact contact = amb_body_contact(probe->body, piece, probe->feet);
    probe->holds |= contact.gap < -AMB_TOUCH &&
                    !(contact.on_face && amb_is_walkable(build, contact.normal)) &&
                    amb_is_wedge(build, probe->off_edge, contact.normal);
}

/* Whether the edge is that of a cleft, which wedges a body before it is a step under the edge. That
 * is as good as ground before the riser, and a walker who can get in can get out. One who is lower
 * already, as in a passage that narrows, is not lifted. */
static bool has_cleft_before(amb_body *body, vec3 point, vec3 outward) {
    const amb_build *build = body->build;
    if (body->stance.feet.y < point.y - build->step_height - step_rounding) return false;
    float depth = amb_min(build->step_height, build->radius), rise = build->radius - depth;
    vec3 feet = amb_along(amb_add(point, amb_up(-depth)), outward,
                          sqrtf(build->radius * build->radius - rise * rise));
    cleft_probe probe = {body, feet, amb_along(amb_up(build->slope.cos), outward, build->slope.sin),
                         false};
    amb_nearby_visit(&body->nearby, amb_capsule_region(build, feet), note_far_side, &probe);
    return probe.holds;
}

bool amb_is_step(amb_body *body, vec3 point, vec3 normal, amb_riser riser) {
    const amb_build *build = body->build;
    vec3 outward = amb_unit(amb_level(normal));
    if (amb_is_zero(outward)) return false;

    /* Looking down from well above finds a wall on the tread, and not the tread under it. */
    float depth = amb_max(body->step_depth - probe_inset, probe_inset);
    float highest = point.y + build->height - build->step_height;
    step_probe tread = probe_beside(body, point, outward, -depth, highest);
    if (!tread.found) return false;

    float rise = tread.height - point.y, needed = point.y - build->step_height - step_rounding;
    bool has_foot;
    if (riser == AMB_BEVEL) {
        /* A bevelled riser, which must lead up to the tread. */
        float above = amb_max(amb_min(rise, tread.height_at_riser - point.y), 0);
        has_foot =
            rise >= -step_rounding && has_ground_before(body, point, outward, needed + above);
    } else {
        /* Beyond an edge the ground may be lower, as after a sill, or rise in further small steps,
         * but no more steeply than a slope could. */
        has_foot = rise <= amb_steepest_rise(build, depth) + step_rounding &&
                   (has_ground_before(body, point, outward, needed) ||
                    (riser == AMB_EDGE_OR_LIP && has_cleft_before(body, point, outward)));
    }
    /* Ground behind a thin wall is no tread. */
    point.y = amb_max(point.y, tread.height);
    return has_foot && !is_walled(body, point, amb_scale(outward, -1), depth);
}
