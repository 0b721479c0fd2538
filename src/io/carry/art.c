/* How far a map's art has moved in the world. Resizing a map moves the world's origin, and may add
 * cells on any side, which only the tiles themselves can tell. */
#include "io/carry/carry.h"

#include <amble/painting.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SURROUNDINGS 24.0f /* units around the player that are compared */

enum { MOST_TILES = 1 << 18, MOST_TWINS = 64 };

typedef struct tiles {
    amble_tile *all;
    uint32_t count;
} tiles;

/* For a move of so many pixels. */
typedef struct vote {
    float x, y, weight;
} vote;

static int order(float a, float b) {
    return (a > b) - (a < b);
}

static int compare_art(const void *first, const void *second) {
    const amble_tile *a = first, *b = second;
    int found = order(a->source.x, b->source.x);
    if (!found) found = order(a->source.y, b->source.y);
    return found ? found : strcmp(a->image, b->image);
}

static int compare_votes(const void *first, const void *second) {
    const vote *a = first, *b = second;
    return a->x != b->x ? order(a->x, b->x) : order(a->y, b->y);
}

static bool gather(const amble_level *level, amble_area seen, tiles *out) {
    uint32_t count = amble_level_tiles(level, &seen, 0, NULL, sizeof *out->all, 0);
    out->count = count < MOST_TILES ? count : MOST_TILES;
    out->all = malloc((out->count + 1) * sizeof *out->all);
    if (!out->all) return false;
    amble_level_tiles(level, &seen, 0, out->all, sizeof *out->all, out->count);
    qsort(out->all, out->count, sizeof *out->all, compare_art);
    return true;
}

/* Each old tile votes for the moves that would take it to a new one of its kind. The rarer the
 * kind, the more that counts. */
static bool cast_votes(tiles old, tiles new, amio_list *votes) {
    uint32_t first = 0, end = 0;
    for (const amble_tile *tile = old.all; tile < old.all + old.count; tile++) {
        while (first < new.count && compare_art(&new.all[first], tile) < 0) first++;
        if (end < first) end = first;
        while (end < new.count && compare_art(&new.all[end], tile) == 0) end++;
        for (uint32_t i = first; end - first <= MOST_TWINS && i < end; i++) {
            vote one = {new.all[i].x - tile->x, new.all[i].y - tile->y, 1 / (float)(end - first)};
            if (!amio_list_push(votes, &one, sizeof one)) return false;
        }
    }
    return true;
}

/* Of moves that fit as well, the shortest. */
static vote count_votes(amio_list *votes) {
    vote *all = votes->items, best = {0};
    if (votes->count) qsort(all, votes->count, sizeof *all, compare_votes);
    for (size_t i = 0; i < votes->count;) {
        vote sum = all[i];
        while (++i < votes->count && compare_votes(&all[i], &sum) == 0) sum.weight += all[i].weight;
        bool shorter = fabsf(sum.x) + fabsf(sum.y) < fabsf(best.x) + fabsf(best.y);
        if (sum.weight > best.weight * (shorter ? 0.999f : 1.001f)) best = sum;
    }
    return best;
}

static amble_area around_player(const amble_world *world, const amble_painting *art) {
    amble_seat_info seat = {0};
    amble_vec3 at = art->origin, a = art->across, d = art->down;
    amble_seat_get(world, amble_next(world, AMBLE_KIND_SEAT, 0), &seat, sizeof seat);
    amble_position_of(world, seat.actor, &at);
    at = amio_along(at, art->origin, -1);
    float area = a.x * d.z - a.z * d.x, reach = SURROUNDINGS * art->pixels_per_unit;
    return (amble_area){(at.x * d.z - at.z * d.x) / area - reach,
                        (a.x * at.z - a.z * at.x) / area - reach, 2 * reach, 2 * reach};
}

bool amio_align_art(amio_edit *edit) {
    amble_painting was, now;
    if (amble_level_painting(edit->old->level, &was, sizeof was) != AMBLE_OK ||
        amble_level_painting(edit->new->level, &now, sizeof now) != AMBLE_OK) {
        return true;
    }
    edit->sight = amio_along((amble_vec3){0, 1, 0}, now.down, now.pixels_per_unit);
    edit->shift = amio_along(now.origin, was.origin, -1);
    float wider = fabsf(now.bounds.width - was.bounds.width);
    float higher = fabsf(now.bounds.height - was.bounds.height);
    if (wider + higher == 0 || now.pixels_per_unit != was.pixels_per_unit) return true;

    amble_area near = around_player(edit->old->world, &was);
    amble_area far = {near.x - wider, near.y - higher, near.width + 2 * wider,
                      near.height + 2 * higher};
    tiles old = {0}, new = {0};
    amio_list votes = {0};
    bool ok = gather(edit->old->level, near, &old) && gather(edit->new->level, far, &new) &&
              cast_votes(old, new, &votes);
    vote move = count_votes(&votes);
    edit->shift = amio_along(amio_along(edit->shift, now.across, move.x), now.down, move.y);
    amio_list_free(&votes);
    free(old.all);
    free(new.all);
    return ok;
}
