/* Switches are set. Cutscenes and platforms are played, out of sight, up to where they were, so
 * that all they lead to follows from the edited level. */
#include "io/carry/carry.h"

/* A minute at the usual rate, and less in a crowd, so that a reload stays quick. */
enum { MOST_TICKS = 3600, MOST_MOVES = 1000000 };

typedef struct setting {
    amble_id lever;
    amble_bool on;
} setting;

typedef struct wire {
    amble_id cutscene, source;
} wire;

typedef struct goal {
    amble_id platform;
    amble_platform_info was;
} goal;

static uint32_t most_ticks(const amble_world *world) {
    uint32_t movers =
        amble_count(world, AMBLE_KIND_ACTOR) + amble_count(world, AMBLE_KIND_PLATFORM);
    return movers > MOST_MOVES / MOST_TICKS ? MOST_MOVES / movers + 1 : MOST_TICKS;
}

bool amio_plan_switches(amio_edit *edit) {
    const amble_world *old = edit->old->world, *world = edit->new->world;
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_SWITCH, id)) != 0;) {
        amble_switch_config lever, was;
        amble_switch_get(world, id, &lever, sizeof lever);
        if (lever.logic && !lever.latch) continue;
        amble_id before = amble_find(old, amble_name_of(world, id));
        bool as_written = amble_switch_get(edit->start, before, &was, sizeof was) == AMBLE_OK &&
                          was.on == lever.on && was.logic == lever.logic;
        setting wanted = {id, as_written ? amble_signal(old, before) : lever.on};
        if (!amio_list_push(&edit->switches, &wanted, sizeof wanted)) return false;
    }
    return true;
}

static void set_switches(const amio_edit *edit) {
    const setting *all = edit->switches.items;
    for (size_t i = 0; i < edit->switches.count; i++) {
        amble_switch_set(edit->new->world, all[i].lever, all[i].on);
    }
}

/* Steps, and closes the players' messages. */
static void step_unseen(amble_world *world) {
    amble_world_step(world);
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_SEAT, id)) != 0;) {
        amble_seat_info seat;
        amble_message message = {0};
        amble_seat_get(world, id, &seat, sizeof seat);
        amble_actor_message(world, seat.actor, &message, sizeof message);
        if (message.text) amble_actor_set_flags(world, seat.actor, AMBLE_GATE_MESSAGE, false);
    }
}

/* The successors of the cutscenes that have run to their end. */
static bool list_finished(const amio_edit *edit, amio_list *finished) {
    const amble_world *old = edit->old->world;
    for (amble_id id = 0; (id = amble_next(old, AMBLE_KIND_CUTSCENE, id)) != 0;) {
        amble_id next = amble_signal(old, id) ? amio_successor(edit, id) : 0;
        if (next && !amio_list_push(finished, &next, sizeof next)) return false;
    }
    return true;
}

static bool any_runs(const amble_world *world, const amio_list *cutscenes) {
    for (size_t i = 0; i < cutscenes->count; i++) {
        if (amble_cutscene_running(world, ((const amble_id *)cutscenes->items)[i])) return true;
    }
    return false;
}

/* A cutscene without wires starts at once. */
static bool start_all(amble_world *world, const amio_list *cutscenes) {
    amio_list cut = {0};
    bool kept = true;
    for (size_t i = 0; i < cutscenes->count; i++) {
        wire one = {((const amble_id *)cutscenes->items)[i], 0};
        while (kept && amble_sources(world, one.cutscene, &one.source, 1)) {
            kept = amio_list_push(&cut, &one, sizeof one) &&
                   amble_connect(world, one.cutscene, one.source, false) == AMBLE_OK;
        }
    }
    step_unseen(world);
    for (size_t i = 0; i < cut.count; i++) {
        const wire *one = (const wire *)cut.items + i;
        kept &= amble_connect(world, one->cutscene, one->source, true) == AMBLE_OK;
    }
    amio_list_free(&cut);
    return kept;
}

bool amio_pass_cutscenes(const amio_edit *edit) {
    amble_world *world = edit->new->world;
    amio_list finished = {0};
    set_switches(edit);
    bool ok = list_finished(edit, &finished) && (!finished.count || start_all(world, &finished));
    for (uint32_t left = most_ticks(world); left && any_runs(world, &finished); left--) {
        step_unseen(world);
    }
    set_switches(edit);
    amio_list_free(&finished);
    return ok;
}

static bool is_ridden(const amble_world *world, amble_id platform) {
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_SEAT, id)) != 0;) {
        amble_seat_info seat;
        amble_actor_info actor = {0};
        amble_seat_get(world, id, &seat, sizeof seat);
        amble_actor_get(world, seat.actor, &actor, sizeof actor);
        if (actor.riding == platform) return true;
    }
    return false;
}

/* Those that a player rides, and those that have come to rest, as an open gate has. */
static bool list_goals(const amio_edit *edit, amio_list *goals) {
    const amble_world *old = edit->old->world;
    for (amble_id id = 0; (id = amble_next(old, AMBLE_KIND_PLATFORM, id)) != 0;) {
        goal next;
        amble_platform_get(old, id, &next.was, sizeof next.was);
        bool parked = next.was.mode == AMBLE_PLATFORM_LOOP && !next.was.travelling;
        if (!parked && !is_ridden(old, id)) continue;
        next.platform = amio_successor(edit, id);
        if (next.platform && !amio_list_push(goals, &next, sizeof next)) return false;
    }
    return true;
}

/* Whether waiting would bring it nearer. A platform that nothing drives is only sure to stay once
 * a few ticks have let the signals settle. */
static bool is_on_its_way(const amble_world *world, const goal *to, bool settled) {
    amble_platform_info now;
    amble_platform_get(world, to->platform, &now, sizeof now);
    const amble_platform_info *was = &to->was;
    if (now.mode != was->mode || now.node_count != was->node_count) return false;
    if (now.mode == AMBLE_PLATFORM_LOOP) {
        if (!settled) return now.progress != was->progress;
        return now.active ? now.progress < was->progress : now.progress > was->progress;
    }
    /* On a path there and back, it is bound for each node from either side. */
    amble_vec3 a = now.velocity, b = was->velocity;
    bool same_way = now.mode != AMBLE_PLATFORM_PINGPONG || a.x * b.x + a.y * b.y + a.z * b.z >= 0;
    if (now.node == was->node && now.progress >= was->progress && same_way) return false;
    return !settled || now.travelling || now.active;
}

static bool any_on_its_way(const amble_world *world, const amio_list *goals, bool settled) {
    for (size_t i = 0; i < goals->count; i++) {
        if (is_on_its_way(world, (const goal *)goals->items + i, settled)) return true;
    }
    return false;
}

bool amio_pass_time(const amio_edit *edit) {
    enum { TICKS_TO_SETTLE = 3 };
    amble_world *world = edit->new->world;
    amio_list goals = {0}, finished = {0};
    bool ok = list_goals(edit, &goals) && list_finished(edit, &finished);
    /* A cutscene that repeats is set off anew by the trigger that a player stands in. */
    for (uint32_t tick = 0, most = most_ticks(world); ok && tick < most; tick++) {
        bool settled = tick >= TICKS_TO_SETTLE;
        if (any_runs(world, &finished)) {
            step_unseen(world);
        } else if ((finished.count && !settled) || any_on_its_way(world, &goals, settled)) {
            amble_world_step(world); /* a message that has not been read stays open */
        } else {
            break;
        }
    }
    set_switches(edit);
    amio_list_free(&goals);
    amio_list_free(&finished);
    return ok;
}
