/* Small models for tests, and ways to look at what they became. */
#ifndef AMBLE_TESTS_MODELLING_H
#define AMBLE_TESTS_MODELLING_H

#include "loading.h"

/* The meshes of write_scene. The first two have the material 0, and the others none. */
#define FLOOR "`mesh`: 0" /* 16 wide, around its origin */
#define CUBE "`mesh`: 1"  /* from -1 to 1 */
#define BARE_CUBE "`mesh`: 2"
#define LINE "`mesh`: 3" /* the edges of (0, 0, 0), (0, 2, 0) and (3, 2, 0), out of order */

/* Writes a.gltf, of which every node that is no child is shown. `more` is null or starts with a
 * comma, and adds members such as `scenes`. */
void write_scene(const char *nodes, const char *more);
loaded load_scene(const char *nodes);

typedef struct part {
    amble_id id;
    amble_solid_config solid;
    amble_shape_info shape;
    amble_look look;
    amble_vec3 first[3];
} part;

/* From 0, in the order in which they were added. */
part solid_numbered(const loaded *game, unsigned number);
part solid_named(const loaded *game, const char *name);

amble_look look_of(const loaded *game, amble_id id);

/* A thing's skins count from 0. */
amble_skin skin_of(const loaded *game, amble_id id, uint32_t number);

/* As 0xRRGGBB. */
long color_of_skin(amble_skin skin);

/* The way that a triangle faces, twice as long as its area. */
amble_vec3 front_of(const amble_vec3 corners[3]);

#endif
