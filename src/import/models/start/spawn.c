/* The main area is the largest one, with two exceptions: the inside of a hollow block is no area,
 * and a roof, which is always larger than the rooms under it, is marked down. */
#include "import/models/start/spawn.h"

#include "import/models/start/floors.h"

#include <amble/view.h>

#include <stdlib.h>

/* With this much room around it, a spot is judged by how central it is. */
#define AMPLE_ROOM 2.5f
/* What ground is worth that lies over another area, so that a room wins over a roof of up to four
 * times its size. */
#define ROOF_WEIGHT (-2)
enum { MOST_CANDIDATES = 16 };

typedef struct region {
    uint32_t floor_count, roofed_count;
    double sum_x, sum_z;
    const amio_floor *spot; /* its best */
    bool spot_in_view;
    bool tried, candidate;
    int64_t worth;
} region;

typedef struct search {
    const amio_ground *ground;
    const amble_actor_config *actor;
    amble_camera_config camera;
    amio_heightfield field;
    amio_floors floors;
    region *regions; /* by number; 0 is empty */
} search;

typedef struct hit {
    const amio_triangle *triangle; /* null if there was none */
    float distance;
    bool from_behind;
} hit;

/* Möller and Trumbore's test against every triangle; few rays are cast. */
static hit cast_ray(const amio_ground *ground, amble_vec3 origin, amble_vec3 direction) {
    const float seam = 1e-4f; /* so that no ray slips between two triangles */
    hit nearest = {.distance = INFINITY};
    for (uint32_t i = 0; i < ground->triangle_count; i++) {
        const amble_vec3 *corners = ground->triangles[i].corners;
        amble_vec3 first = amio_subtract(corners[1], corners[0]);
        amble_vec3 second = amio_subtract(corners[2], corners[0]);
        amble_vec3 across = amio_cross(direction, second);
        float facing = amio_dot(first, across);
        if (facing == 0) continue;
        amble_vec3 offset = amio_subtract(origin, corners[0]);
        amble_vec3 along = amio_cross(offset, first);
        float u = amio_dot(offset, across) / facing, v = amio_dot(direction, along) / facing;
        float distance = amio_dot(second, along) / facing;
        if (u >= -seam && v >= -seam && u + v <= 1 + seam && distance >= 0 &&
            distance < nearest.distance) {
            nearest = (hit){&ground->triangles[i], distance, facing < 0};
        }
    }
    return nearest;
}

/* The middle of a body that stands on a floor. */
static amble_vec3 waist_over(const search *s, const amio_floor *floor) {
    return (amble_vec3){s->field.origin_x + ((float)floor->x + 0.5f) * s->field.cell,
                        floor->y + s->actor->height / 2,
                        s->field.origin_z + ((float)floor->z + 0.5f) * s->field.cell};
}

/* From inside a block, one sees the backs of its top and of most of its sides. */
static bool inside_a_block(const search *s, const amio_floor *floor) {
    static const amble_vec3 sideways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    amble_vec3 waist = waist_over(s, floor);
    if (!cast_ray(s->ground, waist, (amble_vec3){0, 1, 0}).from_behind) return false;
    unsigned backs = 0;
    for (unsigned i = 0; i < 4; i++) backs += cast_ray(s->ground, waist, sideways[i]).from_behind;
    return backs >= 3;
}

static double off_centre(const region *area, const amio_floor *floor) {
    double x = floor->x - area->sum_x / area->floor_count;
    double z = floor->z - area->sum_z / area->floor_count;
    return x * x + z * z;
}

/* Whether the default camera, which looks along -Z, would see the actor there. */
static bool is_in_view(const search *s, const amio_floor *floor) {
    uint32_t steps = (uint32_t)(s->camera.distance / s->field.cell);
    float waist = s->actor->height / 2;
    for (uint32_t i = 1; i <= steps; i++) {
        float y = floor->y + waist + (s->camera.height - waist) * (float)i / (float)steps;
        if (amio_heightfield_is_filled(&s->field, floor->x, floor->z + i, y)) return false;
    }
    return true;
}

