#include "actor/crowd.h"

#include "base/hash.h"

/* Pushes are summed as whole multiples of one over this, which is exact in any order. */
static const float push_scale = 1 << 20;

static uint32_t bucket_count(uint32_t members) {
    uint32_t count = 1;
    while (count < 2 * members) count *= 2;
    return count;
}

void amb_crowd_lay_out(amb_crowd *crowd, amb_layout *layout, uint32_t capacity) {
    crowd->unsorted = amb_lay_out(layout, capacity, sizeof(amb_crowd_member));
    crowd->members = amb_lay_out(layout, capacity, sizeof(amb_crowd_member));
    crowd->bucket_ends = amb_lay_out(layout, bucket_count(capacity), sizeof(uint32_t));
}

static uint32_t size_class_of(float radius) {
    uint32_t size_class = 0;
    while (radius > (float)(1U << size_class) / 16) size_class++;
    return size_class;
}

/* Cells are two bodies wide, so all of a size who can touch one of them are in a square of four. */
static int32_t cell_of(const amb_crowd *crowd, uint32_t size_class, float coordinate) {
    float scaled = coordinate * crowd->cells_per_unit[size_class];
    int32_t cell = (int32_t)scaled;
    return cell - ((float)cell > scaled);
}

static uint32_t bucket_of(const amb_crowd *crowd, int32_t cell_x, int32_t cell_z) {
    return ((uint32_t)cell_x + (uint32_t)cell_z * 0x9e3779b1U) & crowd->bucket_mask;
}

/* Props meet others by their shapes. */
static bool is_in_crowd(const amb_actor *actor) {
    return amb_is_present(actor) && !actor->is_prop;
}

/* Without its cell. */
static amb_crowd_member member_of(const amb_crowd *crowd, const amb_actor *actor, uint32_t slot) {
    uint32_t leader = actor->follows ? crowd->roles[actor->role].leader : slot;
    return (amb_crowd_member){.position = actor->position,
                              .radius = actor->build.radius,
                              .height = actor->build.height,
                              .layers = actor->layers,
                              .mask = actor->build.mask,
                              .party = leader,
                              .slot = slot & (AMB_SLOT_LIMIT - 1),
                              .immovable = actor->immovable,
                              .follows = actor->follows};
}

/* The only pass over the actors' records. Returns how many are present. */
static uint32_t list_members(amb_crowd *crowd, const amb_actor *actors, uint32_t used) {
    uint32_t count = 0;
    crowd->classes = 0;
    memset(crowd->widest, 0, sizeof crowd->widest);
    for (uint32_t slot = 0; slot < used; slot++) {
        if (!is_in_crowd(&actors[slot])) continue;
        amb_crowd_member member = member_of(crowd, &actors[slot], slot);
        uint32_t size_class = size_class_of(member.radius);
        member.size_class = size_class & 0xF;
        crowd->unsorted[count++] = member;
        if (member.radius <= crowd->widest[size_class]) continue;
        crowd->classes |= 1U << size_class;
        crowd->widest[size_class] = member.radius;
        crowd->cells_per_unit[size_class] = 1 / (4 * member.radius);
    }
    return count;
}

void amb_crowd_fill(amb_crowd *crowd, const amb_actor *actors, const amb_role *roles,
                    uint32_t used) {
    crowd->roles = roles;
    uint32_t count = list_members(crowd, actors, used), *ends = crowd->bucket_ends;
    crowd->bucket_mask = bucket_count(count) - 1;
    memset(ends, 0, ((size_t)crowd->bucket_mask + 1) * sizeof *ends);
    for (amb_crowd_member *member = crowd->unsorted; member < crowd->unsorted + count; member++) {
        member->cell_x = cell_of(crowd, member->size_class, member->position.x);
        member->cell_z = cell_of(crowd, member->size_class, member->position.z);
        ends[bucket_of(crowd, member->cell_x, member->cell_z)]++;
    }
    /* Counts become starts, which filling then moves on to the ends. */
    for (uint32_t bucket = 0, start = 0; bucket <= crowd->bucket_mask; bucket++) {
        uint32_t in_bucket = ends[bucket];
        ends[bucket] = start;
        start += in_bucket;
    }
    for (const amb_crowd_member *member = crowd->unsorted; member < crowd->unsorted + count;
         member++)
        crowd->members[ends[bucket_of(crowd, member->cell_x, member->cell_z)]++] = *member;
}

/* Two in the very same place part by id, each pair along a line of its own so that a heap spreads.
 */
static vec3 parting_direction(uint32_t own, uint32_t other) {
    uint32_t low = own < other ? own : other, high = own ^ other ^ low;
    uint64_t hash = amb_hash(amb_hash(AMB_HASH_START, low), high);
    vec3 line = amb_right(amb_turn_of((float)(hash % 180)));
    return amb_scale(line, own < other ? -1 : 1);
}

/* Whether they overlap, seen from above. */
static bool are_close(const amb_crowd_member *own, const amb_crowd_member *other) {
    vec3 away = amb_sub(own->position, other->position);
    float reach = own->radius + other->radius;
    return away.x * away.x + away.z * away.z < reach * reach;
}

