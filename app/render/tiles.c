#include "tiles.h"

#include "grow.h"
#include "vector.h"

extern const unsigned char tile_glsl[];

/* The attributes of shaders/tile.glsl, which explains them. */
typedef struct instance {
    float x, y, page, unused;
    float across[2], down[2];
    float region[4];
    float color[4];
    amble_vec3 foot;
    float is_overhead;
} instance;

/* A tile in the view's pixels. */
typedef struct placed_tile {
    const amble_tile *given;
    double x, y, zoom;
    amble_vec3 foot;
} placed_tile;

void tiles_open(tiles *t, unsigned variant) {
    *t = (tiles){.programs.source = tile_glsl, .quality = variant};
    batch_open(&t->colors, sizeof(instance));
    batch_open(&t->covers, sizeof(instance));
}

void tiles_forget(tiles *t) {
    tilesets_close(&t->sets);
    travels_close(&t->travels);
}

void tiles_close(tiles *t) {
    tiles_forget(t);
    shader_family_close(&t->programs);
    batch_close(&t->colors);
    batch_close(&t->covers);
    free(t->seen);
}

/* `part` is in the tile's source, and `region` is what it shows of the atlas. */
static void add_quad(tiles *t, const placed_tile *at, amble_area part, amble_area region,
                     int page) {
    const amble_tile *tile = at->given;
    const amble_area *source = &tile->source;
    double u = at->zoom * (part.x - source->x) / source->width,
           v = at->zoom * (part.y - source->y) / source->height;
    float wide = (float)(at->zoom * part.width / source->width),
          high = (float)(at->zoom * part.height / source->height), alpha = tile->color[3];
    instance made = {
        .x = (float)(at->x + u * tile->across_x + v * tile->down_x),
        .y = (float)(at->y + u * tile->across_y + v * tile->down_y),
        .page = (float)page,
        .across = {wide * tile->across_x, wide * tile->across_y},
        .down = {high * tile->down_x, high * tile->down_y},
        .region = {region.x, region.y, region.width, region.height},
        .color = {tile->color[0] * alpha, tile->color[1] * alpha, tile->color[2] * alpha, alpha},
        .foot = at->foot,
        .is_overhead = tile->stance == AMBLE_TILE_OVERHEAD ? 1 : 0};
    batch_add(&t->colors, &made);
    if (tile->stance != AMBLE_TILE_FLAT) batch_add(&t->covers, &made);
}

static void add_block(tiles *t, const placed_tile *at, const block *b) {
    const amble_area *source = &at->given->source;
    amble_area part = {.x = fmaxf(source->x, (float)b->part.x),
                       .y = fmaxf(source->y, (float)b->part.y)};
    part.width = fminf(source->x + source->width, (float)(b->part.x + b->part.width)) - part.x;
    part.height = fminf(source->y + source->height, (float)(b->part.y + b->part.height)) - part.y;
    if (part.width <= 0 || part.height <= 0) return;
    amble_area region = part;
    region.x += (float)(b->x - b->part.x);
    region.y += (float)(b->y - b->part.y);
    add_quad(t, at, part, region, b->page);
}

static void add_tile(tiles *t, const scene *s, const placed_tile *at) {
    const amble_tile *tile = at->given;
    if (!(tile->source.width > 0 && tile->source.height > 0)) return;
    const tileset *set = tilesets_find(&t->sets, s->level, tile->image, tile->key);
    if (!set) return;
    if (!set->blocks) {
        const block *b = &t->sets.placeholder;
        amble_area region = {(float)b->x, (float)b->y, (float)b->part.width, (float)b->part.height};
        add_quad(t, at, tile->source, region, b->page);
        return;
    }
    for (int i = 0; i < set->columns * set->rows; i++) add_block(t, at, &set->blocks[i]);
}

/* By whole pixels of the screen, as the camera moves. Returns false if the thing is away. */
static bool follow_thing(const tiles *t, const scene *s, placed_tile *at) {
    amble_vec3 moved;
    if (!travels_find(&t->travels, at->given->thing, &moved)) return false;
    double unit = at->zoom * s->framing.painting.pixels_per_unit;
    at->x += round(unit * vector_dot(moved, s->view.right));
    at->y -= round(unit * vector_dot(moved, s->view.up) * s->view.stretch);
    at->foot = vector_add_scaled(at->foot, moved, 1);
    return true;
}

/* Isometric cells of an odd width lie between pixels, where filtering would blur them. A tile of
 * another size stays, since it might part from its neighbour. */
static void align(placed_tile *at) {
    const amble_tile *tile = at->given;
    if (at->zoom != floor(at->zoom) || fabsf(tile->across_x) != tile->source.width ||
        fabsf(tile->down_y) != tile->source.height) {
        return;
    }
    at->x = floor(at->x + 0.5);
    at->y = floor(at->y + 0.5);
}

static size_t list_seen(tiles *t, const scene *s) {
    const framing *f = &s->framing;
    amble_area seen = {(float)(f->left / f->zoom), (float)(f->top / f->zoom),
                       (float)(f->width / f->zoom), (float)(f->height / f->zoom)};
    for (;;) {
        size_t count = amble_level_tiles(s->level, &seen, fmax(s->seconds, 0), t->seen,
                                         sizeof *t->seen, (uint32_t)t->capacity);
        if (count <= t->capacity) return count;
        amble_tile *grown = grow(t->seen, &t->capacity, count, sizeof *grown);
        if (!grown) return t->capacity;
        t->seen = grown;
    }
}

void tiles_gather(tiles *t, const scene *s) {
    const framing *f = &s->framing;
    bool smooth = f->painting.smooth || f->zoom < 1, travelled = false;
    t->variant = smooth ? SHADER_SMOOTH | t->quality : 0;
    if (smooth && framing_is_isometric(f)) t->variant |= SHADER_ISOMETRIC;
    /* No pixel's middle then lies where two of a tile's pixels meet, and could show either. */
    double nudge = smooth && f->zoom == floor(f->zoom) ? 0 : 0.5 / FRAMING_ZOOM_STEPS;
    t->colors.count = t->covers.count = 0;
    size_t count = list_seen(t, s);
    for (size_t i = 0; i < count; i++) {
        const amble_tile *tile = &t->seen[i];
        placed_tile at = {tile, tile->x * f->zoom - f->left + nudge,
                          tile->y * f->zoom - f->top + nudge, f->zoom, tile->foot};
        if (smooth) align(&at);
        if (tile->thing && !travelled) travels_update(&t->travels, s);
        travelled = travelled || tile->thing;
        if (!tile->thing || follow_thing(t, s, &at)) add_tile(t, s, &at);
    }
    batch_upload(&t->colors);
    batch_upload(&t->covers);
}

static bool draw_all(tiles *t, const batch *b, unsigned variant) {
    if (b->count == 0) return true;
    if (!shader_family_use(&t->programs, variant)) return false;
    batch_draw_quads(b, 0, b->count);
    return true;
}

bool tiles_draw(tiles *t) {
    /* A pixel belongs to one tile or its neighbour, never partly to each. */
    glDisable(GL_MULTISAMPLE);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    bool drawn = draw_all(t, &t->colors, t->variant);
    glDisable(GL_BLEND);

    /* The tile that shows at a pixel gives it its depth, even if what it covers is nearer. */
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawn = drawn && draw_all(t, &t->covers, SHADER_HOLED);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_MULTISAMPLE);
    return drawn;
}
