/* Each player's seat, with its bindings, settings, camera and keys. All are made anew. */
#include "save/by_name/merge.h"
#include "world/cameras.h"

static amble_id own_actor_of(const amble_world *world, const amb_seat *seat) {
    return seat ? amb_id_of(world, AMBLE_KIND_ACTOR, seat->actor) : 0;
}

/* Null if it was made in play. */
static const amb_seat *fresh_seat(const amb_merge *merge, uint32_t slot) {
    if (!amb_base_of(merge, AMB_SEATS, slot)) return NULL;
    return amb_record_of(merge->fresh, merge->ancestors[AMB_SEATS][slot].pair, AMBLE_KIND_SEAT);
}

static bool is_free_to_play(const amb_merge *merge, amble_id id) {
    const amb_actor *actor = amb_record_of(merge->world, id, AMBLE_KIND_ACTOR);
    return actor && actor->seat == AMB_NONE;
}

static amble_id choose_actor(const amb_merge *merge, uint32_t slot, const amb_seat *now) {
    const amb_seat *base = amb_base_of(merge, AMB_SEATS, slot);
    amble_id given = own_actor_of(merge->fresh, fresh_seat(merge, slot));
    amble_id heir = amb_heir_at(merge, AMB_ACTORS, now->actor);
    bool kept_its_own = !AMB_PLAYED(base, now, actor) && amb_base_of(merge, AMB_ACTORS, now->actor);
    if (kept_its_own && is_free_to_play(merge, given)) return given;
    if (now->actor == AMB_NONE) return 0;
    if (is_free_to_play(merge, heir)) return heir;
    amble_id stand_in = amb_stand_in_for(merge, now->actor);
    if (is_free_to_play(merge, stand_in)) return stand_in;
    return is_free_to_play(merge, given) ? given : 0;
}

/* As at a door, a player who has come takes the place of the one that the level starts with. */
static void vacate_seat(const amb_merge *merge, uint32_t number) {
    amble_id id = amble_seat_find(merge->world, number);
    amble_id actor = own_actor_of(merge->world, amb_record_of(merge->world, id, AMBLE_KIND_SEAT));
    if (id) amble_remove(merge->world, id);
    if (!merge->is_gone && amble_exists(merge->fresh, actor) &&
        !merge->sources[AMB_ACTORS][amb_slot_of(actor)])
        amble_remove(merge->world, actor);
}

/* What the edited game gives the seats that it starts with. */
static amble_def starting_keymap(const amb_patch *patch) {
    const amble_world *first = amb_world_at(patch->fresh, 0);
    const amb_seat *seat =
        amb_record_of(first, amble_next(first, AMBLE_KIND_SEAT, 0), AMBLE_KIND_SEAT);
    return seat ? seat->keymap : AMBLE_KEYMAP_SEAT;
}

/* One that play gave is kept, unless it is gone or the level now gives the seat another. */
static amble_def choose_keymap(const amb_merge *merge, uint32_t slot, const amb_seat *now) {
    const amb_seat *base = amb_base_of(merge, AMB_SEATS, slot), *fresh = fresh_seat(merge, slot);
    if (fresh &&
        (base->keymap == now->keymap || amb_known_def(merge->patch, base->keymap) != fresh->keymap))
        return fresh->keymap;
    amble_def kept = amb_known_def(merge->patch, now->keymap);
    if (kept || !now->keymap) return kept;
    return fresh ? fresh->keymap : starting_keymap(merge->patch);
}

static amble_id add_saved_seat(const amb_merge *merge, uint32_t slot, const amb_seat *now) {
    const amb_seat *fresh = fresh_seat(merge, slot);
    if (!fresh) vacate_seat(merge, now->number);
    amble_seat_config config = {sizeof config, now->number, choose_actor(merge, slot, now),
                                choose_keymap(merge, slot, now),
                                fresh ? fresh->thing.tag : now->thing.tag};
    amble_id id = 0;
    amb_obeyed(merge, amble_seat_add(merge->world, &config, &id));
    return id;
}

