/* The skins of a game's levels as vertex buffers, each made when it is first asked for. */
#ifndef APP_RENDER_SKINS_H
#define APP_RENDER_SKINS_H

#include "skin_pictures.h"

#include <amble/look.h>

/* Triangles that follow each other mostly lie together, so runs of them are passed over as one. */
enum { SKIN_RUN = 128 };

typedef struct bounds {
    amble_vec3 middle, size;
} bounds;

typedef struct skin {
    amble_skin given;
    skin_lookup lookup;
    GLuint vertex_buffer, index_buffer; /* 0 until it is made */
    bounds whole, *runs;
    uint32_t run_count;
    /* Triangles that face down, which are ceilings or floors that are wound wrongly. They are in
     * the index buffer a second time, after all the others. */
    uint32_t underside_count;
    float lowest_underside;
    bool is_inverted; /* most of it faces down */
} skin;

/* Starts zeroed, but for `fine`. */
typedef struct skins {
    bool fine;
    struct level_skins *first;
    skin_pictures pictures;
} skins;

/* The first of a look's skins, or null if it has none. */
const skin *skins_find(skins *s, const amble_level *level, const amble_look *look);

/* Leaves it as it started. */
void skins_close(skins *s);

/* Makes its vertices attributes 8 to 11 of the bound batch, and binds its picture. */
void skin_bind(const skin *one);

#endif
