#include "import/models/start/floors.h"

#include <math.h>
#include <stdlib.h>

#define NO_FLOOR UINT32_MAX

/* The four sides, then the four corners. */
enum { SIDES = 4, NEIGHBOURS = 8 };
static const int offsets[NEIGHBOURS][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                           {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct survey {
    const amio_heightfield *field;
    const amble_actor_config *actor;
    amio_floors *floors;
    uint32_t *column_starts; /* each column's first floor, and then the count */
    uint32_t *queue;         /* room for every floor */
} survey;

static void list_floors(survey *s) {
    const amio_heightfield *field = s->field;
    const amio_span *spans = field->spans.items;
    uint32_t columns = field->width * field->depth;
    for (uint32_t column = 0; column < columns; column++) {
        s->column_starts[column] = s->floors->count;
        for (uint32_t at = field->lowest[column]; at; at = spans[at].next) {
            float ceiling = spans[at].next ? spans[spans[at].next].bottom : INFINITY;
            if (!spans[at].walkable || ceiling - spans[at].top < s->actor->height) continue;
            s->floors->items[s->floors->count++] = (amio_floor){.x = column % field->width,
                                                                .z = column / field->width,
                                                                .y = spans[at].top,
                                                                .ceiling = ceiling};
        }
    }
    s->column_starts[columns] = s->floors->count;
}

/* The floor that the actor can step to in a neighbouring column, or NO_FLOOR. */
static uint32_t neighbour(const survey *s, const amio_floor *from, unsigned direction) {
    int x = (int)from->x + offsets[direction][0], z = (int)from->z + offsets[direction][1];
    if (x < 0 || z < 0 || x >= (int)s->field->width || z >= (int)s->field->depth) return NO_FLOOR;
    float climb = fmaxf(s->actor->step_height, s->field->cell * AMIO_WALKABLE_RISE);
    if (direction >= SIDES) climb *= 2;
    uint32_t column = (uint32_t)z * s->field->width + (uint32_t)x;
    for (uint32_t i = s->column_starts[column]; i < s->column_starts[column + 1]; i++) {
        const amio_floor *to = &s->floors->items[i];
        float opening = fminf(from->ceiling, to->ceiling) - fmaxf(from->y, to->y);
        if (fabsf(to->y - from->y) <= climb && opening >= s->actor->height) return i;
    }
    return NO_FLOOR;
}

/* Spreads inward from the floors that lack a neighbour. */
static void measure_room(survey *s) {
    amio_floor *floors = s->floors->items;
    uint32_t queued = 0;
    for (uint32_t i = 0; i < s->floors->count; i++) {
        unsigned direction = 0;
        while (direction < SIDES && neighbour(s, &floors[i], direction) != NO_FLOOR) direction++;
        if (direction == SIDES) continue;
        floors[i].room = s->field->cell / 2;
        s->queue[queued++] = i;
    }
    for (uint32_t next = 0; next < queued; next++) {
        const amio_floor *from = &floors[s->queue[next]];
        for (unsigned direction = 0; direction < NEIGHBOURS; direction++) {
            uint32_t to = neighbour(s, from, direction);
            if (to == NO_FLOOR || floors[to].room > 0) continue;
            floors[to].room = from->room + s->field->cell;
            s->queue[queued++] = to;
        }
    }
}

static void mark_region(survey *s, uint32_t seed) {
    amio_floor *floors = s->floors->items;
    uint32_t region = ++s->floors->region_count, queued = 1;
    floors[seed].region = region;
    s->queue[0] = seed;
    for (uint32_t next = 0; next < queued; next++) {
        for (unsigned direction = 0; direction < SIDES; direction++) {
            uint32_t to = neighbour(s, &floors[s->queue[next]], direction);
            if (to == NO_FLOOR || floors[to].region) continue;
            floors[to].region = region;
            s->queue[queued++] = to;
        }
    }
}

static bool awaits_reach(const survey *s, const amio_floor *floor) {
    return floor->reach == 0 && floor->room >= s->actor->radius;
}

static void measure_reach(survey *s, uint32_t seed) {
    amio_floor *floors = s->floors->items;
    uint32_t queued = floors[seed].reach = 1;
    s->queue[0] = seed;
    for (uint32_t next = 0; next < queued; next++) {
        for (unsigned direction = 0; direction < SIDES; direction++) {
            uint32_t to = neighbour(s, &floors[s->queue[next]], direction);
            if (to == NO_FLOOR || !awaits_reach(s, &floors[to])) continue;
            floors[to].reach = 1;
            s->queue[queued++] = to;
        }
    }
    for (uint32_t i = 0; i < queued; i++) floors[s->queue[i]].reach = queued;
}

bool amio_find_floors(const amio_heightfield *field, const amble_actor_config *actor,
                      amio_floors *out) {
    *out = (amio_floors){.items = calloc(field->spans.count, sizeof *out->items)};
    survey s = {field, actor, out,
                calloc((size_t)field->width * field->depth + 1, sizeof(uint32_t)),
                calloc(field->spans.count, sizeof(uint32_t))};
    bool ok = out->items && s.column_starts && s.queue;
    if (ok) {
        list_floors(&s);
        measure_room(&s);
        for (uint32_t i = 0; i < out->count; i++) {
            if (!out->items[i].region) mark_region(&s, i);
            if (awaits_reach(&s, &out->items[i])) measure_reach(&s, i);
        }
    }
    free(s.column_starts);
    free(s.queue);
    return ok;
}
