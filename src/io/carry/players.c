/* Who leads each party, and where. */
#include "io/carry/carry.h"

#include "io/angles.h"

static amble_seat_info seat_info(const amble_world *world, amble_id seat) {
    amble_seat_info info = {0};
    amble_seat_get(world, seat, &info, sizeof info);
    return info;
}

static amble_actor_info actor_info(const amble_world *world, amble_id actor) {
    amble_actor_info info = {0};
    amble_actor_get(world, actor, &info, sizeof info);
    return info;
}

amble_id amio_same_seat(const amio_edit *edit, amble_id seat) {
    return amble_seat_find(edit->new->world, seat_info(edit->old->world, seat).number);
}

/* Those who joined in play join again. Whether the others follow is for the edited level to say. */
static void recruit(const amio_edit *edit, amble_id old_leader, amble_id leader) {
    const amble_world *old = edit->old->world;
    for (amble_id id = old_leader; id; id = actor_info(old, id).follower) {
        amio_origin origin = amio_origin_in(edit->old->game, edit->old->index, id);
        amble_actor_info at_start = actor_info(edit->start, origin.id_at_home);
        if (origin.home != edit->old->level || at_start.leader || at_start.seat) continue;
        amble_id member = amio_successor(edit, id);
        if (member && member != leader && !actor_info(edit->new->world, member).leader) {
            amble_actor_follow(edit->new->world, member, leader);
        }
    }
}

/* Moves the party up as the switch key does, and gives the seat its new leader. */
static amble_status switch_leader(amble_world *world, amble_id seat, amble_id wanted) {
    amble_seat_info info = seat_info(world, seat);
    amble_actor_info next = actor_info(world, wanted);
    if (next.seat || !next.leader || next.leader != info.actor) return AMBLE_OK;
    amble_seat_config config = {sizeof config, info.number, wanted, info.keymap,
                                amble_tag_of(world, seat)};
    amble_status status = amble_remove(world, seat);
    for (amble_id first = info.actor; status == AMBLE_OK && first != wanted;) {
        status = amble_actor_follow(world, first, 0);
        if (status == AMBLE_OK) status = amble_actor_follow(world, first, wanted);
        first = actor_info(world, wanted).leader;
    }
    return status == AMBLE_OK ? amble_seat_add(world, &config, NULL) : status;
}

amble_status amio_seat_players(const amio_edit *edit) {
    const amble_world *old = edit->old->world;
    amble_world *world = edit->new->world;
    amble_status status = AMBLE_OK;
    for (amble_id id = 0; !status && (id = amble_next(old, AMBLE_KIND_SEAT, id)) != 0;) {
        amble_id seat = amio_same_seat(edit, id), was = seat_info(old, id).actor;
        amble_id leader = seat_info(world, seat).actor;
        if (!leader || !was) continue;
        recruit(edit, actor_info(old, was).leader, leader);
        status = switch_leader(world, seat, amio_successor(edit, was));
    }
    return status;
}

/* The same spot on the platform that it rides, or else of the level. */
static amble_vec3 same_spot(const amio_edit *edit, const amble_actor_info *was) {
    amble_platform_info from, to;
    if (amble_platform_get(edit->old->world, was->riding, &from, sizeof from) ||
        amble_platform_get(edit->new->world, amio_successor(edit, was->riding), &to, sizeof to)) {
        return amio_along(was->position, edit->shift, 1);
    }
    amble_vec3 on = amio_along(was->position, from.position, -1);
    float sine = (float)amio_sine(to.yaw - from.yaw),
          cosine = (float)amio_cosine(to.yaw - from.yaw);
    on = (amble_vec3){on.x * cosine + on.z * sine, on.y, on.z * cosine - on.x * sine};
    return amio_along(to.position, on, 1);
}

