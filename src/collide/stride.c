/* Puts the body at the end of the move, and then corrects that in rounds: find the ground there,
 * find what still overlaps, and go to the nearest place, seen from above, that is clear of all the
 * walls met so far. Only the end is judged, which is why no seam on the way can catch. */
#include "collide/stride.h"

#include "collide/planes.h"
#include "collide/support.h"

enum { ROUND_LIMIT = 16 };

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
    amb_contact deepest;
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

static void consider_overlap(void *context, const amb_piece *piece) {
    wall_search *search = context;
    const stride_solver *solver = search->solver;
    if (is_known_wall(solver, piece)) return;
    amb_contact contact = amb_body_contact(solver->body, piece, solver->stance.feet);
    bool is_deeper = contact.gap < search->deepest.gap ||
                     (contact.gap == search->deepest.gap && contact.gap < 0 &&
                      amb_precedes(piece, &search->piece));
    if (!is_deeper || !is_sunk(solver, &contact)) return;
    search->deepest = contact;
    search->piece = *piece;
}

/* Sets the body's height and footing for its place. True if it met a wall that it did not know. */
static bool stand_or_meet_wall(stride_solver *solver) {
    amb_body *body = solver->body;
    amb_stance *stance = &solver->stance;
    amb_support support;
    stance->feet.y = solver->target.y;
    amb_find_support(body, solver->stride, stance->feet, solver->walls, solver->wall_count,
                     &support);
    if (support.found && amb_is_ground(body, solver->stride, &support)) {
        stance->feet.y = support.rest.feet;
        stance->footing = (amb_footing){support.rest.on_face ? AMB_ON_FACE : AMB_ON_EDGE,
                                        support.piece.solid, support.rest.normal};
    } else {
        stance->feet.y = unsupported_height(solver);
        stance->footing = amb_no_footing();
        if (support.found && support.rest.feet > stance->feet.y) {
            add_wall(solver, &support.piece);
            return true;
        }
    }
    if (!support.suspect_count) return false;

    wall_search search = {.solver = solver};
    amb_visit_suspects(body, &support, stance->feet, consider_overlap, &search);
    if (search.deepest.gap >= 0) return false;
    add_wall(solver, &search.piece);
    return true;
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

/* Whether the body is falling into a crease between opposing walls that is too flat to slide down:
 * under half the slope limit. A steeper one sheds it, so no corner of a cliff can be climbed. */
static bool falls_into_wedge(const stride_solver *solver) {
    if (solver->stride->move.y >= 0 || solver->stance.footing.kind != AMB_AIRBORNE) return false;
    vec3 walls[2];
    uint32_t count = 0;
    for (uint32_t i = 0; i < solver->wall_count && count < 2; i++) {
        if (solver->escape.touching >> i & 1) walls[count++] = solver->normals[i];
    }
    if (count < 2 || amb_dot(amb_level(walls[0]), amb_level(walls[1])) >= 0) return false;
    vec3 crease = amb_unit(amb_cross(walls[0], walls[1]));
    float squared_sine_of_half = (1 - solver->body->build->slope.cos) / 2;
    return crease.y * crease.y < squared_sine_of_half;
}

/* Whether a walker has lost its footing because its own ground, rising, has grown too steep and is
 * now a wall. It must stop short of that, or it would slide back and try again for ever. */
static bool outclimbs_its_ground(const stride_solver *solver) {
    const float same_surface = 0.95f;
    if (solver->stride->gait != AMB_WALKING || amb_is_standing(&solver->stance.footing) ||
        solver->stance.feet.y < solver->stride->from.feet.y)
        return false;
    for (uint32_t i = 0; i < solver->wall_count; i++) {
        if (solver->escape.touching >> i & 1 &&
            amb_dot(solver->normals[i], solver->stride->from.footing.normal) > same_surface)
            return true;
    }
    return false;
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
        arrival.head_on = amb_max(arrival.head_on, -amb_dot(solver->planes[i].normal, direction));
    }
    return arrival;
}

static void note_squarest(const stride_solver *solver, bool arrived) {
    vec3 direction = amb_unit(amb_level(solver->stride->move));
    float *squarest = &solver->body->squarest;
    *squarest = amb_max(*squarest, arrived && !solver->evictions ? FLT_MIN : 1);
    for (uint32_t i = 0; i < solver->wall_count; i++)
        *squarest = amb_max(*squarest, -amb_dot(solver->planes[i].normal, direction));
}

/* The nearest of the rounds that end clear is the result. The first has just met a wall. */
static bool get_round_walls(stride_solver *solver, amb_arrival *arrival) {
    const amb_stride *stride = solver->stride;
    float shortest = FLT_MAX;
    for (int round = 0; round < ROUND_LIMIT; round++) {
        bool clear = round > 0 && !stand_or_meet_wall(solver);
        if (!outline_walls(solver, &clear)) break;
        float detour = amb_length(solver->escape.move);
        if (clear && detour < shortest) {
            if (falls_into_wedge(solver) || outclimbs_its_ground(solver)) return false;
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
    if (!stand_or_meet_wall(&solver)) {
        *arrival = (amb_arrival){.stance = solver.stance};
        return true;
    }
    bool arrived = get_round_walls(&solver, arrival);
    note_squarest(&solver, arrived);
    return arrived;
}
