/* Finding what is seen of a painting. */
#include "io/painting.h"

#include "common/sized.h"
#include "io/draft.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = AMIO_CHUNK_SIDE, REPEAT_LIMIT = 1 << 16 };

/* Beyond any map, and small enough for sums of it to stay finite. */
#define FAR 1e15

amble_status amble_level_painting(const amble_level *level, amble_painting *out, uint32_t size) {
    if (!level) return AMBLE_ERR_VALUE;
    if (!level->painting) return AMBLE_ERR_HANDLE;
    return amc_give(out, size, &level->painting->whole, sizeof *out);
}

typedef struct looking {
    const amble_level *level;
    const amio_painting *painting;
    double milliseconds;
    char *tiles;
    uint32_t tile_size, capacity, count;

    const amio_painted_layer *layer;
    amio_point shift; /* by the layer's parallax */
    amio_extent seen; /* of the layer, before that shift */
} looking;

static bool overlap(const amio_extent *a, const amio_extent *b) {
    return a->left < b->right && b->left < a->right && a->top < b->bottom && b->top < a->bottom;
}

static const amio_art *art_now(const looking *l, const amio_art *art) {
    if (!art->frame_count) return art;
    const amio_art_frame *frames = l->painting->frames + art->first_frame;
    uint32_t low = 0, high = art->frame_count - 1;
    double time = art->loops ? fmod(l->milliseconds, frames[high].end) : l->milliseconds;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (time < frames[middle].end) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return &l->painting->arts[frames[low].art];
}

/* `roams` is for one that may have moved into view with its thing. */
static void give(looking *l, const amio_painted_sprite *sprite, bool roams) {
    const amio_art *art = art_now(l, &l->painting->arts[sprite->post.art]);
    amio_affine at = amio_fit_picture(art->fit, sprite->size, sprite->flips);
    at = amio_affine_after(&sprite->box, &at);
    amio_extent extent = amio_extent_of(&at, art->fit.size);
    if (!art->image || !(roams || overlap(&extent, &l->seen))) return;
    if (l->count++ >= l->capacity) return;
    const float *color = l->layer->color;
    amble_tile tile = {.image = art->image,
                       .key = art->key,
                       .source = art->source,
                       .x = (float)(at.origin.x + l->shift.x),
                       .y = (float)(at.origin.y + l->shift.y),
                       .across_x = (float)(at.across.x * art->fit.size.x),
                       .across_y = (float)(at.across.y * art->fit.size.x),
                       .down_x = (float)(at.down.x * art->fit.size.y),
                       .down_y = (float)(at.down.y * art->fit.size.y),
                       .color = {color[0], color[1], color[2], color[3] * sprite->opacity},
                       .layer = (uint32_t)(l->layer - l->painting->layers),
                       .stance = sprite->stance,
                       .foot = sprite->post.foot,
                       .thing = amio_ticket_id(l->level, sprite->post.ticket)};
    amc_give(l->tiles + (size_t)(l->count - 1) * l->tile_size, l->tile_size, &tile, sizeof tile);
}

static void give_cell(looking *l, amio_slot slot, uint32_t cell) {
    const amio_painting *painting = l->painting;
    uint32_t index = cell & AMIO_CELL_INDEX;
    amio_post post = cell & AMIO_HAS_POST ? painting->posts[index] : (amio_post){.art = index - 1};
    amio_point size = painting->arts[post.art].cell_size;
    amio_point corner = amio_slot_corner(&painting->lattice, slot);
    amio_point top_left = {l->layer->offset.x + corner.x, l->layer->offset.y + corner.y - size.y};
    amio_painted_sprite sprite = {post, cell >> AMIO_STANCE_SHIFT & 3, cell & AMIO_FLIPS,
                                  1,    {top_left, {1, 0}, {0, 1}},    size};
    give(l, &sprite, false);
}

/* Whole numbers from `first` up to but without `end`. */
typedef struct range {
    int32_t first, end;
} range;

static double clamped(double value, double limit) {
    return fmin(fmax(value, -limit), limit);
}

/* Those whose multiple of `step` is from `low` to `high`, and one to spare. */
static range steps_between(double low, double high, double step) {
    const double limit = 1 << 30;
    double a = clamped(low / step, limit), b = clamped(high / step, limit);
    return (range){(int32_t)floor(fmin(a, b)) - 1, (int32_t)floor(fmax(a, b)) + 1};
}

static range within_chunk(range whole, int32_t start) {
    return (range){whole.first > start ? whole.first : start,
                   whole.end < start + SIDE ? whole.end : start + SIDE};
}

/* The layer's first chunk that is not drawn before `slot`, or the end of them. */
static const amio_painted_chunk *chunk_from(const looking *l, amio_slot slot) {
    const amio_painted_chunk *low = l->painting->chunks + l->layer->first_chunk;
    for (uint32_t count = l->layer->chunk_count; count > 0; count /= 2) {
        if (amio_compare_slots(low[count / 2].start, slot) >= 0) continue;
        low += count / 2 + 1;
        count--;
    }
    return low;
}

/* The chunks that start on the line `top`. */
static void give_band(looking *l, int32_t top, range places, range lines) {
    const amio_painted_chunk *first =
        chunk_from(l, (amio_slot){amio_chunk_start(places.first), top});
    const amio_painted_chunk *end = chunk_from(l, (amio_slot){places.end, top});
    lines = within_chunk(lines, top);
    for (int32_t line = lines.first; line < lines.end; line++) {
        for (const amio_painted_chunk *chunk = first; chunk < end; chunk++) {
            const uint32_t *cells = l->painting->cells + chunk->first_cell;
            range some = within_chunk(places, chunk->start.place);
            for (int32_t place = some.first; place < some.end; place++) {
                uint32_t cell = cells[(line - top) * SIDE + place - chunk->start.place];
                if (cell) give_cell(l, (amio_slot){place, line}, cell);
            }
        }
    }
}

