#include "collide/nearby.h"

#include "collide/sieve.h"

/* Leaves are sieved this many at a time, before any of their triangles is visited. */
enum { BATCH_SIZE = AMB_VICINITY_CAPACITY };

typedef struct question {
    const amb_viewpoint *viewpoint;
    amb_region region;
    const amb_drop *drop;
    amb_piece_visitor visit;
    void *context;
} question;

/* A solid as a question meets it. */
typedef struct solid_frame {
    const amb_shape *shape;
    amb_turn turn;
    vec3 origin;       /* the viewpoint's, in the solid's frame */
    amb_region region; /* likewise */
    amb_piece piece;
} solid_frame;

static inline void visit_triangle(const question *asked, solid_frame *frame, uint32_t part) {
    amb_triangle local = amb_shape_triangle(frame->shape, part);
    if (!amb_region_meets(frame->region, amb_triangle_bounds(&local))) return;
    amb_triangle *placed = &frame->piece.triangle;
    for (int i = 0; i < 3; i++) placed->corners[i] = amb_sub(local.corners[i], frame->origin);
    placed->normal = local.normal;
    if (frame->turn.sin != 0 || frame->turn.cos != 1) {
        for (int i = 0; i < 3; i++)
            placed->corners[i] = amb_rotate(frame->turn, placed->corners[i]);
        placed->normal = amb_rotate(frame->turn, placed->normal);
    }
    frame->piece.part = part;
    asked->visit(asked->context, &frame->piece);
}

static amb_sieve sieve_for(const question *asked, const solid_frame *frame) {
    float radius = asked->drop->radius, rounding = asked->viewpoint->scene->rounding;
    return (amb_sieve){
        .x = amb_lanes_all(frame->region.base.x),
        .z = amb_lanes_all(frame->region.base.z),
        .radius = amb_lanes_all(radius),
        .reach = amb_lanes_all(radius + rounding),
        .curve = amb_lanes_all(0.5f / radius),
        .lift = amb_lanes_all(rounding - radius - frame->origin.y),
        .least_normal_y = amb_lanes_all(asked->drop->least_normal_y),
    };
}

/* A bit for each of the limits that is at least `height`. */
static inline uint64_t limits_from(const amb_lanes *limits, uint32_t count, float height) {
    uint64_t bits = 0;
    for (uint32_t i = count; i--;) {
        uint32_t under = amb_lanes_bits(amb_lanes_below(limits[i], amb_lanes_all(height)));
        bits = bits << AMB_LANES | (under ^ 0xF);
    }
    return bits;
}

/* Visits the triangles in their order; or first the likeliest to be the top one, since once that
 * is known the limits rule out nearly all the others. */
static void visit_leaves(const question *asked, solid_frame *frame, const amb_patch *patches,
                         uint32_t count) {
    const amb_drop *drop = asked->drop;
    amb_sieve sieve = sieve_for(asked, frame);
    amb_lanes limits[BATCH_SIZE], top = amb_lanes_all(-FLT_MAX);
    for (uint32_t i = 0; i < count; i++) {
        limits[i] = amb_rest_limits(amb_shape_leaf(frame->shape, patches[i].first), &sieve);
        top = amb_lanes_max(top, limits[i]);
    }
    float peak = amb_lanes_peak(top);
    if (peak < *drop->lowest) return;

    uint64_t visited = drop->top_first ? limits_from(limits, count, peak) : 0;
    for (uint64_t left = visited; left; left &= left - 1) {
        uint32_t index = amb_lowest_bit(left);
        visit_triangle(asked, frame, patches[index / AMB_LANES].first + index % AMB_LANES);
    }
    for (uint64_t left = limits_from(limits, count, *drop->lowest) & ~visited; left;
         left &= left - 1) {
        uint32_t index = amb_lowest_bit(left);
        visit_triangle(asked, frame, patches[index / AMB_LANES].first + index % AMB_LANES);
    }
}

static void visit_solid(const question *asked, const amb_patch *patches, uint32_t count) {
    const amb_viewpoint *viewpoint = asked->viewpoint;
    const amb_solid *solid = &viewpoint->scene->solids[patches->solid];
    if (!amb_solid_blocks(solid, viewpoint->mask)) return;
    amb_pose pose = amb_solid_pose(solid, viewpoint->fraction);
    solid_frame frame;
    frame.shape = viewpoint->scene->shapes[patches->solid];
    frame.turn = pose.turn;
    frame.origin = amb_into_frame(pose, viewpoint->origin);
    frame.region = asked->region;
    frame.region.base =
        amb_add(frame.origin, amb_rotate(amb_turn_back(pose.turn), asked->region.base));
    frame.piece.solid = patches->solid;
    frame.piece.is_box = !frame.shape->index;
    frame.piece.is_platform = solid->platform != AMB_NONE;
    if (!frame.piece.is_box) {
        visit_leaves(asked, &frame, patches, count);
    } else if (amb_region_meets(frame.region, frame.shape->bounds)) {
        frame.piece.part = 0;
        frame.piece.box = (amb_box){amb_sub(pose.position, viewpoint->origin),
                                    frame.shape->bounds.max, pose.turn};
        asked->visit(asked->context, &frame.piece);
    }
}

static void visit_patches(const question *asked, const amb_patch *patches, uint32_t count) {
    for (uint32_t first = 0, end; first < count; first = end) {
        uint32_t limit = count - first < BATCH_SIZE ? count : first + BATCH_SIZE;
        for (end = first + 1; end < limit && patches[end].solid == patches[first].solid;) end++;
        visit_solid(asked, &patches[first], end - first);
    }
}

static void search_scene(amb_nearby *nearby, const question *asked, amb_region region) {
    amb_scene_search search;
    nearby->covered = amb_region_grow(region, nearby->margin);
    amb_scene_search_begin(&search, &nearby->viewpoint, nearby->covered);
    for (;;) {
        nearby->count = amb_scene_search_next(&search, nearby->patches, AMB_NEARBY_CAPACITY);
        visit_patches(asked, nearby->patches, nearby->count);
        if (nearby->count < AMB_NEARBY_CAPACITY) return;
        nearby->covered.height = -1;
    }
}

void amb_nearby_drop(amb_nearby *nearby, amb_region region, const amb_drop *drop,
                     amb_piece_visitor visit, void *context) {
    float rounding = nearby->viewpoint.scene->rounding;
    question asked = {&nearby->viewpoint, amb_region_grow(region, rounding), drop, visit, context};
    amb_region needed =
        amb_region_move(amb_region_grow(region, 2 * rounding), nearby->viewpoint.origin);
    if (nearby->vicinity && amb_vicinity_lists(nearby->vicinity, needed)) {
        visit_patches(&asked, nearby->vicinity->patches, nearby->vicinity->count);
    } else if (amb_region_contains(nearby->covered, needed)) {
        visit_patches(&asked, nearby->patches, nearby->count);
    } else {
        search_scene(nearby, &asked, needed);
    }
}

void amb_nearby_visit(amb_nearby *nearby, amb_region region, amb_piece_visitor visit,
                      void *context) {
    /* With no ground, every triangle within reach is let through. */
    const float anything = 0;
    amb_drop drop = {.radius = region.radius, .least_normal_y = 2, .lowest = &anything};
    amb_nearby_drop(nearby, region, &drop, visit, context);
}