static uint32_t place_actor(const amio_edit *edit, amble_id before, amble_id actor,
                            amble_vec3 start) {
    amble_world *world = edit->new->world;
    amble_actor_info was = actor_info(edit->old->world, before);
    amble_vec3 place = same_spot(edit, &was);
    uint32_t where = amio_find_footing(edit, actor, was.position, &place);
    amble_actor_face(world, actor, was.heading);
    amble_actor_teleport(world, actor, where == AMBLE_CARRIED_TO_START ? start : place);
    if (where == AMBLE_CARRIED_IN_PLACE) amble_actor_set_velocity(world, actor, was.velocity);
    return where;
}

static amble_key jump_key(const amble_world *world, amble_id seat, amble_id actor) {
    amble_actor_config config;
    amble_binding keys[AMBLE_KEY_LIMIT];
    amble_actor_get_config(world, actor, &config, sizeof config);
    uint32_t count = amble_seat_bindings(world, seat, config.keymap, keys, AMBLE_KEY_LIMIT);
    for (uint32_t i = 0; i < count && i < AMBLE_KEY_LIMIT; i++) {
        if (keys[i].action == AMBLE_ACTION_JUMP && !(keys[i].flags & AMBLE_WITH_ANY))
            return keys[i].key;
    }
    return AMBLE_KEY_NONE;
}

/* The only way aboard is to use the vehicle, so the actor is put in it and presses the key. */
static bool board(amble_world *world, amble_id seat, amble_id vehicle) {
    amble_id actor = seat_info(world, seat).actor;
    amble_key key = jump_key(world, seat, actor);
    amble_actor_teleport(world, actor, actor_info(world, vehicle).position);
    if (amble_actor_usable(world, actor) != vehicle) return false;
    amble_key_down(world, seat, key);
    amble_world_step(world);
    amble_key_up(world, seat, key);
    return actor_info(world, actor).aboard == vehicle;
}

typedef struct player {
    amble_id seat;
    amble_seat_info was;
    amble_vec3 start;
} player;

static uint32_t place_player(const amio_edit *edit, const player *p) {
    amble_world *world = edit->new->world;
    amble_id before = actor_info(edit->old->world, p->was.actor).aboard;
    amble_id vehicle = amio_successor(edit, before);
    if (vehicle) {
        uint32_t where = place_actor(edit, before, vehicle, actor_info(world, vehicle).position);
        if (board(world, p->seat, vehicle)) return where;
    }
    amble_id actor = seat_info(world, p->seat).actor;
    uint32_t where = place_actor(edit, p->was.actor, actor, p->start);

    /* It may have been steering another actor, or a menu of the level's. */
    amble_id focus = p->was.focus == p->was.actor ? 0 : amio_successor(edit, p->was.focus);
    if (!focus || vehicle) return where;
    if (amble_id_kind(focus) == AMBLE_KIND_ACTOR) {
        place_actor(edit, p->was.focus, focus, actor_info(world, focus).position);
    }
    amble_seat_set_focus(world, p->seat, focus);
    return where;
}

static uint32_t place_all(const amio_edit *edit, const amio_list *players) {
    uint32_t worst = AMBLE_CARRIED_IN_PLACE;
    for (size_t i = 0; i < players->count; i++) {
        uint32_t where = place_player(edit, (const player *)players->items + i);
        if (where > worst) worst = where;
    }
    return worst;
}

amble_status amio_place_players(const amio_edit *edit, uint32_t *where) {
    const amble_world *old = edit->old->world, *world = edit->new->world;
    amio_list players = {0};
    bool ok = true;
    for (amble_id id = 0; ok && (id = amble_next(old, AMBLE_KIND_SEAT, id)) != 0;) {
        player p = {.seat = amio_same_seat(edit, id), .was = seat_info(old, id)};
        amble_id actor = seat_info(world, p.seat).actor;
        p.start = actor_info(world, actor).position;
        if (actor && p.was.actor) ok = amio_list_push(&players, &p, sizeof p) != NULL;
    }
    /* They hold their plates down while the platforms catch up, which may push them about. */
    *where = place_all(edit, &players);
    uint32_t tick = amble_world_tick(world);
    ok = ok && amio_pass_time(edit);
    if (amble_world_tick(world) != tick) *where = place_all(edit, &players);
    amio_list_free(&players);
    return ok ? AMBLE_OK : AMBLE_ERR_MEMORY;
}
