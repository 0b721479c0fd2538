/* Commands for seats: their keys, their focus, their coming and going. */
#include "math/stick.h"
#include "world/commands/commands.h"

typedef struct seat_link {
    amble_world *world;
    uint32_t slot;
} seat_link;

static amb_seat *seat_at(const seat_link *link) {
    return &amb_seats(link->world)[link->slot];
}

static void toggle_pause(amb_actor *actor) {
    uint32_t flags = actor->control.flags;
    if (flags & (AMBLE_GATE_PAUSE | AMBLE_GATE_CAN_PAUSE))
        amb_actor_set_flags(actor, AMBLE_GATE_PAUSE, !(flags & AMBLE_GATE_PAUSE));
}

static void deliver(void *context, uint32_t handler, uint32_t action, bool down) {
    const seat_link *link = context;
    amble_world *world = link->world;
    const amb_seat *seat = seat_at(link);
    amble_id seat_id = amb_id_of(world, AMBLE_KIND_SEAT, link->slot), receiver = seat_id;
    if (handler == AMB_HANDLER_FOCUS) {
        receiver = amb_id_of(world, AMBLE_KIND_ACTOR, seat->focus);
        if (down) amb_actors(world)[seat->focus].control.pressed |= amb_action_bit(action);
    } else if (down && action == AMBLE_ACTION_PAUSE && seat->actor != AMB_NONE) {
        toggle_pause(&amb_actors(world)[seat->actor]);
    }

    const amb_pool *notices = &world->pools[AMB_NOTICES];
    amb_notice *notice = amb_pool_at(notices, amb_pool_take(notices));
    notice->kind = down ? AMBLE_EVENT_ACTION_DOWN : AMBLE_EVENT_ACTION_UP;
    notice->action = action;
    notice->tag = amble_tag_of(world, receiver);
    notice->handler = amb_refer_to(receiver);
    notice->seat = amb_refer_to(seat_id);
}

static amb_router router_of(seat_link *link) {
    const amble_world *world = link->world;
    amb_seat *seat = seat_at(link);
    amble_def focus_keymap = seat->focus == AMB_NONE ? 0 : amb_actors(world)[seat->focus].keymap;
    return (amb_router){
        .keys = &seat->keys,
        .held = &world->pools[AMB_HELD_KEYS],
        .keymaps = {[AMB_HANDLER_SEAT] = amb_def_content(world->defs, seat->keymap, AMB_DEF_KEYMAP),
                    [AMB_HANDLER_FOCUS] =
                        amb_def_content(world->defs, focus_keymap, AMB_DEF_KEYMAP)},
        .tick = amb_globals_of(world)->tick + 1,
        .notify = deliver,
        .context = link,
    };
}

/* Room for that many more keys to go down, and for all to go up again. */
static bool make_room_for_keys(amble_world *world, uint32_t pressed) {
    uint32_t held = world->pools[AMB_HELD_KEYS].table->live;
    return amb_make_room(world, AMB_HELD_KEYS, pressed) &&
           amb_make_room(world, AMB_NOTICES,
                         pressed * AMB_HANDLER_COUNT + amb_room_to_release(held + pressed));
}

bool amb_do_key_down(amb_order *order) {
    amble_key key = order->command->as.key;
    if (!amb_check_key(order->error, key) || !make_room_for_keys(order->world, 1)) return false;
    seat_link link = {order->world, order->slot};
    amb_router router = router_of(&link);
    amb_route_down(&router, key);
    return true;
}

bool amb_do_key_up(amb_order *order) {
    amble_key key = order->command->as.key;
    if (!amb_check_key(order->error, key)) return false;
    seat_link link = {order->world, order->slot};
    amb_router router = router_of(&link);
    amb_route_up(&router, key);
    return true;
}

bool amb_do_set_stick(amb_order *order) {
    float x = order->command->as.stick.x, y = order->command->as.stick.y;
    if (!amb_check_range(order->error, "x", x, -FLT_MAX, FLT_MAX) ||
        !amb_check_range(order->error, "y", y, -FLT_MAX, FLT_MAX))
        return false;
    amb_keys *keys = &amb_seats(order->world)[order->slot].keys;
    keys->stick_x = amb_quantise_axis(x);
    keys->stick_y = amb_quantise_axis(y);
    return true;
}

static void release_devices(amble_world *world, uint32_t slot, uint32_t devices) {
    seat_link link = {world, slot};
    amb_router router = router_of(&link);
    amb_route_release(&router, devices);
}

bool amb_do_release(amb_order *order) {
    uint32_t devices = order->command->as.devices;
    if (devices & ~(uint32_t)AMBLE_DEVICE_ALL)
        return amb_fail(order->error, AMBLE_ERR_VALUE, "devices", "has an unknown bit");
    release_devices(order->world, order->slot, devices);
    return true;
}

