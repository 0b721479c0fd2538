#include "travels.h"

#include "grow.h"
#include "vector.h"

#include <amble/collide.h>

typedef struct travel {
    amble_id id;
    amble_vec3 start, moved;
    bool shows;
} travel;

static int by_id(const void *one, const void *other) {
    amble_id a = ((const travel *)one)->id, b = ((const travel *)other)->id;
    return (a > b) - (a < b);
}

static void note_starts(travels *t, const amble_world *world, uint32_t kind) {
    for (amble_id id = amble_next(world, kind, 0); id; id = amble_next(world, kind, id)) {
        travel *grown = grow(t->list, &t->capacity, t->count + 1, sizeof *grown);
        if (!grown) return;
        t->list = grown;
        grown[t->count] = (travel){.id = id};
        if (amble_position_of(world, id, &grown[t->count].start) == AMBLE_OK) t->count++;
    }
}

/* From a world of its own, since the game's may have been played before it is first drawn. */
static void start_level(travels *t, const amble_level *level) {
    static const uint32_t kinds[] = {AMBLE_KIND_ACTOR, AMBLE_KIND_SOLID, AMBLE_KIND_SWITCH,
                                     AMBLE_KIND_PLATFORM, AMBLE_KIND_TRIGGER};
    t->level = level;
    t->count = 0;
    amble_world *world = NULL;
    if (amble_level_create_world(level, NULL, &world) != AMBLE_OK) return;
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) note_starts(t, world, kinds[i]);
    amble_world_destroy(world);
    if (t->count > 1) qsort(t->list, t->count, sizeof *t->list, by_id);
}

static travel *find(const travels *t, amble_id id) {
    return t->count ? bsearch(&(travel){.id = id}, t->list, t->count, sizeof *t->list, by_id)
                    : NULL;
}

/* A prop starts at its foot, as any actor, but a view gives the middle of its box. */
static amble_vec3 place_of(const scene *s, const amble_view_thing *thing) {
    amble_shape_info box = {0};
    if (thing->kind == AMBLE_KIND_ACTOR && thing->shape)
        amble_shape_get(amble_world_defs(s->world), thing->shape, &box, sizeof box);
    return vector_add_scaled(thing->position, VECTOR_UP, box.min.y);
}

void travels_update(travels *t, const scene *s) {
    if (t->level != s->level) start_level(t, s->level);
    for (size_t i = 0; i < t->count; i++) t->list[i].shows = false;
    for (uint32_t i = 0; i < s->view.thing_count; i++) {
        const amble_level *from = s->level;
        travel *found = find(t, amble_game_origin(s->game, s->things[i].id, &from));
        if (!found || from != s->level) continue;
        found->moved = vector_between(found->start, place_of(s, &s->things[i]));
        found->shows = true;
    }
}

bool travels_find(const travels *t, amble_id id, amble_vec3 *moved) {
    const travel *found = find(t, id);
    if (found) *moved = found->moved;
    return found && found->shows;
}

void travels_close(travels *t) {
    free(t->list);
    *t = (travels){0};
}
