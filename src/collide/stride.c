/* Puts the body at the end of the move, and then corrects that in rounds: find the ground there,
 * find what still overlaps, and go to the nearest place, seen from above, that is clear of all the
 * walls met so far. Only the end is judged, which is why no seam on the way can catch. */
#include "collide/stride.h"

#include "collide/ground.h"
#include "collide/planes.h"

enum { ROUND_LIMIT = 16, BAR_LIMIT = AMB_PLANE_CAPACITY / 2 };

/* No round may take the body further than this many radii, or it could cross a sheet. */
static const float furthest_shift = 0.75f;

/* A contact whose gap changes less than this for each unit along the ground is not a wall. */
static const float least_wall_slope = 0.002f;

typedef struct stride_solver {
    amb_body *body;
    const amb_stride *stride;
    vec3 target;
    amb_stance stance;
    uint32_t wall_count, evictions;
    amb_piece walls[AMB_PLANE_CAPACITY];
    uint32_t fixed;                   /* a bit for each wall whose line is no longer drawn anew */
    vec3 normals[AMB_PLANE_CAPACITY]; /* of their contacts */
    amb_plane planes[AMB_PLANE_CAPACITY]; /* level, and relative to the target */
    amb_escape escape;
    bool ducked;
} stride_solver;

static uint32_t add_wall(stride_solver *solver, const amb_piece *piece) {
    uint32_t index = solver->wall_count;
    if (index < AMB_PLANE_CAPACITY) {
        solver->wall_count++;
    } else {
        /* In turn, each that does not hold the body back at present makes room. */
        do {
            index = solver->evictions++ % AMB_PLANE_CAPACITY;
        } while (solver->escape.touching >> index & 1);
    }
    solver->walls[index] = *piece;
    solver->planes[index] = (amb_plane){0};
    solver->normals[index] = amb_zero();
    solver->fixed &= ~(1U << index);
    return index;
}

/* How the body's height changes for each unit of x and of z along its ground. */
static vec3 ground_gradient(const amb_footing *footing) {
    /* At the very edge of a step it is endless, but only for a moment. */
    const float least_y = 0.2f;
    return amb_scale(amb_level(footing->normal), -1 / amb_max(footing->normal.y, least_y));
}

/* Where the body is if it finds no ground. A walker expects its ground to go on downhill. */
static float unsupported_height(const stride_solver *solver) {
    const amb_stride *stride = solver->stride;
    if (stride->gait != AMB_WALKING) return solver->target.y;
    vec3 way = amb_sub(solver->stance.feet, stride->from.feet);
    float expected = amb_dot(ground_gradient(&stride->from.footing), way);
    return stride->from.feet.y + amb_clamp(expected, -stride->rise, 0);
}

typedef struct wall_search {
    const stride_solver *solver;
    float depth; /* of the deepest so far, or 0 */
    amb_piece piece;
} wall_search;

/* Floors and ceilings get the slack of flush surfaces. An upright wall gets none, until the body
 * has been set against one: then all that lie flush with that touch it to within a rounding. */
static bool is_sunk(const stride_solver *solver, const amb_contact *contact) {
    float slack = solver->wall_count ? AMB_TOUCH : 0;
    return contact->gap < -slack - AMB_FLUSH * amb_abs(contact->normal.y);
}

static bool is_known_wall(const stride_solver *solver, const amb_piece *piece) {
    for (uint32_t i = 0; i < solver->wall_count; i++) {
        if (!(solver->fixed >> i & 1) && amb_same_piece(piece, &solver->walls[i])) return true;
    }
    return false;
}

/* Of flush walls the one whose face is met counts as deeper. The rim of its neighbour is as deep
 * but for a rounding, and would turn the body aside. */
static float depth_of(const amb_contact *contact) {
    return (contact->on_face ? AMB_TOUCH : 0) - contact->gap;
}

static void consider_overlap(void *context, const amb_piece *piece) {
    wall_search *search = context;
    const stride_solver *solver = search->solver;
    if (is_known_wall(solver, piece)) return;
    amb_contact contact = amb_body_contact(solver->body, piece, solver->stance.feet);
    float depth = depth_of(&contact);
    if (!is_sunk(solver, &contact) || depth < search->depth ||
        (depth == search->depth && !amb_precedes(piece, &search->piece)))
        return;
    search->depth = depth;
    search->piece = *piece;
}

/* Sets the body's height and footing for its place. What would hold it higher and is not ground
 * becomes a wall; true if anything did. */