static void carry_bindings(const amb_merge *merge, amble_id seat, const amb_seat *now,
                           uint32_t *left) {
    amble_def own = amb_seats(merge->world)[amb_slot_of(seat)].keymap;
    uint32_t slot = now->first_rebinding;
    for (const amb_rebinding *change;
         *left && (change = amb_saved_at(merge->now, AMB_REBINDINGS, slot));
         slot = change->next, --*left) {
        amble_binding binding = change->binding;
        amble_def keymap =
            change->keymap == now->keymap ? own : amb_known_def(merge->patch, change->keymap);
        if (!keymap) {
            amb_note(merge, AMBLE_NOTE_GONE, "", "a key was rebound in a keymap that is gone");
            continue;
        }
        binding.action = amb_new_word(merge->patch, binding.action);
        amb_obeyed(merge, amble_seat_bind(merge->world, seat, keymap, &binding));
    }
}

static amb_lens saved_lens(const amb_saved_state *state, const amb_seat *seat) {
    const amb_rig *rig = amb_saved_at(state, AMB_RIGS, seat->rig);
    return rig ? rig->own : amb_default_lens();
}

/* The turn is kept and not the yaw, and the lens only if play changed it, so that an edit of the
 * level's camera shows. */
static void carry_camera(const amb_merge *merge, amble_id seat, uint32_t slot,
                         const amb_seat *now) {
    const amb_seat *base = amb_base_of(merge, AMB_SEATS, slot);
    const amb_rig *rig = amb_saved_at(merge->now, AMB_RIGS, now->rig);
    amble_id model = base ? merge->ancestors[AMB_SEATS][slot].pair : 0;
    amb_lens before = base ? saved_lens(merge->base, base) : merge->base->globals.lens;
    amb_lens lens = saved_lens(merge->now, now);
    if (amb_same_bits(&before, &lens, sizeof lens)) lens = amb_own_lens(merge->fresh, model);

    float yaw = rig && (rig->yaw_is_set || rig->swinging) ? rig->own_yaw : now->camera.pose.yaw;
    yaw += amb_own_yaw(merge->fresh, model) -
           (base ? base->camera : merge->base->globals.camera).pose.yaw;
    amble_camera_config config = amb_camera_config_of(&lens, yaw);
    config.size = sizeof config;
    amble_camera_set(merge->world, seat, &config);
    amble_camera_lock_speed(merge->world, seat, now->speed_locked);
    if (now->speed_locked) amble_camera_set_speed(merge->world, seat, now->camera.speed);
}

void amb_merge_seats(amb_merge *merge) {
    /* The last goes first, so that they get their slots back in order. */
    for (uint32_t slot = amb_saved_count(merge->now, AMB_SEATS); slot-- > 0;) {
        amble_id heir = amb_heir_at(merge, AMB_SEATS, slot);
        if (heir) amble_remove(merge->world, heir);
    }
    uint32_t bindings = amb_saved_count(merge->now, AMB_REBINDINGS);
    const amb_seat *now;
    AMB_EACH_SAVED(now, slot, merge->now, AMB_SEATS) {
        if (!merge->is_gone && amb_base_of(merge, AMB_SEATS, slot) && !fresh_seat(merge, slot))
            continue;
        amble_id seat = merge->heirs[AMB_SEATS][slot] = add_saved_seat(merge, slot, now);
        if (!seat) continue;
        amble_seat_settings settings = {.size = sizeof settings, .analog = now->own_analog - 1U};
        if (now->own_analog) amble_seat_set_settings(merge->world, seat, &settings);
        carry_bindings(merge, seat, now, &bindings);
        carry_camera(merge, seat, slot, now);
    }
}

static amble_id saved_handler(const amb_merge *merge, uint32_t slot) {
    const amb_thing *handler = amb_saved_at(merge->now, AMB_HANDLERS, slot);
    if (!handler || !merge->is_gone) return amb_heir_at(merge, AMB_HANDLERS, slot);
    amble_id id = amb_thing_named(merge->world, amb_known_def(merge->patch, handler->name));
    return amble_id_kind(id) == AMBLE_KIND_HANDLER ? id : 0;
}

