#include "collide/mover.h"

#include "collide/ground.h"
#include "collide/step.h"
#include "collide/unstick.h"

/* Enough to halve a stride of the widest body down to AMB_TOUCH, and to take each half. */
enum { CREEP_LIMIT = 48 };

/* Ground of exactly the slope limit is walkable, whatever the rounding of its vertices. */
static const float slope_rounding = 0.05f;

amb_build amb_build_of(float radius, float height, float step_height, float slope_limit,
                       uint32_t mask) {
    return (amb_build){radius, height, amb_tidy(step_height),
                       amb_turn_of(slope_limit + slope_rounding), mask};
}

vec3 amb_body_position(const amb_body *body) {
    /* A fall without a floor limit must still never overflow. */
    const float far = 4 * AMBLE_COORDINATE_LIMIT;
    vec3 position = amb_add(body->nearby.viewpoint.origin, body->stance.feet);
    return amb_tidy3(
        amb_min3(amb_max3(position, amb_vec(-far, -far, -far)), amb_vec(far, far, far)));
}

void amb_body_drop_rounding(amb_body *body) {
    if (amb_length(body->stance.feet) < AMB_TOUCH) body->stance.feet = amb_zero();
}

static bool is_grounded(const amb_body *body) {
    return body->stance.footing.kind != AMB_AIRBORNE;
}

static bool try_stride(amb_body *body, amb_gait gait, vec3 move, amb_arrival *arrival) {
    amb_stride stride = amb_stride_of(body, gait, move, 0);
    if (!amb_take_stride(body, &stride, arrival)) return false;
    body->stance = arrival->stance;
    return true;
}

/* Gets as far along `move` as it can, halving what will not go. False if it ends blocked. */
static bool creep(amb_body *body, amb_gait gait, vec3 move) {
    float length = amb_length(move), left = 1, part = 1;
    for (int tries = 0; tries < CREEP_LIMIT && left > 0; tries++) {
        amb_arrival arrival;
        if (try_stride(body, gait, amb_scale(move, part), &arrival)) {
            left -= part;
            if (is_grounded(body) != (gait == AMB_WALKING)) break;
        } else {
            part /= 2;
            if (part * length < AMB_TOUCH) return false;
        }
    }
    return true;
}

/* At most a stride straight down. A body that can fall no further is held up by something. */
static void drop(amb_body *body, float depth) {
    if (!creep(body, AMB_FALLING, amb_up(-depth)))
        body->stance.footing = (amb_footing){AMB_WEDGED, AMB_NONE, amb_up(1)};
}

bool amb_body_land(amb_body *body, float depth) {
    amb_stance before = body->stance;
    body->stance.footing = amb_no_footing();
    uint32_t count = amb_stride_count(body->build, depth);
    for (uint32_t i = 0; i < count && !is_grounded(body); i++) drop(body, depth / (float)count);
    if (is_grounded(body)) return true;
    body->stance = (amb_stance){before.feet, amb_no_footing()};
    return false;
}

/* Keeps a body that has just walked off its ground on the next, if that is a slope or a step down.
 */
static void follow_ground_down(amb_body *body, const amb_stride *stride) {
    const amb_build *build = body->build;
    vec3 edge = amb_ground_point(build, &stride->from);
    float depth = stride->rise - (stride->from.feet.y - body->stance.feet.y);
    if (amb_is_step(body, edge, amb_sub(body->stance.feet, edge), AMB_EDGE))
        depth += build->step_height;
    if (depth > AMB_TOUCH) amb_body_land(body, depth);
}

/* Returns whether a wall was in the way. */
static bool walk_on_ground(amb_body *body, vec3 move) {
    amb_stride stride = amb_stride_of(body, AMB_WALKING, move, 0);
    amb_arrival arrival;
    if (!try_stride(body, AMB_WALKING, move, &arrival)) {
        arrival.blocked = true;
        creep(body, AMB_WALKING, move);
    }
    if (!is_grounded(body)) follow_ground_down(body, &stride);
    return arrival.blocked;
}

/* How high a wedged body must be lifted to clear the steepest crease that can hold it. */
static float wedge_lift(const amb_body *body, vec3 move) {
    amb_turn slope = body->build->slope;
    return amb_length(move) * slope.sin / (1 + slope.cos) + AMB_FLUSH;
}

static void lift_out_of_wedge(amb_body *body, float lift) {
    body->stance.footing = amb_no_footing();
    creep(body, AMB_RISING, amb_up(lift));
}

/* There is no ground to follow in a wedge, so the body goes up, across and down. */
static void walk_in_wedge(amb_body *body, vec3 move) {
    float start = body->stance.feet.y, lift = wedge_lift(body, move);
    lift_out_of_wedge(body, lift);
    if (!is_grounded(body)) creep(body, AMB_FALLING, move);
    if (is_grounded(body) || amb_body_land(body, 2 * lift)) return;
    /* The wedge has ended; the lift must not be kept as height gained. */
    if (body->stance.feet.y > start) drop(body, body->stance.feet.y - start);
}

/* Where a walker is, or will be once it has slipped down to ground that is near. False if it has a
 * real fall ahead. */
static bool find_end_of_slip(amb_body *body, vec3 *end) {
    amb_stance now = body->stance;
    bool ends =
        is_grounded(body) || amb_body_land(body, body->build->step_height + body->build->radius);
    *end = body->stance.feet;
    body->stance = now;
    return ends;
}