/* By how much they overlap, level, if each were `growth` wider. */
static float overlap_of(const amb_crowd_member *own, const amb_crowd_member *other, float growth) {
    vec3 away = amb_sub(own->position, other->position);
    float radii = own->radius + other->radius, reach = radii + growth;
    float over = away.y + radii - other->height, under = -away.y + radii - own->height;
    float between_axes = amb_max(amb_max(over, under), 0);
    if (between_axes >= reach) return 0;
    return sqrtf(reach * reach - between_axes * between_axes) -
           sqrtf(away.x * away.x + away.z * away.z);
}

static amb_crowd_member capsule_of(const amb_actor *actor) {
    return (amb_crowd_member){
        .position = actor->position, .radius = actor->build.radius, .height = actor->build.height};
}

bool amb_are_within(const amb_actor *one, const amb_actor *other, float gap) {
    amb_crowd_member first = capsule_of(one), second = capsule_of(other);
    return overlap_of(&first, &second, gap) > 0;
}

/* A follower keeps to its trail, so it could only bulldoze or be pushed back and forth. */
static bool gives_way(const amb_crowd_member *own, const amb_crowd_member *other) {
    return !(own->immovable | own->follows | other->follows) && own->mask & other->layers;
}

static void note_touch(amb_touches *touches, uint32_t slot) {
    uint32_t at = touches->count;
    touches->count += touches->count < AMB_MOST_TOUCHES;
    for (; at && touches->slots[at - 1] > slot; at--) {
        if (at < AMB_MOST_TOUCHES) touches->slots[at] = touches->slots[at - 1];
    }
    if (at < AMB_MOST_TOUCHES) touches->slots[at] = slot;
}

typedef struct push_sum {
    amb_crowd_member own;
    int64_t x, z;
    amb_touches *touches;
} push_sum;

/* The level move that would take it clear of `other`, or its half if both give way. */
static void add_push(push_sum *sum, const amb_crowd_member *other) {
    const amb_crowd_member *own = &sum->own;
    if (other->party == own->party || !(own->mask & other->layers || other->mask & own->layers))
        return;
    float overlap = overlap_of(own, other, 0);
    if (overlap < AMB_FLUSH) return;
    if (other->slot > own->slot) note_touch(sum->touches, other->slot);
    if (!gives_way(own, other)) return;

    vec3 direction = amb_unit(amb_level(amb_sub(own->position, other->position)));
    if (amb_is_zero(direction)) direction = parting_direction(own->slot, other->slot);
    vec3 apart = amb_scale(direction, gives_way(other, own) ? overlap / 2 : overlap);
    sum->x += (int32_t)(apart.x * push_scale);
    sum->z += (int32_t)(apart.z * push_scale);
}

/* Neighbours in a row have neighbouring buckets, up to the last bucket. */
static void add_row(push_sum *sum, const amb_crowd *crowd, uint32_t size_class, int32_t first_x,
                    int32_t last_x, int32_t z) {
    for (int32_t x = first_x; x <= last_x;) {
        uint32_t first = bucket_of(crowd, x, z), last = first + (uint32_t)(last_x - x);
        if (last > crowd->bucket_mask) last = crowd->bucket_mask;
        for (uint32_t i = first ? crowd->bucket_ends[first - 1] : 0; i < crowd->bucket_ends[last];
             i++) {
            const amb_crowd_member *other = &crowd->members[i];
            if (are_close(&sum->own, other) && other->cell_z == z &&
                other->size_class == size_class)
                add_push(sum, other);
        }
        x += (int32_t)(last - first) + 1;
    }
}

static void add_class(push_sum *sum, const amb_crowd *crowd, uint32_t size_class) {
    vec3 at = sum->own.position;
    float reach = sum->own.radius + crowd->widest[size_class];
    int32_t first_x = cell_of(crowd, size_class, at.x - reach),
            last_x = cell_of(crowd, size_class, at.x + reach);
    int32_t first_z = cell_of(crowd, size_class, at.z - reach),
            last_z = cell_of(crowd, size_class, at.z + reach);

    /* A giant covers more small cells than there are actors. */
    int64_t count = crowd->bucket_ends[crowd->bucket_mask];
    if ((int64_t)(last_x - first_x + 1) * (last_z - first_z + 1) > count) {
        for (int64_t i = 0; i < count; i++) {
            if (crowd->members[i].size_class == size_class &&
                are_close(&sum->own, &crowd->members[i]))
                add_push(sum, &crowd->members[i]);
        }
        return;
    }
    for (int32_t z = first_z; z <= last_z; z++) add_row(sum, crowd, size_class, first_x, last_x, z);
}

vec3 amb_crowd_push(const amb_crowd *crowd, const amb_actor *actor, uint32_t slot, float firmness,
                    amb_touches *touches) {
    touches->count = 0;
    if (!is_in_crowd(actor)) return amb_zero();
    push_sum sum = {.own = member_of(crowd, actor, slot), .touches = touches};
    for (uint32_t left = crowd->classes; left; left &= left - 1)
        add_class(&sum, crowd, amb_lowest_bit(left));
    if (!sum.x && !sum.z) return amb_zero();
    /* A whole heap pushes no harder than one actor can. */
    vec3 push = amb_vec((float)sum.x / push_scale, 0, (float)sum.z / push_scale);
    return amb_scale(amb_clamp_length(push, 2 * sum.own.radius), firmness);
}
