/* The materials of a game's levels. Their pictures are the layers of one texture, so that shapes of
 * any material can share a draw call. */
#ifndef APP_RENDER_MATERIALS_H
#define APP_RENDER_MATERIALS_H

#include <amble/game_file.h>

#include <epoxy/gl.h>
#include <stdbool.h>

/* How the top or the sides of a shape look. */
typedef struct facing {
    float color[3], layer;
    float mean[3]; /* of the picture */
    float aspect;  /* its width over its height */
} facing;

typedef struct material {
    facing top, side;
    float tile, fringe;
    bool fit, water, glows;
    bool sideless; /* its top is cut to an outline, which a box's sides would not follow */
    bool holed;    /* a picture has clear parts */
} material;

typedef struct level_materials {
    const amble_level *level;
    material *list;
    uint32_t count;
} level_materials;

/* Starts zeroed. */
typedef struct materials {
    GLuint texture;
    level_materials *levels;
    uint32_t level_count;
} materials;

/* Reports a picture that cannot be read, and uses a plain one for it. Reports any other failure and
 * returns false. Close it either way. */
bool materials_load(materials *m, const amble_game *game, bool fine);
void materials_close(materials *m);

/* What a look makes of a shape: its material in its colour, or else a default. Of a thing with
 * skins, it has only the colour. */
material materials_find(const materials *m, const amble_level *level, const amble_look *look,
                        uint32_t kind);

#endif
