/* The first thing on the way of a ray or a capsule. */
#include "base/sized.h"
#include "world/space/search.h"

typedef struct cast_search {
    amb_search search;
    amb_cast *strikes;
    amble_id id;
    amb_strike first; /* in the world's frame */
} cast_search;

static bool comes_first(const cast_search *cast, amble_id id, const amb_strike *strike) {
    if (!cast->id) return true;
    double lead = cast->first.rank - strike->rank;
    if (amb_wide_abs(lead) > AMB_HAIR) return lead > 0;
    return id == cast->id ? strike->depth > cast->first.depth : id < cast->id;
}

static bool note_strike(void *context, const amb_target *target, const amb_part *part) {
    cast_search *cast = context;
    amb_strike strike;
    if (!cast->strikes(&target->probe, part, &strike) || !comes_first(cast, target->id, &strike))
        return true;
    strike.point = amb_wide_add(target->origin, amb_wide_rotate(target->turn, strike.point));
    strike.normal = amb_wide_rotate(target->turn, strike.normal);
    cast->id = target->id;
    cast->first = strike;
    cast->search.limit = amb_wide_clamp(strike.rank, 0, cast->search.limit);
    return true;
}

static amble_hit hit_of(const amble_world *world, const cast_search *cast, vec3 from, vec3 move) {
    double length = cast->search.probe.length;
    if (!cast->id)
        return (amble_hit){
            .position = amb_add(from, move), .distance = (float)length, .fraction = 1};
    const amb_strike *strike = &cast->first;
    double fraction = length > 0 ? strike->distance / length : 0;
    return (amble_hit){
        .id = cast->id,
        .tag = amble_tag_of(world, cast->id),
        .inside = strike->rank == AMB_INSIDE,
        .point = amb_narrow(strike->point),
        .normal = amb_narrow(strike->normal),
        .position = amb_narrow(amb_wide_along(amb_widen(from), amb_widen(move), fraction)),
        .distance = (float)strike->distance,
        .fraction = (float)fraction,
        .depth = (float)strike->depth,
    };
}

/* `cast` has its probe, at rest, and its way of striking. */
static amble_status run_cast(amble_world *world, cast_search *cast, vec3 from, vec3 move,
                             const amble_filter *filter, amble_hit *out, uint32_t size) {
    amble_error *error = &world->error;
    amb_search *search = &cast->search;
    if (!amb_check_vector(error, "from", from) || !amb_check_vector(error, "move", move) ||
        !amb_take_filter(world, filter, &search->filter) ||
        !amb_check_output(error, "out", out, size))
        return error->status;

    move = amb_tidy3(move);
    search->probe.direction = amb_wide_unit(amb_widen(move));
    search->limit = search->probe.length = amb_wide_length(amb_widen(move));
    search->visit = note_strike;
    search->context = cast;
    amb_search_world(world, search);
    amble_hit hit = hit_of(world, cast, amb_tidy3(from), move);
    return amb_give(out, size, &hit, sizeof hit);
}

amble_status amble_cast_ray(amble_world *world, amble_vec3 from, amble_vec3 move,
                            const amble_filter *filter, amble_hit *out, uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    cast_search cast = {.search.probe = {.center = amb_widen(amb_tidy3(from)), .turn = {1, 0}},
                        .strikes = amb_ray_strikes};
    return run_cast(world, &cast, from, move, filter, out, size);
}

amble_status amble_cast_capsule(amble_world *world, amble_vec3 from, float radius, float height,
                                amble_vec3 move, const amble_filter *filter, amble_hit *out,
                                uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    cast_search cast = {.strikes = amb_capsule_strikes};
    if (!amb_take_capsule(&world->error, from, radius, height, &cast.search.probe))
        return world->error.status;
    return run_cast(world, &cast, from, move, filter, out, size);
}
