#include "collide/support.h"

#include "collide/step.h"

typedef struct support_search {
    const amb_build *build;
    vec3 feet;
    float highest;
    float best;   /* the rank of the support so far, or the lowest that counts */
    float lowest; /* no rest under this outranks it */
    const amb_piece *walls;
    uint32_t wall_count;
    amb_support *support;
} support_search;

static const float most_preferred = 0.75f * AMB_FLUSH;

/* Among flush supports a walkable face wins, so that no seam or foot of a wall takes the floor's
 * place by a rounding; and a deck wins over the floor that it lies in. */
static float rank_of(const amb_build *build, const amb_piece *piece, const amb_rest *rest) {
    if (!rest->on_face || !amb_is_walkable(build, rest->normal)) return rest->feet;
    return rest->feet + (piece->is_platform ? most_preferred : AMB_FLUSH / 2);
}

/* Many triangles can share the edge or corner of a wall, and all of them are that wall. */
static bool is_on_a_wall(const support_search *search, const amb_rest *rest) {
    for (uint32_t i = 0; i < search->wall_count; i++) {
        amb_rest on_wall;
        if (amb_piece_rest(&search->walls[i], search->feet.x, search->feet.z, search->build->radius,
                           &on_wall) &&
            amb_length(amb_sub(on_wall.point, rest->point)) < AMB_FLUSH)
            return true;
    }
    return false;
}

/* A rest is the top of the heights at which a piece overlaps, so a piece with a lower one cannot
 * overlap. Only a steep triangle's rest is too inexact to tell by. */
static bool is_steep(const amb_build *build, const amb_piece *piece) {
    return !piece->is_box && !amb_is_walkable(build, piece->triangle.normal);
}

static void note_suspect(amb_support *support, const amb_piece *piece, float height) {
    uint32_t index = support->suspect_count++;
    if (index >= AMB_SUSPECT_CAPACITY) return;
    support->suspects[index] = *piece;
    support->suspect_heights[index] = height;
}

static void consider_support(void *context, const amb_piece *piece) {
    support_search *search = context;
    amb_support *support = search->support;
    bool steep = is_steep(search->build, piece);
    if (steep) note_suspect(support, piece, FLT_MAX);

    amb_rest rest;
    if (!amb_piece_rest(piece, search->feet.x, search->feet.z, search->build->radius, &rest))
        return;
    float rank = rank_of(search->build, piece, &rest);
    bool wins_tie = rank == search->best && support->found && amb_precedes(piece, &support->piece);
    if (rank <= search->best && !wins_tie) return;
    if (rest.feet > search->highest || is_on_a_wall(search, &rest)) {
        if (!steep) note_suspect(support, piece, rest.feet);
        return;
    }
    search->best = rank;
    search->lowest = rank - AMB_FLUSH;
    support->found = true;
    support->piece = *piece;
    support->rest = rest;
}

void amb_find_support(amb_body *body, const amb_stride *stride, vec3 feet, const amb_piece *walls,
                      uint32_t wall_count, amb_support *support) {
    const amb_build *build = body->build;
    float start = stride->from.feet.y, rise = stride->rise;
    support_search search = {
        .build = build,
        .feet = feet,
        .highest = start + rise + build->step_height,
        .best = stride->gait == AMB_WALKING ? start - rise : feet.y,
        .walls = walls,
        .wall_count = wall_count,
        .support = support,
    };
    search.lowest = search.best - AMB_FLUSH;
    float top = amb_max(feet.y, search.highest) + build->height;
    amb_region region = {amb_vec(feet.x, search.lowest, feet.z), build->radius,
                         top - search.lowest};

    support->found = false;
    support->suspect_count = 0;
    amb_nearby_drop(&body->nearby, &(amb_drop){region, 0, &search.lowest, search.highest,
                                               consider_support, &search});
}

bool amb_stride_onto_face(amb_body *body, vec3 move) {
    const amb_build *build = body->build;
    vec3 feet = amb_add(body->stance.feet, move);
    /* As high and as low as the longest stride would look. */
    float reach = amb_steepest_rise(build, AMB_STRIDE * build->radius) + 2 * AMB_FLUSH;
    amb_region region = {amb_vec(feet.x, feet.y - reach, feet.z), build->radius,
                         2 * reach + build->step_height + build->height};
    amb_shortlist list;
    if (!amb_nearby_shortlist(&body->nearby, region, feet.y + reach, AMB_FLUSH / 2, &list))
        return false;

    float best = list.others + most_preferred;
    amb_stance end = {.footing.kind = AMB_AIRBORNE};
    for (const amb_piece *piece = list.pieces; piece < list.pieces + list.count; piece++) {
        amb_rest rest;
        if (!amb_piece_rest(piece, feet.x, feet.z, build->radius, &rest)) continue;
        float rank = rank_of(build, piece, &rest);
        if (rank < best) continue;
        uint32_t kind = rest.on_face && rank > best ? AMB_ON_FACE : AMB_ON_EDGE;
        end = (amb_stance){{feet.x, rest.feet, feet.z}, {kind, piece->solid, rest.normal}};
        best = rank;
    }
    if (end.footing.kind != AMB_ON_FACE ||
        amb_abs(end.feet.y - feet.y) >= amb_stride_of(body, AMB_WALKING, move, 0).rise)
        return false;
    body->stance = end;
    return true;
}

typedef struct suspect_search {
    const amb_build *build;
    vec3 feet;
    amb_piece_visitor visit;
    void *context;
} suspect_search;

static void visit_if_suspect(void *context, const amb_piece *piece) {
    const suspect_search *search = context;
    vec3 feet = search->feet;
    amb_rest rest;
    if (is_steep(search->build, piece) ||
        (amb_piece_rest(piece, feet.x, feet.z, search->build->radius, &rest) &&
         rest.feet > feet.y + AMB_FLUSH))
        search->visit(search->context, piece);
}

void amb_visit_suspects(amb_body *body, const amb_support *support, vec3 feet,
                        amb_piece_visitor visit, void *context) {
    const amb_build *build = body->build;
    float lowest = feet.y + AMB_FLUSH;
    if (support->suspect_count > AMB_SUSPECT_CAPACITY) {
        suspect_search search = {build, feet, visit, context};
        amb_nearby_drop(&body->nearby, &(amb_drop){amb_capsule_region(build, feet), 0, &lowest,
                                                   lowest, visit_if_suspect, &search});
        return;
    }
    for (uint32_t i = 0; i < support->suspect_count; i++) {
        if (support->suspect_heights[i] > lowest) visit(context, &support->suspects[i]);
    }
}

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

static bool is_stepped_on(amb_body *body, const amb_stride *stride, const amb_support *support) {
    const amb_rest *rest = &support->rest;
    bool pushes_it = stride->shoved > 0 && !stride->cornered && support->piece.is_platform &&
                     support->piece.solid != stride->from.footing.solid;
    if (stride->gait == AMB_RISING || pushes_it) return false;
    if (!amb_is_walkable(body->build, rest->normal))
        return amb_is_step(body, rest->point, rest->normal, rest->on_face);

    /* The stride went past the edge, so judge it from where the body came. */
    vec3 before = stride->from.feet;
    before.y = amb_max(before.y, rest->point.y - body->build->radius);
    amb_contact edge = amb_body_contact(body, &support->piece, before);
    return amb_is_step(body, edge.point, edge.normal, false);
}

bool amb_is_ground(amb_body *body, const amb_stride *stride, const amb_support *support) {
    return is_gentle(body, stride, support) || is_stepped_on(body, stride, support);
}
