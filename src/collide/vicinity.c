#include "collide/vicinity.h"

/* Wherever on their paths they are. Only a box is the same patch in every pose. */
static void add_platforms(amb_vicinity *vicinity, const amb_scene *scene) {
    const amb_solid_tree *tree = &scene->trees[AMB_MOVING];
    amb_bvh_search search;
    amb_bvh_begin(&search, tree->nodes, amb_vicinity_outskirts(vicinity));
    vicinity->has_platforms = false;
    uint32_t item;
    while (amb_bvh_next(&search, &item)) {
        uint32_t slot = tree->items[item].id;
        vicinity->has_platforms = true;
        if (!amb_region_meets(vicinity->region, tree->items[item].bounds)) continue;
        if (scene->shapes[slot]->index || vicinity->count == AMB_VICINITY_CAPACITY) {
            vicinity->is_complete = false;
            return;
        }
        vicinity->patches[vicinity->count++] = (amb_patch){slot, 0};
    }
}

void amb_vicinity_fill(amb_vicinity *vicinity, const amb_scene *scene, amb_region region) {
    amb_scene_search search;
    amb_scene_search_begin(&search, &(amb_viewpoint){.scene = scene, .trees = 1 << AMB_FIXED},
                           region);
    vicinity->edition = scene->edition;
    vicinity->region = region;
    vicinity->count =
        (uint16_t)amb_scene_search_next(&search, vicinity->patches, AMB_VICINITY_CAPACITY);
    vicinity->is_complete = vicinity->count < AMB_VICINITY_CAPACITY;
    add_platforms(vicinity, scene);
}
