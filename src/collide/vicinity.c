#include "collide/vicinity.h"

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

void amb_vicinity_fill(amb_vicinity *vicinity, const amb_scene *scene, amb_gauge gauge,
                       amb_region region, float outskirts) {
    vicinity->edition = scene->edition;
    vicinity->gauge = gauge;
    vicinity->region = region;
    vicinity->outskirts = outskirts;

    amb_sieve_list list = {vicinity->sieves, AMB_VICINITY_PIECES, 0, gauge};
    amb_scene_search search;
    amb_scene_search_begin(&search, &(amb_viewpoint){.scene = scene, .trees = 1 << AMB_FIXED},
                           region);
    while (list.count <= list.capacity && amb_scene_search_next(&search))
        amb_sieve_add_patch(&list, &search);
    add_platforms(vicinity, scene, &list);
    vicinity->count = list.count;
}
