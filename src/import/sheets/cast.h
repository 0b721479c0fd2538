/* Which runs show which state: as the level says, and otherwise as their names do. */
#ifndef AMIO_CAST_H
#define AMIO_CAST_H

#include "import/sheets/art.h"

#include <jansson.h>

/* The number of the run for each direction, and last of the one that names none. */
typedef struct amio_views {
    uint32_t runs[AMIO_DIRECTIONS + 1];
} amio_views;

/* What an amble_animation points to. */
typedef struct amio_animation_lists {
    uint32_t marks[AMBLE_MARK_LIMIT];
    uint32_t order[AMIO_DIRECTIONS];
    float *durations; /* from malloc */
} amio_animation_lists;

/* A state, and what shows it. */
typedef struct amio_role {
    amble_animation animation; /* what the level states; its pointers only say which lists count */
    amio_animation_lists lists;
    uint32_t duration_count;
    amio_views views;
    bool has_rate, has_play, has_mirror;
    bool by_strides; /* `animation` is whole as it is, and has no runs */
} amio_role;

/* Set `art`, and zero the rest. */
typedef struct amio_cast {
    amio_art *art;
    amio_list roles;    /* amio_role */
    amio_list families; /* the runs whose names differ only in a direction */
    json_t *by_key, *by_name;
    json_t *taken;        /* the names of the states that have a role, or are to have none */
    const char *stand_in; /* the clip that was chosen from several to stand, for want of a name */
} amio_cast;

void amio_cast_free(amio_cast *cast);

static inline amio_role *amio_role_at(const amio_cast *cast, size_t index) {
    return (amio_role *)cast->roles.items + index;
}

/* The role of a state, or null. */
amio_role *amio_role_named(const amio_cast *cast, const char *name);
amio_role *amio_role_of(const amio_cast *cast, uint32_t state);

/* The number of its first run, or 0. */
uint32_t amio_any_view(const amio_views *views);

/* Sorts the runs that the art has by their names. It comes before all that follow. */
void amio_cast_sort(amio_cast *cast);

/* Keeps guesses off the state of that name. */
void amio_cast_reserve(amio_cast *cast, const char *name);

/* Adds a role without runs, which may move when the next is added; null if the build has failed. */
amio_role *amio_cast_add_role(amio_cast *cast, const char *name);

/* The runs of the clip of that name, or of those that add a direction to it. It has none if there
 * is no such clip. A DMI may have a second of the name, for one who is `moving`. */
amio_views amio_cast_find(const amio_cast *cast, const char *name, bool moving);

/* The one run of exactly that name that best shows `direction`, or 0. */
uint32_t amio_cast_find_run(const amio_cast *cast, const char *name, uint32_t direction,
                            bool moving);

/* Fills in the roles that have no runs, and adds one for each other clip. */
void amio_cast_guess(amio_cast *cast);

#endif
