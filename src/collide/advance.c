#include "collide/advance.h"

#include "collide/mover.h"

/* Within one stride, the contact with a wall's corner turns by less than this. */
static const float degrees_in_a_stride = 20;

amb_wall_angles amb_wall_angles_of(float stop_degrees) {
    return (amb_wall_angles){amb_max(amb_turn_of(stop_degrees).cos - AMB_TOUCH, FLT_MIN),
                             amb_max(amb_turn_of(stop_degrees + degrees_in_a_stride).cos, FLT_MIN)};
}

typedef struct air_search {
    const amb_region *room;
    bool is_empty;
} air_search;

static void note_obstacle(void *context, const amb_piece *piece) {
    air_search *search = context;
    const amb_region *room = search->room;
    if (search->is_empty)
        search->is_empty = amb_piece_contact(piece, room->base, room->radius, room->height).gap > 0;
}

/* One capsule, wide and tall enough to hold the body all along both moves, must touch nothing. */
static bool fly_openly(amb_body *body, vec3 move, vec3 probe) {
    const amb_build *build = body->build;
    vec3 middle = amb_scale(amb_level(move), 0.5f);
    vec3 to_probe = amb_sub(probe, middle);
    float margin = sqrtf(amb_max(amb_dot(middle, middle), amb_dot(to_probe, to_probe))) + AMB_FLUSH;
    if (margin > build->radius) return false;

    middle.y = amb_min(move.y, 0);
    amb_region room = amb_capsule_region(build, amb_add(body->stance.feet, middle));
    room.height += amb_abs(move.y);
    room = amb_region_grow(room, margin);
    air_search search = {&room, true};
    amb_nearby_drop(&body->nearby,
                    &(amb_drop){room, margin, &room.base.y, room.base.y, note_obstacle, &search});
    if (search.is_empty) body->stance.feet = amb_add(body->stance.feet, move);
    return search.is_empty;
}

static bool is_on_the_way(vec3 probe, vec3 move) {
    float squared = move.x * move.x + move.z * move.z, along = probe.x * move.x + probe.z * move.z;
    float aside = probe.x * move.z - probe.z * move.x;
    return along > 0 && along <= squared && aside * aside <= AMB_TOUCH * AMB_TOUCH * squared;
}

static bool is_stopped(amb_body *body, const amb_advance *advance) {
    return !amb_is_zero(advance->probe) &&
           amb_body_probe(body, advance->probe, advance->rising) >= advance->angles.stopping;
}

static amb_advance_end walk_and_then_probe(amb_body *body, const amb_advance *advance) {
    amb_stance start = body->stance;
    amb_body_move(body, advance->move);
    if (body->squarest < advance->angles.doubtful) return AMB_ADVANCED;
    amb_stance end = body->stance;
    body->stance = start;
    if (is_stopped(body, advance)) return AMB_STOPPED;
    body->stance = end;
    return AMB_ADVANCED;
}

amb_advance_end amb_body_advance(amb_body *body, const amb_advance *advance) {
    const amb_footing *footing = &body->stance.footing;
    if (advance->expects_wall) {
        body->squarest = 1; /* so no short path is tried */
    } else if (amb_is_standing(footing) && is_on_the_way(advance->probe, advance->move)) {
        return walk_and_then_probe(body, advance);
    } else if (footing->kind == AMB_AIRBORNE && fly_openly(body, advance->move, advance->probe)) {
        return AMB_ADVANCED;
    }
    if (is_stopped(body, advance)) return AMB_STOPPED;
    return amb_body_move(body, advance->move) ? AMB_HIT_CEILING : AMB_ADVANCED;
}
