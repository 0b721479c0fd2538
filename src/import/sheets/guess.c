/* Giving states the runs that their names suggest. */
#include "import/sheets/family.h"
#include "import/sheets/names.h"

#include <stdio.h>

enum { UP = AMBLE_DIRECTION_UP, DOWN = AMBLE_DIRECTION_DOWN };

static uint32_t directions_of(const amio_views *views) {
    uint32_t count = 0;
    for (size_t i = 0; i < AMIO_DIRECTIONS; i++) count += views->runs[i] != 0;
    return count;
}

static const char *name_of(const amio_cast *cast, uint32_t state) {
    return amble_state_name(cast->art->builder->defs, state);
}

/* Whether the level leaves it to be guessed what shows a built-in state. */
static bool is_open(const amio_cast *cast, uint32_t state) {
    const amio_role *role = amio_role_of(cast, state);
    if (role) return !role->by_strides && !amio_any_view(&role->views);
    return !json_object_get(cast->taken, name_of(cast, state));
}

static void give(amio_cast *cast, uint32_t state, amio_views views) {
    amio_role *role = amio_role_of(cast, state);
    if (!role) role = amio_cast_add_role(cast, name_of(cast, state));
    if (role) role->views = views;
}

/* Whether the level has given all of it to states of its own choice. */
static bool is_spoken_for(const amio_cast *cast, const amio_family *family) {
    for (size_t i = 0; i <= AMIO_DIRECTIONS; i++) {
        uint32_t run = family->views.runs[i];
        if (run && !amio_run_at(cast->art, run)->used) return false;
    }
    return true;
}

static amio_family *plainest(const amio_cast *cast, uint32_t state) {
    amio_family *best = NULL;
    for (size_t i = 0; i < cast->families.count; i++) {
        amio_family *family = amio_family_at(cast, i);
        if (family->state != state || !family->drawn || is_spoken_for(cast, family)) continue;
        if (family->moving && state == AMBLE_STATE_STAND) continue;
        if (!best || family->doubt < best->doubt) best = family;
    }
    return best;
}

/* With no other direction beside them, "jump_up" and "jump_down" say how it moves. */
static amio_views split_jump(amio_cast *cast, amio_views views) {
    uint32_t up = views.runs[UP], down = views.runs[DOWN];
    if (views.runs[AMIO_NO_DIRECTION] || !up || directions_of(&views) != 1u + (down != 0)) {
        return views;
    }
    if (down && is_open(cast, AMBLE_STATE_FALL)) {
        give(cast, AMBLE_STATE_FALL, (amio_views){.runs[AMIO_NO_DIRECTION] = down});
    }
    return (amio_views){.runs[AMIO_NO_DIRECTION] = up};
}

static void give_by_names(amio_cast *cast, uint32_t first, uint32_t last) {
    for (uint32_t state = first; state <= last; state++) {
        amio_family *family = is_open(cast, state) ? plainest(cast, state) : NULL;
        if (!family) continue;
        family->taken = true;
        give(cast, state,
             state == AMBLE_STATE_JUMP ? split_jump(cast, family->views) : family->views);
    }
}

static bool has_runs(const amio_cast *cast, uint32_t state) {
    return amio_role_of(cast, state) && !is_open(cast, state);
}

/* A DMI's movement state is the walk of its namesake. */
static void give_movement(amio_cast *cast) {
    const amio_role *stand = amio_role_of(cast, AMBLE_STATE_STAND);
    uint32_t still = stand ? amio_any_view(&stand->views) : 0;
    if (!still || !is_open(cast, AMBLE_STATE_WALK)) return;
    amio_views twin = amio_cast_find(cast, amio_run_at(cast->art, still)->name, true);
    uint32_t first = amio_any_view(&twin);
    const amio_run *run = first ? amio_run_at(cast->art, first) : NULL;
    if (!run || !run->moving) return;
    give(cast, AMBLE_STATE_WALK, twin);
    for (size_t i = 0; i < cast->families.count; i++) {
        amio_family *family = amio_family_at(cast, i);
        family->taken |= amio_any_view(&family->views) == first;
    }
}

/* One direction among names that say nothing is more likely a word of the name: "CountDown". */
static amio_views plain_views(const amio_family *family) {
    uint32_t plain = family->views.runs[AMIO_NO_DIRECTION];
    if (!plain || directions_of(&family->views) > 1) return family->views;
    return (amio_views){.runs[AMIO_NO_DIRECTION] = plain};
}

static int32_t height_of(const amio_cast *cast, const amio_family *family) {
    const amio_run *run = amio_run_at(cast->art, amio_any_view(&family->views));
    amio_extent figure = amio_frame_at(cast->art, amio_steps_of(cast->art, run)->frame)->figure;
    return figure.bottom - figure.top;
}

