/* Commands that bring a seat its keys and its stick. */
#include "math/stick.h"
#include "world/commands/commands.h"
#include "world/seating.h"

static amb_seat *seat_of(const amb_order *order) {
    return &amb_seats(order->world)[order->slot];
}

/* Room for that many more keys to go down and open text entry, and for all to go up again. */
static bool make_room_for_keys(amble_world *world, uint32_t pressed) {
    uint32_t held = amb_live(world, AMB_HELD_KEYS);
    return amb_make_room(world, AMB_HELD_KEYS, pressed) &&
           amb_make_room(world, AMB_NOTICES,
                         pressed * AMB_HANDLER_COUNT + 1 + amb_room_to_release(held + pressed));
}

bool amb_do_key_down(amb_order *order) {
    amble_key key = order->command->as.key;
    if (!amb_check_key(order->error, key) || !make_room_for_keys(order->world, 1)) return false;
    if (seat_of(order)->typing) {
        bool enters = key == AMBLE_KEY_ENTER || key == AMBLE_KEY_KEYPAD_ENTER;
        if (enters || key == AMBLE_KEY_ESCAPE || key == AMBLE_KEY_PAD_EAST)
            amb_change_typing(order->world, order->slot, false, enters);
        return true;
    }
    amb_router router = amb_router_of(&(amb_seat_link){order->world, order->slot});
    amble_binding meaning = amb_route_down(&router, key);
    if (meaning.flags & AMBLE_BINDING_TYPING)
        amb_change_typing(order->world, order->slot, true, meaning.action);
    return true;
}

bool amb_do_key_up(amb_order *order) {
    amble_key key = order->command->as.key;
    if (!amb_check_key(order->error, key)) return false;
    amb_router router = amb_router_of(&(amb_seat_link){order->world, order->slot});
    amb_route_up(&router, key);
    return true;
}

bool amb_do_set_stick(amb_order *order) {
    float x = order->command->as.stick.x, y = order->command->as.stick.y;
    if (!amb_check_range(order->error, "x", x, -FLT_MAX, FLT_MAX) ||
        !amb_check_range(order->error, "y", y, -FLT_MAX, FLT_MAX))
        return false;
    if (seat_of(order)->typing) return true;
    amb_keys *keys = &seat_of(order)->keys;
    keys->stick_x = amb_quantise_axis(x);
    keys->stick_y = amb_quantise_axis(y);
    return true;
}

bool amb_do_release(amb_order *order) {
    uint32_t devices = order->command->as.devices;
    if (devices & ~(uint32_t)AMBLE_DEVICE_ALL)
        return amb_fail(order->error, AMBLE_ERR_VALUE, "devices", "has an unknown bit");
    amb_release_devices(order->world, order->slot, devices);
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
    if (seat_of(order)->typing) return true;
    amb_router router = amb_router_of(&(amb_seat_link){order->world, order->slot});
    amb_route_set_held(&router, held);
    return true;
}

bool amb_do_set_typing(amb_order *order) {
    if (!make_room_for_keys(order->world, 0)) return false;
    amb_change_typing(order->world, order->slot, order->command->as.on != 0, 0);
    return true;
}