/* A focus that is gone leaves the keys with the seat's own actor, or its vehicle. */
static void carry_focus(const amb_merge *merge, amble_id seat, const amb_seat *now) {
    const amb_role *role =
        amb_saved_role(merge->now, amb_saved_at(merge->now, AMB_ACTORS, now->actor));
    amble_id focus = saved_handler(merge, now->menu);
    if (now->focus != now->actor && !(role && role->vehicle == now->focus) && !focus)
        focus = amb_heir_at(merge, AMB_ACTORS, now->focus);
    bool had_none = now->focus == AMB_NONE && now->menu == AMB_NONE;
    if (focus || had_none) amble_seat_set_focus(merge->world, seat, focus);
    amble_seat_set_holder(merge->world, seat, saved_handler(merge, now->holder));
}

static void carry_keys(const amb_merge *merge, amble_id seat, const amb_seat *now) {
    amble_key keys[AMBLE_KEY_LIMIT];
    uint32_t count = 0;
    for (const amb_held_key *held = amb_saved_at(merge->now, AMB_HELD_KEYS, now->keys.first_held);
         held && count < AMBLE_KEY_LIMIT;
         held = amb_saved_at(merge->now, AMB_HELD_KEYS, held->next))
        keys[count++] = held->key;
    amb_obeyed(merge, amble_seat_set_held(merge->world, seat, keys, count));
    amble_seat_set_stick(merge->world, seat, now->keys.stick_x, now->keys.stick_y);
    amb_obeyed(merge, amble_seat_set_typing(merge->world, seat, now->typing));
}

/* Before the keys, or the first tick's cut into the zone would leave them going by another yaw. */
static void cut_to_zone(const amb_merge *merge, uint32_t slot, const amb_rig *now) {
    amble_world *world = merge->world;
    amb_seat *seat = &amb_seats(world)[slot];
    const amb_actor *followed = amb_at(world, AMB_ACTORS, amb_followed_by(world, seat));
    amble_id id = now ? amb_heir_of(merge, now->zone) : 0;
    const amb_trigger *trigger = amb_record_of(world, id, AMBLE_KIND_TRIGGER);
    amb_rig *rig = trigger && trigger->zone != AMB_NONE ? amb_give_rig(world, slot) : NULL;
    if (followed) amb_cut_camera_to(world, slot, followed->position);
    if (!rig || !followed ||
        !amb_capsule_is_in(&trigger->volume, followed->position, followed->build.radius,
                           followed->build.height))
        return;
    rig->zone = amb_refer_to(id);
    amb_change_zone(world, rig, amb_at(world, AMB_ZONES, trigger->zone));
    amb_rig_ease(rig, &seat->camera, 1);
}

/* A direction that was held across a cut keeps its way in the world. */
static void carry_kept_axes(const amb_merge *merge, uint32_t slot, const amb_rig *now) {
    amb_camera *camera = &amb_seats(merge->world)[slot].camera, shown = *camera;
    if (!now || !(amb_abs(now->kept_yaw) <= AMBLE_COORDINATE_LIMIT)) return;
    amb_camera_cut_to_yaw(camera, now->kept_yaw);
    amb_keep_axes(merge->world, slot);
    *camera = shown;
}

static void carry_aim(const amb_merge *merge, amble_id seat, const amb_rig *rig) {
    if (!rig || merge->cut_a_scene) return;
    if (rig->aim == AMB_AT_THING)
        amble_camera_look_at(merge->world, seat, amb_heir_of(merge, rig->thing));
    if (rig->aim == AMB_AT_POINT)
        amble_camera_look_at_point(merge->world, seat, amb_shifted(merge, rig->point));
}

void amb_resume_seats(const amb_merge *merge) {
    const amb_seat *now;
    AMB_EACH_SAVED(now, slot, merge->now, AMB_SEATS) {
        amble_id seat = amb_heir_at(merge, AMB_SEATS, slot);
        const amb_rig *rig = amb_saved_at(merge->now, AMB_RIGS, now->rig);
        if (!seat) continue;
        carry_focus(merge, seat, now);
        cut_to_zone(merge, amb_slot_of(seat), rig);
        carry_keys(merge, seat, now);
        if (now->keeps_axes) carry_kept_axes(merge, amb_slot_of(seat), rig);
        carry_aim(merge, seat, rig);
    }
}