/* A clip that is tiny beside the next is a legend or a shadow. */
static int fitness_to_stand(const amio_cast *cast, const amio_family *family) {
    bool is_last = family == amio_family_at(cast, cast->families.count - 1);
    bool tiny = !is_last && 2 * height_of(cast, family) <= height_of(cast, family + 1);
    return 16 * family->drawn + 8 * !family->mishap + 4 * (directions_of(&family->views) > 1) +
           2 * !family->moving + !tiny;
}

/* Something must show, so the first clip stands and walks if no name says what does. */
static void give_first(amio_cast *cast) {
    if (!is_open(cast, AMBLE_STATE_STAND) || has_runs(cast, AMBLE_STATE_WALK)) return;
    const amio_family *first = NULL;
    for (size_t i = 0; i < cast->families.count; i++) {
        const amio_family *family = amio_family_at(cast, i);
        if (!first || fitness_to_stand(cast, family) > fitness_to_stand(cast, first))
            first = family;
    }
    if (!first) return;
    give(cast, AMBLE_STATE_STAND, plain_views(first));
    give_movement(cast);
    if (is_open(cast, AMBLE_STATE_WALK)) give(cast, AMBLE_STATE_WALK, plain_views(first));
    size_t choices = 0;
    for (size_t i = 0; i < cast->families.count; i++) choices += !amio_family_at(cast, i)->moving;
    if (choices > 1) cast->stand_in = first->name;
}

static uint32_t first_picture(amio_art *art, uint32_t of) {
    amio_run walk = *amio_run_at(art, of);
    amio_run *run = amio_art_start_run(art, walk.name, walk.direction);
    if (!run) return 0;
    run->fixed = walk.fixed;
    amio_art_add_step(art, amio_steps_of(art, &walk)->frame);
    return (uint32_t)art->runs.count;
}

/* It stands on the first picture of its walk, wherever it has no other way to. */
static void borrow_stand(amio_cast *cast, bool guessed) {
    const amio_role *walk = amio_role_of(cast, AMBLE_STATE_WALK);
    const amio_role *stand = amio_role_of(cast, AMBLE_STATE_STAND);
    amio_views views = stand ? stand->views : (amio_views){0}, own = views;
    bool whole = is_open(cast, AMBLE_STATE_STAND);
    if (!walk || !amio_any_view(&walk->views) || !guessed || own.runs[AMIO_NO_DIRECTION]) return;
    for (uint32_t i = 0; i < AMIO_DIRECTIONS + (uint32_t)whole; i++) {
        bool shown = own.runs[i] || own.runs[amio_mirror_of(i)];
        if (walk->views.runs[i] && !shown)
            views.runs[i] = first_picture(cast->art, walk->views.runs[i]);
    }
    give(cast, AMBLE_STATE_STAND, views);
}

static void give_own_name(amio_cast *cast, const char *name, bool moving, amio_views views) {
    char longer[2 * AMIO_NAME_SIZE];
    if (!*name) name = "default";
    int length = moving ? snprintf(longer, sizeof longer, "%s_moving", name) : 0;
    if (length > 0 && (size_t)length < sizeof longer) name = longer;
    amio_role *role = amio_role_named(cast, name);
    if (!json_object_get(cast->taken, name)) role = amio_cast_add_role(cast, name);
    if (role && !role->by_strides && !amio_any_view(&role->views)) role->views = views;
}

static void give_own_names(amio_cast *cast) {
    for (size_t i = 0; i < cast->families.count; i++) {
        const amio_family *family = amio_family_at(cast, i);
        if (family->taken || is_spoken_for(cast, family)) continue;
        if (directions_of(&family->views) > 1) {
            give_own_name(cast, family->name, family->moving, family->views);
            continue;
        }
        for (size_t side = AMIO_DIRECTIONS + 1; side-- > 0;) {
            uint32_t run = family->views.runs[side];
            if (!run) continue;
            amio_views alone = {0};
            alone.runs[side == UP || side == DOWN ? AMIO_NO_DIRECTION : side] = run;
            give_own_name(cast, amio_run_at(cast->art, run)->name, family->moving, alone);
        }
    }
}

void amio_cast_guess(amio_cast *cast) {
    if (amio_failed(cast->art->builder)) return;
    for (size_t i = 0; i < cast->roles.count; i++) {
        for (size_t side = 0; side <= AMIO_DIRECTIONS; side++) {
            uint32_t run = amio_role_at(cast, i)->views.runs[side];
            if (run) amio_run_at(cast->art, run)->used = true;
        }
    }
    bool guesses_stand = is_open(cast, AMBLE_STATE_STAND);
    give_by_names(cast, AMBLE_STATE_STAND, AMBLE_STATE_STAND);
    give_movement(cast);
    give_by_names(cast, AMBLE_STATE_WALK, AMBLE_STATE_DASH);
    give_first(cast);
    borrow_stand(cast, guesses_stand);
    give_own_names(cast);
}
