#include "collide/vicinity.h"

/* A vicinity has this many radii to spare. A larger one is made less often, but holds more. Among
 * small triangles the margin is halved until they fit. */
static const float widest_margin = 1.5f;
enum { MOST_SHRUNK = 2 };

amb_vicinity *amb_vicinities_lay_out(amb_layout *layout, uint32_t count) {
    amb_vicinity *vicinities = amb_lay_out(layout, count, sizeof *vicinities);
    amb_sieve *sieves = amb_lay_out_lines(layout, count, AMB_VICINITY_SIEVES * sizeof *sieves);
    for (size_t i = 0; vicinities && i < count; i++)
        vicinities[i] = (amb_vicinity){.sieves = &sieves[i * AMB_VICINITY_SIEVES]};
    return vicinities;
}

/* Wherever on their paths they are. Only a box is the same piece in every pose. */
static void add_platforms(amb_vicinity *vicinity, const amb_scene *scene, amb_sieve_list *list) {
    const amb_solid_tree *tree = &scene->trees[AMB_MOVING];
    amb_bvh_search search;
    amb_bvh_begin(&search, tree->nodes,
                  amb_region_bounds(amb_region_grow(vicinity->region, vicinity->outskirts)));
    vicinity->platform_count = 0;
    uint32_t index;
    while (amb_bvh_next(&search, &index)) {
        const amb_bvh_item *item = &tree->items[index];
        vicinity->platform_count++;
        vicinity->platform = item->id;
        if (!amb_region_meets(vicinity->region, item->bounds)) continue;
        if (scene->shapes[item->id]->index) list->count = list->capacity;
        amb_sieve_add_room(list, item->id,
                           amb_bounds_move(item->bounds, amb_scale(vicinity->region.base, -1)));
    }
}

static void fill_sieves(amb_vicinity *vicinity, const amb_scene *scene) {
    amb_sieve_list list = {vicinity->sieves, AMB_VICINITY_PIECES, 0, vicinity->gauge};
    amb_scene_search search;
    amb_scene_search_begin(&search, &(amb_viewpoint){.scene = scene, .trees = 1 << AMB_FIXED},
                           vicinity->region);
    while (list.count <= list.capacity && amb_scene_search_next(&search))
        amb_sieve_add_patch(&list, &search);
    add_platforms(vicinity, scene, &list);
    vicinity->count = list.count;
}

/* It lies mostly ahead, and is tall enough to last for some of a jump. */
static amb_region region_around(amb_region needed, vec3 heading, float radius, uint32_t shrunk) {
    float margin = widest_margin * radius / (float)(1U << shrunk);
    amb_region region = amb_region_grow(needed, margin);
    region.base = amb_along(region.base, heading, 0.9f * margin);
    region.base.y -= radius;
    region.height += 2 * radius;
    return region;
}

void amb_vicinity_renew(amb_vicinity *vicinity, const amb_scene *scene, amb_gauge gauge,
                        amb_region needed, float outskirts, vec3 heading) {
    vicinity->edition = scene->edition;
    vicinity->gauge = gauge;
    vicinity->outskirts = outskirts;
    if (vicinity->shrunk && vicinity->count <= AMB_VICINITY_PIECES / 2) vicinity->shrunk--;
    for (;; vicinity->shrunk++) {
        vicinity->region = region_around(needed, heading, gauge.radius, vicinity->shrunk);
        fill_sieves(vicinity, scene);
        if (vicinity->count <= AMB_VICINITY_PIECES || vicinity->shrunk == MOST_SHRUNK) return;
    }
}
