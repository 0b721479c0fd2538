#include "collide/support.h"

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
 * place by a rounding; a deck wins over the floor that it lies in; and the edge of a tread wins
 * over the same edge of its riser. */
static float rank_of(const amb_build *build, const amb_piece *piece, const amb_rest *rest) {
    if (amb_is_steep(build, piece)) return rest->feet;
    if (!rest->on_face) return rest->feet + AMB_TOUCH;
    return rest->feet + (piece->is_platform ? most_preferred : AMB_FLUSH / 2);
}

/* Many triangles can share the edge or corner of a wall, and all of them are that wall. A gentle
 * rest on ground is spared, unless it is the wall's own: it may be the floor at the wall's foot. */
static bool is_on_a_wall(const support_search *search, const amb_piece *piece,
                         const amb_rest *rest) {
    const amb_build *build = search->build;
    bool spared = !amb_is_steep(build, piece) && amb_is_walkable(build, rest->normal);
    for (const amb_piece *wall = search->walls; wall < search->walls + search->wall_count; wall++) {
        amb_rest own;
        if (spared ? amb_piece_rest(wall, search->feet.x, search->feet.z, build->radius, &own) &&
                         amb_length(amb_sub(own.point, rest->point)) < AMB_FLUSH
                   : amb_piece_contact(wall, rest->point, 0, 0).gap < AMB_FLUSH)
            return true;
    }
    return false;
}

/* A rest is the top of the heights at which a piece overlaps, so a piece with a lower one cannot
 * overlap. Only a steep triangle's rest is too inexact to tell by. */
static void note_suspect(amb_support *support, const amb_piece *piece, float height) {
    uint32_t index = support->suspect_count++;
    if (index >= AMB_SUSPECT_CAPACITY) return;
    support->suspects[index] = *piece;
    support->suspect_heights[index] = height;
}

/* A rest on a steep triangle's edge that is flush with its face counts as on the face. Else the
 * seams of a slope that is only just too steep would be gentle enough to stand on. */
static void flatten_seam(const amb_build *build, const amb_triangle *triangle, amb_rest *rest) {
    if (build->radius * (1 - amb_dot(rest->normal, triangle->normal)) > AMB_FLUSH ||
        !amb_is_walkable(build, rest->normal))
        return;
    rest->normal = triangle->normal;
    rest->on_face = true;
}

static void consider_support(void *context, const amb_piece *piece) {
    support_search *search = context;
    amb_support *support = search->support;
    bool steep = amb_is_steep(search->build, piece);
    if (steep) note_suspect(support, piece, FLT_MAX);

    amb_rest rest;
    if (!amb_piece_rest(piece, search->feet.x, search->feet.z, search->build->radius, &rest))
        return;
    if (steep) flatten_seam(search->build, &piece->triangle, &rest);
    float rank = rank_of(search->build, piece, &rest);
    bool wins_tie = rank == search->best && support->found && amb_precedes(piece, &support->piece);
    if (rank <= search->best && !wins_tie) return;
    bool is_too_high = rest.feet > search->highest;
    if (!is_too_high && !amb_bears_weight(search->build, rest.normal.y)) return;
    if (is_too_high || is_on_a_wall(search, piece, &rest)) {
        if (!steep) note_suspect(support, piece, rest.feet);
        if (!is_too_high) support->wall_top = amb_max(support->wall_top, rest.feet);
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
    support->wall_top = -FLT_MAX;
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
    float lowest;
    amb_piece_visitor visit;
    void *context;
} suspect_search;

static void visit_if_suspect(void *context, const amb_piece *piece) {
    const suspect_search *search = context;
    vec3 feet = search->feet;
    amb_rest rest;
    if (amb_is_steep(search->build, piece) ||
        (amb_piece_rest(piece, feet.x, feet.z, search->build->radius, &rest) &&
         rest.feet > search->lowest))
        search->visit(search->context, piece);
}

void amb_visit_suspects(amb_body *body, const amb_support *support, vec3 feet,
                        amb_piece_visitor visit, void *context) {
    const amb_build *build = body->build;
    float lowest = amb_max(feet.y, support->found ? support->rest.feet : feet.y) + AMB_FLUSH;
    if (support->suspect_count > AMB_SUSPECT_CAPACITY) {
        suspect_search search = {build, feet, lowest, visit, context};
        amb_nearby_drop(&body->nearby, &(amb_drop){amb_capsule_region(build, feet), 0, &lowest,
                                                   lowest, visit_if_suspect, &search});
        return;
    }
    for (uint32_t i = 0; i < support->suspect_count; i++) {
        if (support->suspect_heights[i] > lowest) visit(context, &support->suspects[i]);
    }
}
