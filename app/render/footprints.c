#include "footprints.h"

#include "vector.h"

#include <amble/query.h>

#define REACH 20.0f   /* down to the ground */
#define SOFTNESS 0.3f /* how far the shadow spreads */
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
    /* Art that rests on the ground has whatever shadow it was painted with. */
    if (p->is_painted && from.y - hit.point.y < SOFTNESS) return;
    sprites_add_blob(out, (blob){.ground = hit.point,
                                 .radius = SOFTNESS,
                                 .normal = hit.normal,
                                 .strength = DARKNESS,
                                 .half_width = fmaxf(p->size.x - SOFTNESS / 2, 0) / 2,
                                 .half_depth = fmaxf(p->size.z - SOFTNESS / 2, 0) / 2,
                                 .yaw = p->thing->yaw});
}

void footprints_gather(const scene *s, const pieces *p, sprites *out) {
    for (size_t i = p->water_count; i < p->count; i++) {
        const piece *one = &p->list[i];
        if (!one->is_still || one->thing->kind == AMBLE_KIND_SWITCH) add_footprint(s, one, out);
    }
}
