#include "collide/nearby.h"

/* As many as a word has bits for their pieces. */
enum { BATCH_SIEVES = 64 / AMB_LANES };

/* A search goes this many radii beyond what is asked, for the questions to come. */
static const float search_margin = 0.25f;

/* Puts a piece where the viewpoint sees it. False if it does not block, or lies over or under
 * `region`. */
static inline bool place_piece(const amb_nearby *nearby, amb_region region, amb_piece *piece) {
    const amb_viewpoint *viewpoint = &nearby->viewpoint;
    const amb_solid *solid = &viewpoint->scene->solids[piece->solid];
    const amb_shape *shape = viewpoint->scene->shapes[piece->solid];
    if (!amb_solid_blocks(solid, viewpoint->mask) || solid->burrowable & viewpoint->burrows)
        return false;
    amb_pose pose = amb_solid_pose(solid, viewpoint->fraction);
    vec3 position = amb_sub(pose.position, viewpoint->origin);
    piece->is_platform = solid->motion != AMB_FIXED;
    piece->is_box = !shape->index;
    if (nearby->vicinity) amb_vicinity_note(nearby->vicinity, solid, shape, piece->part);
    if (piece->is_box) {
        piece->box = (amb_box){position, shape->bounds.max, pose.turn};
        return position.y - piece->box.half.y <= region.base.y + region.height;
    }

    amb_triangle *triangle = &piece->triangle;
    *triangle = amb_shape_triangle(shape, piece->part);
    if (pose.yaw == 0) {
        for (int i = 0; i < 3; i++) triangle->corners[i] = amb_add(triangle->corners[i], position);
    } else {
        vec3 local = amb_rotate(amb_turn_back(pose.turn), position);
        for (int i = 0; i < 3; i++)
            triangle->corners[i] = amb_rotate(pose.turn, amb_add(triangle->corners[i], local));
        triangle->normal = amb_rotate(pose.turn, triangle->normal);
    }
    amb_bounds bounds = amb_triangle_bounds(triangle);
    return bounds.min.y <= region.base.y + region.height && bounds.max.y >= region.base.y;
}

/* Of the first piece that has a bit in `which`. */
static inline bool place_first(const amb_nearby *nearby, amb_region region, const amb_sieve *sieves,
                               uint64_t which, amb_piece *piece) {
    uint32_t index = amb_lowest_bit(which);
    piece->solid = sieves[index / AMB_LANES].solid[index % AMB_LANES];
    piece->part = sieves[index / AMB_LANES].part[index % AMB_LANES];
    return place_piece(nearby, region, piece);
}

static void visit_pieces(const amb_nearby *nearby, const amb_drop *drop, const amb_sieve *sieves,
                         uint64_t which) {
    amb_piece piece;
    for (; which; which &= which - 1) {
        if (place_first(nearby, drop->region, sieves, which, &piece))
            drop->visit(drop->context, &piece);
    }
}

/* `origin` is the viewpoint's, from the base of the region that the sieves were made for. */
static inline amb_plumb plumb_for(const amb_nearby *nearby, vec3 origin, amb_region region,
                                  float leeway) {
    return (amb_plumb){
        .x = amb_lanes_all(origin.x + region.base.x),
        .z = amb_lanes_all(origin.z + region.base.z),
        .leeway = amb_lanes_all(leeway),
        .reach = amb_lanes_all(region.radius - leeway + nearby->viewpoint.scene->rounding),
        .curve = amb_lanes_all(0.5f / nearby->gauge.radius),
    };
}

/* A bit for each of the limits that is above `height`. */
static inline uint64_t limits_above(const amb_lanes *limits, uint32_t count, float height) {
    uint64_t bits = 0;
    while (count--)
        bits = bits << AMB_LANES |
               amb_lanes_bits(amb_lanes_below(amb_lanes_all(height), limits[count]));
    return bits;
}

