/* The things that a capsule or a box overlaps. */
#include "world/space/search.h"

/* Keeps the lowest ids in the host's array. Until the end that is a heap with the highest on top.
 */
typedef struct id_list {
    amble_id *ids;
    uint32_t capacity, count;
} id_list;

/* Puts `id` in the place of the top of a heap of `count`. */
static void replace_top(amble_id *heap, size_t count, amble_id id) {
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] < id) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = id;
}

static void add_id(id_list *list, amble_id id) {
    uint32_t at = list->count++;
    if (at < list->capacity) {
        for (; at && list->ids[(at - 1) / 2] < id; at = (at - 1) / 2)
            list->ids[at] = list->ids[(at - 1) / 2];
        list->ids[at] = id;
    } else if (list->capacity && id < list->ids[0]) {
        replace_top(list->ids, list->capacity, id);
    }
}

static void sort_ids(const id_list *list) {
    for (size_t left = list->count < list->capacity ? list->count : list->capacity; left > 1;) {
        amble_id last = list->ids[--left];
        list->ids[left] = list->ids[0];
        replace_top(list->ids, left, last);
    }
}

typedef struct overlap_search {
    amb_overlap *overlaps;
    id_list found;
} overlap_search;

static bool note_overlap(void *context, const amb_target *target, const amb_part *part) {
    overlap_search *overlap = context;
    if (!overlap->overlaps(&target->probe, part)) return true;
    add_id(&overlap->found, target->id);
    return false;
}

static amble_status list_overlaps(amble_world *world, amb_probe probe, amb_overlap *overlaps,
                                  const amble_filter *filter, amble_id *ids, uint32_t capacity,
                                  uint32_t *count) {
    amble_error *error = &world->error;
    overlap_search overlap = {.overlaps = overlaps, .found.capacity = capacity};
    overlap.found.ids = ids;
    amb_search search = {.probe = probe, .visit = note_overlap, .context = &overlap};
    if (!amb_take_filter(world, filter, &search.filter) ||
        (capacity && !amb_check_given(error, "ids", ids)) ||
        !amb_check_given(error, "count", count))
        return error->status;
    amb_search_world(world, &search);
    sort_ids(&overlap.found);
    *count = overlap.found.count;
    return AMBLE_OK;
}

amble_status amble_overlap_capsule(amble_world *world, amble_vec3 position, float radius,
                                   float height, const amble_filter *filter, amble_id *ids,
                                   uint32_t capacity, uint32_t *count) {
    if (count) *count = 0;
    if (!world) return AMBLE_ERR_VALUE;
    amb_probe probe;
    if (!amb_check_vector(&world->error, "position", position) ||
        !amb_take_capsule(&world->error, position, radius, height, &probe))
        return world->error.status;
    return list_overlaps(world, probe, amb_capsule_overlaps, filter, ids, capacity, count);
}

amble_status amble_overlap_box(amble_world *world, amble_vec3 center, amble_vec3 size, float yaw,
                               const amble_filter *filter, amble_id *ids, uint32_t capacity,
                               uint32_t *count) {
    if (count) *count = 0;
    if (!world) return AMBLE_ERR_VALUE;
    amble_error *error = &world->error;
    size = amb_tidy3(size);
    float least_side = amb_min(size.x, amb_min(size.y, size.z));
    if (!amb_check_vector(error, "center", center) || !amb_check_vector(error, "size", size) ||
        !amb_check_range(error, "size", least_side, 0, AMBLE_COORDINATE_LIMIT) ||
        !amb_check_coordinate(error, "yaw", yaw))
        return error->status;
    amb_probe probe = {.center = amb_widen(amb_tidy3(center)),
                       .half = amb_wide_scale(amb_widen(size), 0.5),
                       .turn = amb_turn_of(amb_tidy(yaw))};
    return list_overlaps(world, probe, amb_box_overlaps, filter, ids, capacity, count);
}
