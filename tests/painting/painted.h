/* Maps that are read and painted, but not made into ground. A map is given as for quoted(), and
 * may go on with other files as a bundle does. */
#ifndef AMBLE_TESTS_PAINTED_H
#define AMBLE_TESTS_PAINTED_H

#include "import/tiled/paint/paint.h"
#include "loading.h"

/* A map of 2 x 2 cells of 16 x 8 pixels. */
#define MAP_WITH(attributes) \
    "<map width=`2` height=`2` tilewidth=`16` tileheight=`8` " attributes ">"
#define MAP MAP_WITH("orientation=`orthogonal`")
#define JSON_MAP \
    "{`orientation`: `orthogonal`, `width`: 2, `height`: 2, `tilewidth`: 16, `tileheight`: 8, "

/* Gids 1 to 8, of 12 x 20 pixels in 4 columns. The picture is missing, so its claimed size counts.
 */
#define SHEET_WITH(attributes, children)                                                 \
    "<tileset firstgid=`1` name=`s` tilewidth=`12` tileheight=`20` margin=`3` "          \
    "spacing=`2` " attributes "><image source=`s.png` width=`60` height=`60`/>" children \
    "</tileset>"
#define SHEET SHEET_WITH("", "")
#define JSON_SHEET                                                                               \
    "{`firstgid`: 1, `name`: `s`, `tilewidth`: 12, `tileheight`: 20, `margin`: 3, `spacing`: 2," \
    "`image`: `s.png`, `imagewidth`: 60, `imageheight`: 60"

#define LAYER_WITH(attributes, gids) \
    "<layer name=`L` " attributes "><data encoding=`csv`>" gids "</data></layer>"
#define LAYER(gids) LAYER_WITH("", gids)

typedef struct painted {
    amio_map map;
    amble_level *level; /* null if it was refused */
    amble_error error;
} painted;

/* The result lasts until the next call. `config` may be null. */
const painted *try_painting(const char *files, const amio_paint_config *config);

/* The same for one that must load. */
const painted *paint(const char *files);

/* A group's teardown. */
int forget_painting(void **fixture);

#endif