/* `base` is that of the region which the sieves were made for. */
static inline void visit_sieves(const amb_nearby *nearby, const amb_drop *drop,
                                const amb_sieve *sieves, uint32_t count, vec3 base) {
    float rounding = nearby->viewpoint.scene->rounding;
    vec3 origin = amb_sub(nearby->viewpoint.origin, base);
    amb_plumb plumb = plumb_for(nearby, origin, drop->region, drop->leeway);
    amb_lanes limits[BATCH_SIEVES], top = amb_lanes_all(-FLT_MAX);
    amb_lanes too_high = amb_lanes_all(origin.y + drop->top);
    for (uint32_t i = 0; i < count; i++) {
        limits[i] = amb_sieve_limits(&sieves[i], &plumb);
        top = amb_lanes_max(top,
                            amb_lanes_choose(amb_lanes_below(limits[i], too_high), limits[i], top));
    }

    /* No ground rises by more than the leeway over the cosine of its slope. */
    float floor = origin.y - rounding - drop->leeway / nearby->gauge.least_normal_y;
    uint64_t first =
        limits_above(limits, count, amb_max(amb_lanes_peak(top) - rounding, floor + *drop->lowest));
    visit_pieces(nearby, drop, sieves, first);
    visit_pieces(nearby, drop, sieves, limits_above(limits, count, floor + *drop->lowest) & ~first);
}

static uint32_t sieves_for(uint32_t pieces) {
    return (pieces + AMB_LANES - 1) / AMB_LANES;
}

static void visit_own_sieves(const amb_nearby *nearby, const amb_drop *drop) {
    for (uint32_t done = 0, count = sieves_for(nearby->count); done < count; done += BATCH_SIEVES) {
        visit_sieves(nearby, drop, &nearby->sieves[done],
                     count - done < BATCH_SIEVES ? count - done : BATCH_SIEVES,
                     nearby->covered.base);
    }
}

/* Where there is more than fits, it is visited part by part, and none is kept. */
static void search_scene(amb_nearby *nearby, const amb_drop *drop, amb_region region) {
    nearby->covered = amb_region_grow(region, search_margin * nearby->gauge.radius);
    amb_scene_search search;
    amb_scene_search_begin(&search, &nearby->viewpoint, nearby->covered);
    for (bool more = true; more;) {
        amb_sieve_list list = {nearby->sieves, AMB_NEARBY_PIECES, 0, nearby->gauge};
        while (list.count + AMB_LEAF_TRIANGLES <= list.capacity &&
               (more = amb_scene_search_next(&search)))
            amb_sieve_add_patch(&list, &search);
        nearby->count = list.count;
        visit_own_sieves(nearby, drop);
        if (more) nearby->covered.height = -1;
    }
}

static inline amb_region in_the_world(const amb_nearby *nearby, amb_region region) {
    return amb_region_move(amb_region_grow(region, nearby->viewpoint.scene->rounding),
                           nearby->viewpoint.origin);
}

bool amb_nearby_shortlist(const amb_nearby *nearby, amb_region region, float highest, float depth,
                          amb_shortlist *list) {
    const amb_vicinity *vicinity = nearby->vicinity;
    if (!vicinity || !amb_region_contains(vicinity->region, in_the_world(nearby, region)))
        return false;
    vec3 origin = amb_sub(nearby->viewpoint.origin, vicinity->region.base);
    amb_plumb plumb = plumb_for(nearby, origin, region, 0);
    amb_lanes limits[AMB_VICINITY_SIEVES], top = amb_lanes_all(-FLT_MAX);
    uint32_t count = sieves_for(vicinity->count);
    for (uint32_t i = 0; i < count; i++) {
        limits[i] = amb_sieve_limits(&vicinity->sieves[i], &plumb);
        top = amb_lanes_max(top, limits[i]);
    }
    float peak = amb_lanes_peak(top), rounding = nearby->viewpoint.scene->rounding;
    if (peak - origin.y > highest) return false;

    list->count = 0;
    list->others = peak - origin.y - depth;
    for (uint64_t left = limits_above(limits, count, peak - depth - rounding); left;
         left &= left - 1) {
        if (list->count == AMB_SHORTLIST_CAPACITY) return false;
        list->count +=
            place_first(nearby, region, vicinity->sieves, left, &list->pieces[list->count]);
    }
    return true;
}

void amb_nearby_drop(amb_nearby *nearby, const amb_drop *drop) {
    const amb_vicinity *vicinity = nearby->vicinity;
    amb_region needed = in_the_world(nearby, drop->region);
    if (vicinity && amb_region_contains(vicinity->region, needed)) {
        visit_sieves(nearby, drop, vicinity->sieves, sieves_for(vicinity->count),
                     vicinity->region.base);
    } else if (amb_region_contains(nearby->covered, needed)) {
        visit_own_sieves(nearby, drop);
    } else {
        search_scene(nearby, drop, needed);
    }
}

void amb_nearby_visit(amb_nearby *nearby, amb_region region, amb_piece_visitor visit,
                      void *context) {
    const float any_height = -FLT_MAX / 2;
    amb_nearby_drop(nearby, &(amb_drop){region, 0, &any_height, any_height, visit, context});
}