static bool stand(stride_solver *solver, amb_support *support) {
    amb_stance *stance = &solver->stance;
    stance->footing = amb_no_footing();
    for (uint32_t barred = 0;; barred++) {
        stance->feet.y = solver->target.y;
        amb_find_support(solver->body, solver->stride, stance->feet, solver->walls,
                         solver->wall_count, support);
        const amb_rest *rest = &support->rest;
        if (support->found && amb_is_ground(solver->body, solver->stride, support)) {
            stance->feet.y = rest->feet;
            stance->footing = (amb_footing){rest->on_face ? AMB_ON_FACE : AMB_ON_EDGE,
                                            support->piece.solid, rest->normal};
            return barred > 0;
        }
        stance->feet.y = unsupported_height(solver);
        if (!support->found || rest->feet <= stance->feet.y) return barred > 0;
        add_wall(solver, &support->piece);
        if (barred == BAR_LIMIT) return true;
    }
}

/* True if it met a wall that it did not know. */
static bool stand_and_meet_walls(stride_solver *solver) {
    amb_support support;
    bool barred = stand(solver, &support);
    if (!support.suspect_count) return barred;
    wall_search search;
    search.solver = solver;
    search.depth = 0;
    amb_visit_suspects(solver->body, &support, solver->stance.feet, consider_overlap, &search);
    if (search.depth > 0) add_wall(solver, &search.piece);
    return barred || search.depth > 0;
}

/* The first wall is cleared exactly, and the others to within a rounding. */
static void put_deepest_first(stride_solver *solver) {
    uint32_t deepest = 0;
    float most = -FLT_MAX;
    for (uint32_t i = 0; i < solver->wall_count; i++) {
        amb_contact contact =
            amb_body_contact(solver->body, &solver->walls[i], solver->stance.feet);
        if (depth_of(&contact) <= most) continue;
        most = depth_of(&contact);
        deepest = i;
    }
    amb_piece first = solver->walls[0];
    solver->walls[0] = solver->walls[deepest];
    solver->walls[deepest] = first;
}

/* In the air a ceiling is to the head what ground is to the feet: it decides the height. */
static bool ducks_under(stride_solver *solver, const amb_contact *contact) {
    if (solver->stride->gait == AMB_WALKING || amb_is_standing(&solver->stance.footing) ||
        !amb_is_walkable(solver->body->build, amb_scale(contact->normal, -1)))
        return false;
    if (contact->gap < -AMB_TOUCH) {
        float ducked = solver->stance.feet.y - contact->gap / contact->normal.y;
        solver->target.y = amb_min(solver->target.y, ducked);
        solver->ducked = true;
    }
    return true;
}

/* Turns a wall into a line seen from above: where the body, at the height that its ground gives
 * it, would just touch. False if it overlaps and no level move helps. */
static bool outline_wall(stride_solver *solver, uint32_t index, bool *clear) {
    const amb_stance *stance = &solver->stance;
    amb_contact contact = amb_body_contact(solver->body, &solver->walls[index], stance->feet);
    bool sunk = is_sunk(solver, &contact);
    *clear &= !sunk;
    if (ducks_under(solver, &contact)) return true;

    vec3 gradient =
        amb_along(amb_level(contact.normal), ground_gradient(&stance->footing), contact.normal.y);
    float slope = amb_length(gradient);
    if (slope < least_wall_slope) return !sunk; /* its last line, if it had one, still holds */
    if (sunk && solver->escape.touching >> index & 1) {
        /* The ground bends under it, so its line was not enough: keep that and add another. */
        solver->fixed |= 1U << index;
        index = add_wall(solver, &solver->walls[index]);
    }
    solver->normals[index] = contact.normal;

    vec3 normal = amb_scale(gradient, 1 / slope);
    float moved = amb_dot(normal, amb_sub(stance->feet, solver->target));
    /* A ceiling's line is where it starts to count, or a low one would throw the body far back. */
    float headroom = AMB_FLUSH * amb_max(-contact.normal.y, 0);
    solver->planes[index] = (amb_plane){normal, moved - (contact.gap + headroom) / slope};
    return true;
}

static bool outline_walls(stride_solver *solver, bool *clear) {
    for (uint32_t i = 0, count = solver->wall_count; i < count; i++) {
        if (!(solver->fixed >> i & 1) && !outline_wall(solver, i, clear)) return false;
    }
    return true;
}

/* Whether a falling body is between two walls that hold it up. Which of several close walls decided
 * its place is a matter of rounding, so all that it is at count. */