static bool is_better_spot(const search *s, const region *area, const amio_floor *floor) {
    if (!area->spot) return true;
    if (floor->reach != area->spot->reach) return floor->reach > area->spot->reach;
    bool in_view = is_in_view(s, floor);
    if (in_view != area->spot_in_view) return in_view;
    float room = fminf(floor->room, AMPLE_ROOM), best = fminf(area->spot->room, AMPLE_ROOM);
    return room == best ? off_centre(area, floor) < off_centre(area, area->spot) : room > best;
}

static void find_spots(search *s) {
    const amio_floor *floors = s->floors.items;
    for (uint32_t i = 0; i < s->floors.count; i++) {
        region *area = &s->regions[floors[i].region];
        area->floor_count++;
        area->roofed_count += isfinite(floors[i].ceiling) != 0;
        area->sum_x += floors[i].x;
        area->sum_z += floors[i].z;
    }
    for (uint32_t i = 0; i < s->floors.count; i++) {
        region *area = &s->regions[floors[i].region];
        if (!is_better_spot(s, area, &floors[i])) continue;
        area->spot = &floors[i];
        area->spot_in_view = is_in_view(s, area->spot);
    }
}

/* Only the largest regions are tried, since rays are dear. */
static void pick_candidates(search *s) {
    for (unsigned round = 0; round < MOST_CANDIDATES; round++) {
        region *largest = NULL;
        for (uint32_t i = 1; i <= s->floors.region_count; i++) {
            region *area = &s->regions[i];
            if (area->tried || !area->spot || area->spot->reach == 0) continue;
            if (!largest || area->floor_count > largest->floor_count) largest = area;
        }
        if (!largest) return;
        largest->tried = true;
        largest->candidate = !inside_a_block(s, largest->spot);
    }
}

static void weigh_candidates(search *s) {
    const amio_floor *last = NULL; /* of a candidate; those of one column come lowest first */
    for (uint32_t i = 0; i < s->floors.count; i++) {
        const amio_floor *floor = &s->floors.items[i];
        region *area = &s->regions[floor->region];
        if (!area->candidate) continue;
        bool covers = last && last->x == floor->x && last->z == floor->z;
        area->worth += covers && last->region != floor->region ? ROOF_WEIGHT : 1;
        last = floor;
    }
}

/* The candidate that is worth most or, if there is none, the empty region. */
static const region *main_region(const search *s) {
    const region *best = &s->regions[0];
    for (uint32_t i = 1; i <= s->floors.region_count; i++) {
        const region *area = &s->regions[i];
        if (area->candidate && (!best->candidate || area->worth > best->worth)) best = area;
    }
    return best;
}

/* A floor's height is the highest in its column, so look for the ground at its very centre. */
static amble_vec3 standing_place(const search *s, const amio_floor *floor) {
    amble_vec3 place = waist_over(s, floor);
    hit below = cast_ray(s->ground, place, (amble_vec3){0, -1, 0});
    float flatness = below.triangle ? amio_flatness(below.triangle) : 0;
    if (flatness < AMIO_WALKABLE_COSINE ||
        below.distance > s->actor->height / 2 + 2 * s->field.cell * AMIO_WALKABLE_RISE) {
        return (amble_vec3){place.x, floor->y, place.z};
    }
    /* On a slope, a capsule's lowest point is above the ground. */
    place.y = place.y - below.distance + s->actor->radius * (1 / flatness - 1);
    return place;
}

static amio_spawn choose(search *s) {
    find_spots(s);
    pick_candidates(s);
    weigh_candidates(s);
    const region *area = main_region(s);
    if (!area->candidate) return (amio_spawn){.roomy = false};
    return (amio_spawn){standing_place(s, area->spot), true,
                        area->roofed_count > area->floor_count / 2};
}

bool amio_find_spawn(const amio_ground *ground, const amble_actor_config *actor, amio_spawn *out) {
    search s = {.ground = ground, .actor = actor};
    amble_camera_defaults(&s.camera, sizeof s.camera);
    if (amio_heightfield_build(ground, &s.field) && amio_find_floors(&s.field, actor, &s.floors)) {
        s.regions = calloc((size_t)s.floors.region_count + 1, sizeof *s.regions);
    }
    bool ok = s.regions != NULL;
    if (ok) *out = choose(&s);
    free(s.regions);
    free(s.floors.items);
    amio_heightfield_free(&s.field);
    return ok;
}
