#include "collide/sieve.h"

/* Higher and further than anything. */
static const float huge = 1e12f;

static void set_gradient(amb_gradient *gradient, uint32_t lane, vec3 slope, float at_origin) {
    gradient->x.values[lane] = slope.x;
    gradient->z.values[lane] = slope.z;
    gradient->at_origin.values[lane] = at_origin;
}

static void copy_gradient(amb_gradient *to, uint32_t lane, const amb_gradient *from,
                          uint32_t source) {
    set_gradient(to, lane, amb_vec(from->x.values[source], 0, from->z.values[source]),
                 from->at_origin.values[source]);
}

/* Gives the next lane to a piece. Null if there is none left. */
static amb_sieve *next_lane(amb_sieve_list *list, uint32_t solid, uint32_t part, uint32_t *lane) {
    uint32_t index = list->count++;
    if (index >= list->capacity) return NULL;
    amb_sieve *sieve = &list->sieves[index / AMB_LANES];
    *lane = index % AMB_LANES;
    if (*lane == 0) {
        /* Until they are given away, all lanes are out of reach. */
        const amb_quartet zero = {amb_lanes_all(0)};
        const amb_gradient far = {zero, zero, {amb_lanes_all(huge)}};
        sieve->rest = sieve->fences[0] = sieve->fences[1] = sieve->fences[2] = far;
        sieve->lean = zero;
    }
    sieve->solid[*lane] = solid;
    sieve->part[*lane] = part;
    return sieve;
}

/* `bounds` is from the region's base, in a frame turned by `turn`. Of its four sides the one that
 * the base is furthest behind gets no fence. */
static void add_box(amb_sieve_list *list, uint32_t solid, amb_bounds bounds, amb_turn turn) {
    uint32_t lane;
    amb_sieve *sieve = next_lane(list, solid, 0, &lane);
    if (!sieve) return;
    const vec3 right = amb_right(turn), forward = amb_forward(turn);
    const vec3 ways[] = {right, amb_scale(right, -1), forward, amb_scale(forward, -1)};
    const float outside[] = {-bounds.max.x, bounds.min.x, bounds.min.z, -bounds.max.z};
    int furthest = 0;
    for (int side = 1; side < 4; side++)
        furthest = outside[side] < outside[furthest] ? side : furthest;
    for (int i = 0; i < 3; i++) {
        int side = (furthest + 1 + i) % 4;
        set_gradient(&sieve->fences[i], lane, ways[side], outside[side]);
    }
    set_gradient(&sieve->rest, lane, amb_zero(), bounds.max.y);
}

void amb_sieve_add_room(amb_sieve_list *list, uint32_t solid, amb_bounds room) {
    add_box(list, solid, room, (amb_turn){1, 0});
}

static amb_gradient turned_gradient(amb_turn turn, amb_lanes x, amb_lanes z, amb_lanes at_origin) {
    amb_lanes cosine = amb_lanes_all(turn.cos), sine = amb_lanes_all(turn.sin);
    return (amb_gradient){{amb_lanes_dot2(x, z, cosine, sine)},
                          {amb_lanes_sub(amb_lanes_mul(z, cosine), amb_lanes_mul(x, sine))},
                          {at_origin}};
}

/* Outlines all four of a leaf's triangles. Returns a bit for each that may be in the region, as
 * seen from above. */
static uint32_t outline_leaf(const amb_leaf *leaf, const amb_scene_search *search, amb_gauge gauge,
                             amb_sieve *sieve) {
    const amb_lanes zero = amb_lanes_all(0), radius = amb_lanes_all(gauge.radius);
    vec3 base = search->local.base;
    amb_lanes x = amb_lanes_all(base.x), z = amb_lanes_all(base.z);
    amb_lanes normal_x = amb_lanes_load(leaf->normal[0]),
              normal_z = amb_lanes_load(leaf->normal[2]);
    amb_lanes normal_y = amb_lanes_load(leaf->normal[1]),
              least_y = amb_lanes_all(gauge.least_normal_y);
    amb_verdicts steep = amb_lanes_below(normal_y, least_y);

    amb_lanes per_y = amb_lanes_div(amb_lanes_all(-1), amb_lanes_max(normal_y, least_y));
    amb_lanes center =
        amb_lanes_mul(amb_lanes_sub(amb_lanes_dot2(normal_x, normal_z, x, z),
                                    amb_lanes_add(amb_lanes_load(leaf->offset), radius)),
                      per_y);
    amb_lanes feet = amb_lanes_sub(center, amb_lanes_all(base.y + gauge.radius));
    sieve->rest = turned_gradient(search->turn, amb_lanes_mul(normal_x, per_y),
                                  amb_lanes_mul(normal_z, per_y),
                                  amb_lanes_choose(steep, amb_lanes_all(huge), feet));

    amb_lanes arm = amb_lanes_choose(steep, zero, radius), furthest = zero;
    amb_lanes lean_x = amb_lanes_mul(normal_x, arm), lean_z = amb_lanes_mul(normal_z, arm);
    sieve->lean.lanes = amb_lanes_add(amb_lanes_abs(lean_x), amb_lanes_abs(lean_z));
    for (int i = 0; i < 3; i++) {
        amb_lanes out_x = amb_lanes_load(leaf->fences[i].x),
                  out_z = amb_lanes_load(leaf->fences[i].z);
        amb_lanes outside = amb_lanes_sub(amb_lanes_dot2(out_x, out_z, x, z),
                                          amb_lanes_load(leaf->fences[i].offset));
        furthest = amb_lanes_max(furthest, outside);
        sieve->fences[i] =
            turned_gradient(search->turn, out_x, out_z,
                            amb_lanes_sub(outside, amb_lanes_dot2(out_x, out_z, lean_x, lean_z)));
    }
    return amb_lanes_bits(amb_lanes_below(furthest, amb_lanes_all(search->local.radius)));
}

void amb_sieve_add_patch(amb_sieve_list *list, const amb_scene_search *search) {
    const amb_shape *shape = search->shape;
    if (!shape->index) {
        add_box(list, search->solid,
                amb_bounds_move(shape->bounds, amb_scale(search->local.base, -1)), search->turn);
        return;
    }
    const amb_leaf *leaf = amb_shape_leaf(shape, search->first);
    amb_sieve whole;
    for (uint32_t left = outline_leaf(leaf, search, list->gauge, &whole); left; left &= left - 1) {
        uint32_t source = amb_lowest_bit(left), lane;
        amb_sieve *sieve = next_lane(list, search->solid, search->first + source, &lane);
        if (!sieve) return;
        copy_gradient(&sieve->rest, lane, &whole.rest, source);
        for (int i = 0; i < 3; i++)
            copy_gradient(&sieve->fences[i], lane, &whole.fences[i], source);
        sieve->lean.values[lane] = whole.lean.values[source];
    }
}
