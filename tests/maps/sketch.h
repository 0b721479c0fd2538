/* Small maps that are drawn in letters, and a hero to walk over them.
 *
 * In a map's XML, {ab/cd} stands for a layer's cells, row by row:
 *
 *   space  nothing       .  no class      #  wall          B  burrowable    C  cliff
 *   S  stairs            E  a ramp that rises east, and W the same, flipped
 *   ~  water             O  hole
 *   :  diggable          2  ground at a height of 2        U  upright       ^  overhead
 *   h  a collision shape on its left half, and H the same, flipped to the right
 *   f  one that fills it o  a round one   L  a line along its diagonal      x  `collides`
 *   T  two cells tall, with a shape at its foot
 *
 * Tiles are 16 by 16 pixels, on an isometric grid of 32 by 16. Places are footprints: x and z count
 * cells from the map's first corner, and y counts levels. */
#ifndef AMBLE_TESTS_SKETCH_H
#define AMBLE_TESTS_SKETCH_H

#include "loading.h"

#define BOOL(name) "<property name=`" name "` type=`bool` value=`true`/>"
#define VALUE(name, value) "<property name=`" name "` value=`" value "`/>"
#define TYPED(name, type, value) "<property name=`" name "` type=`" type "` value=`" value "`/>"
#define WITH(properties) "<properties>" properties "</properties>"
#define LAYER(cells) "<layer name=`tiles`" cells "</layer>"
#define HIGH(class, height, cells) \
    "<layer name=`high` class=`" class "`" cells WITH(VALUE("height", height)) "</layer>"
#define OBJECTS(objects) "<objectgroup name=`objects`>" objects "</objectgroup>"
#define OBJECT(attributes, inside) "<object " attributes ">" inside "</object>"

/* The gid of the tall tile. */
#define TALL "1000"

/* These write map.tmx, as large as its first layer. */
void write_map(const char *body, bool isometric);
loaded load_map(const char *body);
loaded load_isometric_map(const char *body);

amble_vec3 place_of(amble_vec3 position);
amble_vec3 hero_place(const loaded *game);
void put_hero(const loaded *game, double x, double y, double z);

/* Holds a direction along the map's own axes, and then lets the hero come to rest. These return how
 * often it was sent back. */
int walk(const loaded *game, float east, float south, uint32_t ticks);
int walk_jumping(const loaded *game, float east, float south, uint32_t ticks);

/* All the level's warnings, one to a line, until the next call. */
const char *warnings_of(const loaded *game);

/* How near a body gets to a wall, in cells. */
#define RADIUS (1.0 / 3)

/* How far a body sinks, in levels, while it still stands on the lip of a drop. */
#define LIP 0.17

#define assert_hero_at(game, x, y, z) \
    assert_vec_near(hero_place(game), ((amble_vec3){(float)(x), (float)(y), (float)(z)}), 0.06)

#endif