bool amb_do_set_held(amb_order *order) {
    const uint32_t *held = order->command->as.held;
    uint32_t count = 0;
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        if (!amb_key_in_set(held, key)) continue;
        if (!amb_check_key(order->error, key)) return false;
        count++;
    }
    if (!make_room_for_keys(order->world, count)) return false;
    seat_link link = {order->world, order->slot};
    amb_router router = router_of(&link);
    amb_route_set_held(&router, held);
    return true;
}

static void change_focus(amble_world *world, uint32_t slot, uint32_t focus) {
    seat_link link = {world, slot};
    amb_seat *seats = amb_seats(world), *seat = &seats[slot];
    if (seat->focus == focus) return;

    amb_router router = router_of(&link);
    amb_route_detach(&router, AMB_HANDLER_FOCUS);
    if (seat->focus != AMB_NONE) {
        uint32_t *driver = &amb_actors(world)[seat->focus].first_driver;
        while (*driver != slot) driver = &seats[*driver].next_driver;
        *driver = seat->next_driver;
    }

    seat->focus = focus;
    seat->next_driver = AMB_NONE;
    if (focus == AMB_NONE) return;
    seat->next_driver = amb_actors(world)[focus].first_driver;
    amb_actors(world)[focus].first_driver = slot;
    router = router_of(&link);
    amb_route_attach(&router, AMB_HANDLER_FOCUS);
}

bool amb_do_set_focus(amb_order *order) {
    amble_id focus = order->command->as.id;
    if (!amb_check_id(order->world, "focus", focus, AMB_KIND(ACTOR) | AMB_KIND(NONE))) return false;
    change_focus(order->world, order->slot, focus ? amb_slot_of(focus) : AMB_NONE);
    return true;
}

void amb_drop_drivers(amble_world *world, uint32_t actor) {
    while (amb_actors(world)[actor].first_driver != AMB_NONE)
        change_focus(world, amb_actors(world)[actor].first_driver, AMB_NONE);
}

void amble_seat_defaults(amble_seat_config *out, uint32_t size) {
    amble_seat_config defaults = {.keymap = AMBLE_KEYMAP_SEAT};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

static bool check_seat(amb_order *order, const amble_seat_config *config) {
    amble_world *world = order->world;
    if (!amb_check_id(world, "actor", config->actor, AMB_KIND(ACTOR) | AMB_KIND(NONE)) ||
        !amb_check_optional_def(order->error, world->defs, "keymap", config->keymap,
                                AMB_DEF_KEYMAP))
        return false;
    if (amble_seat_find(world, config->number)) {
        return amb_fail(order->error, AMBLE_ERR_EXISTS, "number", "seat %lu is already taken",
                        (unsigned long)config->number);
    }
    if (config->actor && amb_actors(world)[amb_slot_of(config->actor)].seat != AMB_NONE)
        return amb_fail(order->error, AMBLE_ERR_EXISTS, "actor", "already has a seat");
    return true;
}

bool amb_do_add_seat(amb_order *order) {
    amble_world *world = order->world;
    amble_seat_config config;
    amble_seat_defaults(&config, sizeof config);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !check_seat(order, &config) || !amb_make_room(world, AMB_SEATS, 1))
        return false;

    uint32_t actor = config.actor ? amb_slot_of(config.actor) : AMB_NONE;
    amb_seat seat = {.thing = {.tag = config.tag},
                     .number = config.number,
                     .actor = actor,
                     .focus = AMB_NONE,
                     .next_driver = AMB_NONE,
                     .keymap = config.keymap,
                     .keys = amb_no_keys(),
                     .camera = amb_globals_of(world)->camera};
    amb_camera_cut_to(&seat.camera, config.actor ? amb_actors(world)[actor].position : amb_zero(),
                      &amb_globals_of(world)->tuning);
    uint32_t slot = amb_add_record(world, AMB_SEATS, &seat);
    if (config.actor) amb_actors(world)[actor].seat = slot;
    change_focus(world, slot, actor);
    return amb_announce(order, AMBLE_KIND_SEAT, slot);
}

bool amb_do_remove_seat(amb_order *order) {
    amble_world *world = order->world;
    release_devices(world, order->slot, AMBLE_DEVICE_ALL);
    change_focus(world, order->slot, AMB_NONE);
    uint32_t actor = amb_seats(world)[order->slot].actor;
    if (actor != AMB_NONE) amb_actors(world)[actor].seat = AMB_NONE;
    amb_remove_record(world, AMB_SEATS, order->slot);
    return true;
}
