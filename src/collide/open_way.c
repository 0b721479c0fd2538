#include "collide/open_way.h"

#include "collide/stride.h"

/* A probe that ends this near to a walker's way lies on it. */
static const float squared_on_the_way = AMB_TOUCH * AMB_TOUCH;

/* The walk itself shows that a shorter probe along it would meet nothing. */
static bool walk_openly(amb_body *body, vec3 move, vec3 probe) {
    float squared = amb_dot(move, move), along = amb_dot(probe, move);
    float aside = probe.x * move.z - probe.z * move.x;
    if (squared == 0) return amb_is_zero(probe);
    if (along < 0 || along > squared || aside * aside > squared_on_the_way * squared) return false;

    uint32_t count = amb_stride_count(body->build, sqrtf(squared));
    amb_stride stride = amb_stride_of(body, AMB_WALKING, amb_scale(move, 1 / (float)count), 0);
    for (uint32_t i = 0; i < count; i++) {
        amb_stance next;
        if (!amb_take_open_stride(body, &stride, &next) || !amb_is_standing(&next.footing))
            return false;
        stride.from = next;
    }
    body->stance = stride.from;
    return true;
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
    amb_drop drop = {room.radius, build->slope.cos, &room.base.y, false};
    amb_nearby_drop(&body->nearby, room, &drop, note_obstacle, &search);
    if (search.is_empty) body->stance.feet = amb_add(body->stance.feet, move);
    return search.is_empty;
}

bool amb_body_take_open_way(amb_body *body, vec3 move, vec3 probe) {
    if (amb_is_standing(&body->stance.footing)) return walk_openly(body, amb_level(move), probe);
    return body->stance.footing.kind == AMB_AIRBORNE && fly_openly(body, move, probe);
}