/* A stride that meets a wall counts only if it gets the body further along `move`, with any slip
 * that follows from it. So a walker never comes round to where it has been, which is what shaking
 * is. Otherwise it is left exactly where it was, and the result is false. */
static bool walk_stride(amb_body *body, vec3 move) {
    amb_stance before = body->stance;
    bool blocked = true;
    if (before.footing.kind == AMB_WEDGED) {
        walk_in_wedge(body, move);
    } else {
        blocked = walk_on_ground(body, move);
    }
    vec3 end;
    if (!blocked || !find_end_of_slip(body, &end)) return true;

    vec3 way = amb_level(amb_sub(end, before.feet));
    float least = amb_min(AMB_FLUSH / 2, amb_length(move) / 16);
    if (amb_dot(way, move) > 0 && amb_length(way) >= least) return true;
    body->stance = before;
    return false;
}

/* One stride through the air. True if a ceiling ended a rise. */
static bool fly_stride(amb_body *body, vec3 move) {
    amb_gait gait = move.y > 0 ? AMB_RISING : AMB_FALLING;
    amb_arrival arrival;
    if (try_stride(body, gait, move, &arrival)) return arrival.ducked && gait == AMB_RISING;

    /* Something is in the way that sliding does not get round, so take the move in two parts. */
    bool hit_ceiling = move.y > 0 && !creep(body, gait, amb_up(move.y));
    /* A little further, so that a fall which ends just as it meets a wedge is held too. */
    if (move.y < 0) drop(body, AMB_FLUSH - move.y);
    if (amb_is_zero(amb_level(move))) return hit_ceiling;
    if (is_grounded(body)) {
        walk_stride(body, amb_level(move));
    } else {
        creep(body, gait, amb_level(move));
    }
    return hit_ceiling;
}

/* The short path is not worth trying beside a wall. */
static bool strides_openly(amb_body *body, vec3 move) {
    return body->squarest <= 0 && amb_is_standing(&body->stance.footing) &&
           amb_stride_onto_face(body, move);
}

bool amb_body_move(amb_body *body, vec3 move) {
    if (is_grounded(body)) move.y = 0;
    if (amb_is_zero(move)) return false;
    uint32_t count = amb_stride_count(body->build, amb_length(move));
    vec3 part = count == 1 ? move : amb_scale(move, 1 / (float)count);
    bool hit_ceiling = false;
    for (uint32_t i = 0; i < count; i++) {
        if (is_grounded(body)) {
            part.y = 0;
            if (amb_is_zero(part) || !(strides_openly(body, part) || walk_stride(body, part)))
                break;
        } else if (fly_stride(body, part)) {
            hit_ceiling = true;
            part.y = 0;
        }
    }
    return hit_ceiling;
}

float amb_body_probe(amb_body *body, vec3 move, bool rising) {
    amb_stance before = body->stance;
    uint32_t count = amb_stride_count(body->build, amb_length(move));
    vec3 part = amb_scale(move, 1 / (float)count);
    if (before.footing.kind == AMB_WEDGED) lift_out_of_wedge(body, wedge_lift(body, move));

    amb_arrival arrival = {0};
    for (uint32_t i = 0; i < count && !arrival.blocked; i++) {
        if (strides_openly(body, part)) continue;
        amb_gait gait = rising ? AMB_RISING : AMB_FALLING;
        if (is_grounded(body)) gait = AMB_WALKING;
        /* What bars a level move in the air need not bar the real one, which rises or falls. */
        if (!try_stride(body, gait, part, &arrival))
            arrival = (amb_arrival){.blocked = true, .head_on = gait == AMB_WALKING ? 1 : 0};
    }
    body->stance = before;
    return arrival.head_on;
}

static bool give_way(amb_body *body, const amb_stride *stride, float limit) {
    amb_arrival arrival;
    if (!amb_take_stride(body, stride, &arrival) ||
        amb_length(amb_level(amb_sub(arrival.stance.feet, stride->from.feet))) > limit)
        return false;
    body->stance = arrival.stance;
    if (stride->gait == AMB_WALKING && !is_grounded(body)) follow_ground_down(body, stride);
    return true;
}

bool amb_body_yield(amb_body *body, float distance, bool rising) {
    /* It gives way, but does not shoot out like a pip. A ratio is the same at any speed. */
    float limit = 2 * distance + AMB_FLUSH;
    amb_stride stride =
        amb_stride_of(body, rising ? AMB_RISING : AMB_FALLING, amb_zero(), distance);
    if (amb_is_standing(&stride.from.footing)) stride.gait = AMB_WALKING;
    amb_stride cornered = stride;
    cornered.cornered = true;

    bool squeezed = !give_way(body, &stride, limit) && !give_way(body, &cornered, limit);
    if (squeezed) {
        if (!amb_squeeze_out(body, limit)) return false;
        body->stance.footing = amb_no_footing();
    }
    if (stride.from.footing.kind != AMB_AIRBORNE && !is_grounded(body))
        amb_body_land(body, AMB_FLUSH);
    /* No wall lifts a body off its ground, not even one that is closing in. */
    return !squeezed || stride.gait != AMB_WALKING || is_grounded(body) ||
           body->stance.feet.y <= stride.from.feet.y;
}