static bool falls_into_wedge(const stride_solver *solver) {
    if (solver->stride->move.y >= 0 || solver->stance.footing.kind != AMB_AIRBORNE) return false;
    uint32_t at = solver->escape.touching;
    for (uint32_t i = 0; at && i < solver->wall_count; i++) {
        const amb_plane *line = &solver->planes[i];
        if (amb_dot(line->normal, solver->escape.move) - line->depth < AMB_TOUCH) at |= 1U << i;
    }
    for (uint32_t i = 0; i < solver->wall_count; i++) {
        for (uint32_t j = 0; j < i && at >> i & 1; j++) {
            vec3 one = solver->normals[i], other = solver->normals[j];
            if (at >> j & 1 && amb_bears_weight(solver->body->build, (one.y + other.y) / 2) &&
                amb_is_wedge(solver->body->build, one, other))
                return true;
        }
    }
    return false;
}

/* The cosine between a move and a wall, seen from above. The line of a wall that leans turns with
 * the ground under it, so only a floor or a ceiling, which faces no way of its own, goes by that.
 */
static float squareness(const stride_solver *solver, uint32_t wall, vec3 direction) {
    vec3 normal = solver->normals[wall];
    bool is_level = amb_abs(normal.y) >= solver->body->build->slope.cos;
    return -amb_dot(is_level ? solver->planes[wall].normal : amb_unit(amb_level(normal)),
                    direction);
}

static amb_arrival arrival_of(const stride_solver *solver) {
    amb_arrival arrival = {.stance = solver->stance, .ducked = solver->ducked};
    vec3 direction = amb_unit(amb_level(solver->stride->move));
    for (uint32_t i = 0; i < solver->wall_count; i++) {
        if (!(solver->escape.touching >> i & 1)) continue;
        arrival.blocked = true;
        /* The lip of a ledge holds a rising body back, but is not a wall to stop at. */
        if (solver->stride->gait != AMB_WALKING &&
            amb_is_walkable(solver->body->build, solver->normals[i]))
            continue;
        arrival.head_on = amb_max(arrival.head_on, squareness(solver, i, direction));
    }
    return arrival;
}

static void note_squarest(const stride_solver *solver, bool arrived) {
    vec3 direction = amb_unit(amb_level(solver->stride->move));
    float *squarest = &solver->body->squarest;
    *squarest = amb_max(*squarest, arrived && !solver->evictions ? FLT_MIN : 1);
    for (uint32_t i = 0; i < solver->wall_count; i++)
        *squarest = amb_max(*squarest, squareness(solver, i, direction));
}

/* The nearest of the rounds that end clear is the result. The first has just met a wall. */
static bool get_round_walls(stride_solver *solver, amb_arrival *arrival) {
    const amb_stride *stride = solver->stride;
    if (solver->wall_count > 1) put_deepest_first(solver);
    float shortest = FLT_MAX;
    for (int round = 0; round < ROUND_LIMIT; round++) {
        bool clear = round > 0 && !stand_and_meet_walls(solver);
        if (!outline_walls(solver, &clear)) break;
        float detour = amb_length(solver->escape.move);
        if (clear && detour < shortest) {
            if (falls_into_wedge(solver)) return false;
            *arrival = arrival_of(solver);
            shortest = detour;
        }
        if (!amb_escape_planes(solver->planes, solver->wall_count, &solver->escape)) break;
        vec3 next = amb_add(solver->target, solver->escape.move);
        if (clear && amb_length(amb_level(amb_sub(next, solver->stance.feet))) < AMB_TOUCH) break;
        if (amb_length(amb_sub(next, stride->from.feet)) >
            furthest_shift * solver->body->build->radius)
            break;
        solver->stance.feet = next;
    }
    return shortest < FLT_MAX;
}

bool amb_take_stride(amb_body *body, const amb_stride *stride, amb_arrival *arrival) {
    stride_solver solver;
    solver.body = body;
    solver.stride = stride;
    solver.target = solver.stance.feet = amb_add(stride->from.feet, stride->move);
    solver.wall_count = solver.evictions = solver.fixed = 0;
    solver.escape = (amb_escape){0};
    solver.ducked = false;
    if (!stand_and_meet_walls(&solver)) {
        *arrival = (amb_arrival){.stance = solver.stance};
        return true;
    }
    bool arrived = get_round_walls(&solver, arrival);
    note_squarest(&solver, arrived);
    return arrived;
}
