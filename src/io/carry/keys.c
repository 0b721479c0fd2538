/* What each seat has besides its actor. */
#include "io/carry/carry.h"

#include <stdlib.h>

typedef struct handover {
    const amble_game *game, *old_game;
    const amble_world *old;
    amble_world *world;
    amble_id old_seat, seat;
    amble_seat_info was, now;
} handover;

/* The same keymap in the new game, or 0. */
static amble_def same_keymap(const handover *h, amble_def keymap) {
    if (keymap == AMBLE_KEYMAP_MOVEMENT || keymap == AMBLE_KEYMAP_SEAT) return keymap;
    if (keymap == h->was.keymap) return h->now.keymap;
    for (size_t i = 0; i < amio_room_count(h->old_game); i++) {
        const amio_list *named = &amio_room_at(h->old_game, i)->level->keymaps;
        const amio_room *room = amio_same_room(h->game, h->old_game, i);
        for (size_t k = 0; room && k < named->count; k++) {
            const amio_keymap *one = (const amio_keymap *)named->items + k;
            if (one->def == keymap) return amble_level_keymap(room->level, one->name);
        }
    }
    return 0;
}

static void rebind(const handover *h) {
    uint32_t count = amble_seat_rebindings(h->old, h->old_seat, NULL, 0);
    amble_rebinding *changes = count ? malloc(count * sizeof *changes) : NULL;
    if (!changes) return;
    amble_seat_rebindings(h->old, h->old_seat, changes, count);
    for (uint32_t i = 0; i < count; i++) {
        amble_binding *binding = &changes[i].binding;
        const char *made_up = amble_name_text(amble_world_defs(h->old), binding->action);
        if (*made_up) amble_name_define(amble_world_defs(h->world), made_up, &binding->action);
        amble_def keymap = same_keymap(h, changes[i].keymap);
        if (keymap) amble_seat_bind(h->world, h->seat, keymap, binding);
    }
    free(changes);
}

static float yaw_of(const amble_world *world, amble_id seat) {
    amble_camera_config camera = {0};
    amble_camera_get(world, seat, &camera, sizeof camera);
    return camera.yaw;
}

static void hold_keys(const handover *h) {
    amble_held_key held[AMBLE_KEY_LIMIT];
    amble_key keys[AMBLE_KEY_LIMIT];
    uint32_t count = amble_seat_held(h->old, h->old_seat, held, AMBLE_KEY_LIMIT);
    for (uint32_t i = 0; i < count; i++) keys[i] = held[i].key;
    amble_seat_set_held(h->world, h->seat, keys, count);
    amble_seat_set_stick(h->world, h->seat, h->was.stick_x, h->was.stick_y);
    if (h->was.typing) amble_seat_set_typing(h->world, h->seat, true);
}

void amio_hand_over_keys(const amio_edit *edit, const amble_game *game, const amble_game *old) {
    handover h = {
        .game = game, .old_game = old, .old = edit->old->world, .world = edit->new->world};
    while ((h.old_seat = amble_next(h.old, AMBLE_KIND_SEAT, h.old_seat)) != 0) {
        h.seat = amio_same_seat(edit, h.old_seat);
        if (!h.seat) continue;
        amble_seat_get(h.old, h.old_seat, &h.was, sizeof h.was);
        amble_seat_get(h.world, h.seat, &h.now, sizeof h.now);
        rebind(&h);
        /* The turn is kept and not the yaw, so that an edit of the level's camera shows. */
        float edited = yaw_of(h.world, 0) - yaw_of(h.old, 0);
        amble_camera_set_yaw(h.world, h.seat, yaw_of(h.old, h.old_seat) + edited);
        amble_seat_set_holder(h.world, h.seat, amio_successor(edit, h.was.holder));
        hold_keys(&h);
        amble_actor_info actor = {0};
        amble_actor_get(h.old, h.was.actor, &actor, sizeof actor);
        if (h.now.actor && actor.flags & AMBLE_GATE_PAUSE) {
            amble_actor_set_flags(h.world, h.now.actor, AMBLE_GATE_PAUSE, true);
        }
    }
}