static void give_cells(looking *l) {
    const amio_lattice *lattice = &l->painting->lattice;
    const amio_painted_layer *layer = l->layer;
    double x = lattice->origin.x + layer->offset.x, y = lattice->origin.y + layer->offset.y;
    range places = steps_between(l->seen.left - x - layer->reach.right,
                                 l->seen.right - x - layer->reach.left, lattice->step.x);
    range lines = steps_between(l->seen.top - y - layer->reach.bottom,
                                l->seen.bottom - y - layer->reach.top, lattice->step.y);
    const amio_painted_chunk *end = l->painting->chunks + layer->first_chunk + layer->chunk_count;
    const amio_painted_chunk *next =
        chunk_from(l, (amio_slot){INT32_MIN, amio_chunk_start(lines.first)});
    while (next < end && next->start.line < lines.end) {
        give_band(l, next->start.line, places, lines);
        next = chunk_from(l, (amio_slot){INT32_MIN, next->start.line + 1});
    }
}

/* Adds the indices of the sprites that may be seen. False if memory ran out. */
/* NOLINTNEXTLINE(misc-no-recursion): the tree is balanced, so it is shallow. */
static bool gather(const looking *l, uint32_t index, amio_list *found) {
    const amio_branch *branch = &l->painting->branches[index];
    if (!overlap(&branch->extent, &l->seen)) return true;
    if (!branch->count) return amio_list_push(found, &branch->first, sizeof branch->first);
    for (uint32_t i = 0; i < branch->count; i++) {
        if (!gather(l, branch->first + i, found)) return false;
    }
    return true;
}

static int compare_indices(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static void give_sprites(looking *l) {
    amio_list found = {0};
    bool gathered = gather(l, l->layer->root, &found); /* or else all must be tried */
    const uint32_t *indices = found.items;
    if (gathered && indices) qsort(found.items, found.count, sizeof *indices, compare_indices);
    for (size_t i = 0; i < (gathered ? found.count : l->layer->sprite_count); i++) {
        const amio_painted_sprite *sprite =
            &l->painting->sprites[gathered ? indices[i] : l->layer->first_sprite + i];
        give(l, sprite, sprite->post.ticket != 0);
    }
    amio_list_free(&found);
}

/* Moves `start` to the first copy that is seen from `low` to `high`, and counts them. A picture
 * that is one pixel long is stretched instead, which looks the same. */
static uint32_t repeat(double *start, double *size, double low, double high, uint32_t most) {
    *start += floor((low - *start) / *size) * *size;
    double count = ceil((high - *start) / *size);
    if (*size > 1) return (uint32_t)fmin(fmax(count, 0), most);
    *size = count;
    return 1;
}

static void give_image(looking *l) {
    amio_painted_sprite sprite = l->painting->sprites[l->layer->first_sprite];
    amio_point start = sprite.box.origin;
    uint32_t columns = 1, rows = 1;
    if (l->layer->repeats_x) {
        columns = repeat(&start.x, &sprite.size.x, l->seen.left, l->seen.right, REPEAT_LIMIT);
    }
    if (l->layer->repeats_y && columns) {
        rows =
            repeat(&start.y, &sprite.size.y, l->seen.top, l->seen.bottom, REPEAT_LIMIT / columns);
    }
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++) {
            sprite.box.origin.x = start.x + column * sprite.size.x;
            sprite.box.origin.y = start.y + row * sprite.size.y;
            give(l, &sprite, sprite.post.ticket != 0);
        }
    }
}

static void give_layer(looking *l, const amble_area *seen) {
    const amio_painted_layer *layer = l->layer;
    double left = clamped(seen->x, FAR), right = clamped((double)seen->x + seen->width, FAR);
    double top = clamped(seen->y, FAR), bottom = clamped((double)seen->y + seen->height, FAR);
    /* Every layer is in its own place when the origin is in the middle of the view. */
    amio_point origin = l->painting->parallax_origin;
    l->shift.x = (1 - layer->parallax.x) * ((left + right) / 2 - origin.x);
    l->shift.y = (1 - layer->parallax.y) * ((top + bottom) / 2 - origin.y);
    l->seen = (amio_extent){(float)(left - l->shift.x), (float)(top - l->shift.y),
                            (float)(right - l->shift.x), (float)(bottom - l->shift.y)};
    if (layer->chunk_count) {
        give_cells(l);
    } else if (layer->is_image) {
        give_image(l);
    } else {
        give_sprites(l);
    }
}

uint32_t amble_level_tiles(const amble_level *level, const amble_area *seen, double seconds,
                           amble_tile *tiles, uint32_t tile_size, uint32_t capacity) {
    if (!level || !level->painting || !seen) return 0;
    if (!isfinite(seen->x) || !isfinite(seen->y) || !(seen->width > 0 && seen->height > 0))
        return 0;
    looking l = {.level = level,
                 .painting = level->painting,
                 .milliseconds = seconds > 0 && seconds < FAR ? seconds * 1000 : 0,
                 .tiles = (char *)tiles,
                 .tile_size = tile_size,
                 .capacity = tiles ? capacity : 0};
    for (uint32_t i = 0; i < l.painting->whole.layer_count; i++) {
        l.layer = &l.painting->layers[i];
        if (l.layer->color[3] > 0) give_layer(&l, seen);
    }
    return l.count;
}
