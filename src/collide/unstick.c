#include "collide/unstick.h"

#include "collide/planes.h"

enum { SQUEEZE_ROUNDS = 16, MARCH_LIMIT = 200, COMPASS_POINTS = 16 };

/* In heights of the body. */
static const float furthest_slide = 8;

typedef struct depth_search {
    const amb_body *body;
    vec3 feet;
    amb_contact deepest;
} depth_search;

static void note_depth(void *context, const amb_piece *piece) {
    depth_search *search = context;
    amb_contact contact = amb_body_contact(search->body, piece, search->feet);
    if (contact.gap < search->deepest.gap) search->deepest = contact;
}

static amb_contact deepest_contact(amb_body *body, vec3 feet) {
    depth_search search = {.body = body, .feet = feet};
    amb_nearby_visit(&body->nearby, amb_capsule_region(body->build, feet), note_depth, &search);
    return search.deepest;
}

static bool is_clear(const amb_contact *deepest) {
    return deepest->gap >= -2 * AMB_TOUCH;
}

bool amb_is_stuck(amb_body *body) {
    return deepest_contact(body, body->stance.feet).gap < -AMB_FLUSH - 2 * AMB_TOUCH;
}

/* The move that clears the planes of the deepest contact, then of the next, and so on. */
static bool find_squeeze(amb_body *body, float limit, vec3 *move) {
    amb_plane planes[AMB_PLANE_CAPACITY];
    amb_escape escape = {0};
    for (uint32_t round = 0; round < SQUEEZE_ROUNDS; round++) {
        amb_contact deepest = deepest_contact(body, amb_add(body->stance.feet, escape.move));
        if (is_clear(&deepest)) {
            *move = escape.move;
            return true;
        }
        planes[round % AMB_PLANE_CAPACITY] =
            (amb_plane){deepest.normal, amb_dot(deepest.normal, escape.move) - deepest.gap};
        uint32_t count = round < AMB_PLANE_CAPACITY ? round + 1 : AMB_PLANE_CAPACITY;
        if (!amb_escape_planes(planes, count, &escape) || amb_length(escape.move) > limit) break;
    }
    return false;
}

bool amb_squeeze_out(amb_body *body, float limit) {
    vec3 move;
    if (!find_squeeze(body, limit, &move)) return false;
    body->stance.feet = amb_add(body->stance.feet, move);
    return true;
}

typedef struct exit_route {
    vec3 move;
    float length;
    float deepest; /* no way may lead further than this into anything */
} exit_route;

/* Goes along `direction` to the first free place, and keeps that if it is the nearest yet. */
static void march_out(amb_body *body, vec3 direction, exit_route *best) {
    float inside = 0, distance = 0;
    for (int steps = 0;; steps++) {
        amb_contact deepest =
            deepest_contact(body, amb_along(body->stance.feet, direction, distance));
        if (is_clear(&deepest)) break;
        if (distance >= best->length || -deepest.gap > best->deepest || steps == MARCH_LIMIT)
            return;
        /* No free place is nearer than the depth; the least step makes it cross any level. */
        inside = distance;
        distance += amb_max(-deepest.gap, (body->build->radius + distance) / 8);
    }
    for (int halvings = 0; halvings < 24; halvings++) {
        float middle = (inside + distance) / 2;
        amb_contact deepest =
            deepest_contact(body, amb_along(body->stance.feet, direction, middle));
        *(is_clear(&deepest) ? &distance : &inside) = middle;
    }
    if (distance >= best->length - AMB_FLUSH) return;
    best->move = amb_scale(direction, distance);
    best->length = distance;
}

/* The nearest exit of one solid may lead into another, so try all round: square to the deepest
 * contact and to the solid's own sides first, since a flat face is nearest along its normal. */
static void search_way_out(amb_body *body, exit_route *best) {
    march_out(body, amb_up(1), best);
    vec3 first = amb_unit(amb_level(deepest_contact(body, body->stance.feet).normal));
    if (amb_is_zero(first)) {
        amb_surface around = amb_nearby_surface(
            &body->nearby, amb_add(body->stance.feet, amb_up(body->build->height / 2)),
            body->stance.feet.y);
        first = around.solid == AMB_NONE
                    ? amb_vec(1, 0, 0)
                    : amb_right(body->nearby.viewpoint.scene->solids[around.solid].pose.turn);
    }
    for (int point = 0; point < COMPASS_POINTS; point++) {
        vec3 level = amb_rotate(amb_turn_of(360.0f * (float)point / COMPASS_POINTS), first);
        march_out(body, level, best);
        march_out(body, amb_unit(amb_add(level, amb_up(1))), best);
    }
    march_out(body, amb_up(-1), best);
}

void amb_unstick(amb_body *body) {
    amb_contact deepest = deepest_contact(body, body->stance.feet);
    if (is_clear(&deepest)) return;
    exit_route best = {.length = FLT_MAX, .deepest = FLT_MAX};
    if (find_squeeze(body, FLT_MAX, &best.move)) best.length = amb_length(best.move);
    /* No way out is shorter than the depth, and a short one has no rival. */
    float stride = AMB_STRIDE * body->build->radius;
    if (best.length > amb_max(-deepest.gap + AMB_FLUSH, stride)) {
        /* One that is only pinched, as by a low ceiling, is not sent through its floor if it can
         * slide out nearby. */
        exit_route sliding = {.length = amb_min(best.length, furthest_slide * body->build->height),
                              .deepest = stride - deepest.gap};
        if (sliding.deepest < body->build->radius) search_way_out(body, &sliding);
        if (amb_is_zero(sliding.move)) {
            search_way_out(body, &best);
        } else {
            best = sliding;
        }
    }
    body->stance.feet = amb_add(body->stance.feet, best.move);
}
