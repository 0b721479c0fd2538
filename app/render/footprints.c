#include "footprints.h"

#include "vector.h"

#include <amble/query.h>

#define REACH 20.0f   /* down to the ground */
#define SOFTNESS 0.3f /* how far the shadow spreads */
#define ALOFT 0.7f    /* the height from which art gets a shadow */
#define DARKNESS 0.42f

static void add_footprint(const scene *s, const piece *p, sprites *out) {
    const float start = 0.05f; /* above its bottom, which may touch the ground */
    amble_vec3 from = {p->center.x, piece_bottom(p) + start, p->center.z};
    amble_filter filter = {sizeof filter, UINT32_MAX, AMBLE_MEET_SOLIDS | AMBLE_MEET_PLATFORMS,
                           p->thing->id};
    amble_hit hit;
    if (!scene_shows(s, from, REACH + vector_length(p->size)) ||
        amble_cast_ray(s->world, from, (amble_vec3){0, -REACH, 0}, &filter, &hit, sizeof hit) !=
            AMBLE_OK ||
        !hit.id || hit.inside) {
        return;
    }
    blob shadow = {hit.point, SOFTNESS, hit.normal, DARKNESS, .yaw = p->thing->yaw};
    if (p->is_painted) {
        /* Art may have any outline, and near the ground has the shadow that it was painted with. */
        shadow.radius = 0.6f * fminf(p->size.x, p->size.z);
        shadow.strength *= clamped(from.y - hit.point.y - ALOFT, 0, 1);
    } else {
        shadow.half_width = fmaxf(p->size.x - SOFTNESS / 2, 0) / 2;
        shadow.half_depth = fmaxf(p->size.z - SOFTNESS / 2, 0) / 2;
    }
    if (shadow.strength > 0) sprites_add_blob(out, shadow);
}

void footprints_gather(const scene *s, const pieces *p, sprites *out) {
    for (size_t i = p->water_count; i < p->count; i++) {
        const piece *one = &p->list[i];
        if (!one->is_still || one->thing->kind == AMBLE_KIND_SWITCH) add_footprint(s, one, out);
    }
}
