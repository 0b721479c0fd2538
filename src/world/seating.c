#include "world/seating.h"

amble_id amb_receiver_of(const amble_world *world, uint32_t seat, uint32_t handler) {
    const amb_seat *record = &amb_seats(world)[seat];
    if (handler == AMB_HANDLER_SEAT) return amb_id_of(world, AMBLE_KIND_SEAT, seat);
    if (handler == AMB_HANDLER_HOLDER) return amb_id_of(world, AMBLE_KIND_HANDLER, record->holder);
    return record->focus == AMB_NONE ? amb_id_of(world, AMBLE_KIND_HANDLER, record->menu)
                                     : amb_id_of(world, AMBLE_KIND_ACTOR, record->focus);
}

static void post_notice(amble_world *world, uint32_t kind, uint32_t code, amble_id subject,
                        amble_id other) {
    const amb_pool *notices = &world->pools[AMB_NOTICES];
    amb_notice *notice = amb_pool_at(notices, amb_pool_take(notices));
    notice->kind = kind;
    notice->action = code;
    notice->tag = amble_tag_of(world, subject);
    notice->handler = amb_refer_to(subject);
    notice->seat = amb_refer_to(other);
}

static void toggle_pause(amb_actor *actor) {
    uint32_t flags = actor->control.flags;
    if (flags & (AMBLE_GATE_PAUSE | AMBLE_GATE_CAN_PAUSE))
        amb_actor_set_flags(actor, AMBLE_GATE_PAUSE, !(flags & AMBLE_GATE_PAUSE));
}

static void deliver(void *context, uint32_t handler, uint32_t action, bool down) {
    const amb_seat_link *link = context;
    amble_world *world = link->world;
    const amb_seat *seat = &amb_seats(world)[link->slot];
    if (down && handler == AMB_HANDLER_FOCUS && seat->focus != AMB_NONE)
        amb_actors(world)[seat->focus].control.pressed |= amb_action_bit(action);
    if (down && handler == AMB_HANDLER_SEAT && action == AMBLE_ACTION_PAUSE &&
        seat->actor != AMB_NONE)
        toggle_pause(&amb_actors(world)[seat->actor]);
    post_notice(world, down ? AMBLE_EVENT_ACTION_DOWN : AMBLE_EVENT_ACTION_UP, action,
                amb_receiver_of(world, link->slot, handler),
                amb_id_of(world, AMBLE_KIND_SEAT, link->slot));
}

static amble_def keymap_of_handler(const amble_world *world, uint32_t slot) {
    const amb_key_handler *handler = amb_at(world, AMB_HANDLERS, slot);
    return handler ? handler->keymap : 0;
}

amb_router amb_router_of(amb_seat_link *link) {
    const amble_world *world = link->world;
    amb_seat *seat = &amb_seats(world)[link->slot];
    const amble_def keymaps[AMB_HANDLER_COUNT] = {
        [AMB_HANDLER_SEAT] = seat->keymap,
        [AMB_HANDLER_HOLDER] = keymap_of_handler(world, seat->holder),
        [AMB_HANDLER_FOCUS] = seat->focus == AMB_NONE ? keymap_of_handler(world, seat->menu)
                                                      : amb_actors(world)[seat->focus].keymap,
    };
    amb_router router = {
        .keys = &seat->keys,
        .held = &world->pools[AMB_HELD_KEYS],
        .rebindings = {world->pools[AMB_REBINDINGS].records, seat->first_rebinding},
        .tick = amb_globals_of(world)->tick + 1,
        .notify = deliver,
        .context = link,
    };
    for (int handler = 0; handler < AMB_HANDLER_COUNT; handler++)
        router.keymaps[handler] = amb_def_content(world->defs, keymaps[handler], AMB_DEF_KEYMAP);
    return router;
}

static void route(amble_world *world, uint32_t seat, void (*how)(const amb_router *, uint32_t),
                  uint32_t what) {
    amb_seat_link link = {world, seat};
    amb_router router = amb_router_of(&link);
    amb_actions held = router.keys->actions[AMB_HANDLER_FOCUS];
    how(&router, what);
    amb_actor *focus = amb_at(world, AMB_ACTORS, amb_seats(world)[seat].focus);
    if (focus &&
        amb_has_action(held & ~router.keys->actions[AMB_HANDLER_FOCUS], AMBLE_ACTION_ABILITY))
        focus->control.pressed |= AMB_ABILITY_SNATCHED;
}

static uint32_t slot_if(amble_id id, uint32_t kind) {
    return amble_id_kind(id) == kind ? amb_slot_of(id) : AMB_NONE;
}

void amb_change_focus(amble_world *world, uint32_t seat, amble_id focus) {
    if (amb_receiver_of(world, seat, AMB_HANDLER_FOCUS) == focus) return;
    route(world, seat, amb_route_detach, AMB_HANDLER_FOCUS);
    amb_seat *seats = amb_seats(world), *record = &seats[seat];
    if (record->focus != AMB_NONE) {
        uint32_t *driver = &amb_actors(world)[record->focus].first_driver;
        while (*driver != seat) driver = &seats[*driver].next_driver;
        *driver = record->next_driver;
    }

    record->focus = slot_if(focus, AMBLE_KIND_ACTOR);
    record->menu = slot_if(focus, AMBLE_KIND_HANDLER);
    record->next_driver = AMB_NONE;
    if (record->focus != AMB_NONE) {
        record->next_driver = amb_actors(world)[record->focus].first_driver;
        amb_actors(world)[record->focus].first_driver = seat;
    }
    route(world, seat, amb_route_attach, AMB_HANDLER_FOCUS);
}

void amb_change_holder(amble_world *world, uint32_t seat, amble_id holder) {
    if (amb_receiver_of(world, seat, AMB_HANDLER_HOLDER) == holder) return;
    route(world, seat, amb_route_detach, AMB_HANDLER_HOLDER);
    amb_seats(world)[seat].holder = slot_if(holder, AMBLE_KIND_HANDLER);
    route(world, seat, amb_route_attach, AMB_HANDLER_HOLDER);
}

void amb_release_devices(amble_world *world, uint32_t seat, uint32_t devices) {
    route(world, seat, amb_route_release, devices);
}

void amb_change_typing(amble_world *world, uint32_t seat, bool typing, uint32_t code) {
    if (amb_seats(world)[seat].typing == typing) return;
    amb_seats(world)[seat].typing = typing;
    amb_release_devices(world, seat, AMBLE_DEVICE_ALL);
    post_notice(world, typing ? AMBLE_EVENT_TYPING_START : AMBLE_EVENT_TYPING_END, code,
                amb_id_of(world, AMBLE_KIND_SEAT, seat), 0);
}
