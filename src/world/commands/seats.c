/* Commands for seats and handlers: their coming and going, and who gets the keys. */
#include "world/cameras.h"
#include "world/commands/commands.h"
#include "world/seating.h"

bool amb_do_set_focus(amb_order *order) {
    amble_id focus = order->command->as.id;
    if (!amb_check_id(order->world, "focus", focus,
                      AMB_KIND(ACTOR) | AMB_KIND(HANDLER) | AMB_KIND(NONE)))
        return false;
    amb_change_focus(order->world, order->slot, focus);
    return true;
}

bool amb_do_set_holder(amb_order *order) {
    amble_id holder = order->command->as.id;
    if (!amb_check_id(order->world, "holder", holder, AMB_KIND(HANDLER) | AMB_KIND(NONE)))
        return false;
    amb_change_holder(order->world, order->slot, holder);
    return true;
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
                     .menu = AMB_NONE,
                     .holder = AMB_NONE,
                     .next_driver = AMB_NONE,
                     .keymap = config.keymap,
                     .first_rebinding = AMB_NONE,
                     .rig = AMB_NONE,
                     .keys = amb_no_keys(),
                     .camera = amb_globals_of(world)->camera};
    uint32_t slot = amb_add_record(world, AMB_SEATS, &seat);
    amb_change_lens(world, slot, &amb_globals_of(world)->lens);
    amb_cut_camera_to(world, slot, config.actor ? amb_actors(world)[actor].position : amb_zero());
    if (config.actor) amb_actors(world)[actor].seat = slot;
    amb_change_focus(world, slot, config.actor);
    return amb_announce(order, AMBLE_KIND_SEAT, slot);
}

bool amb_do_remove_seat(amb_order *order) {
    amble_world *world = order->world;
    const amb_seat *seat = &amb_seats(world)[order->slot];
    amb_release_devices(world, order->slot, AMBLE_DEVICE_ALL);
    amb_leave_vehicle(world, seat->actor);
    amb_change_focus(world, order->slot, 0);
    amb_reset_bindings(world, order->slot, 0);
    if (seat->actor != AMB_NONE) amb_actors(world)[seat->actor].seat = AMB_NONE;
    if (seat->rig != AMB_NONE) amb_pool_give_back(&world->pools[AMB_RIGS], seat->rig);
    amb_remove_record(world, AMB_SEATS, order->slot);
    return true;
}

void amble_handler_defaults(amble_handler_config *out, uint32_t size) {
    amble_handler_config defaults = {.keymap = AMBLE_KEYMAP_MOVEMENT};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

bool amb_do_add_handler(amb_order *order) {
    amble_world *world = order->world;
    amble_handler_config config;
    amble_handler_defaults(&config, sizeof config);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !amb_check_optional_def(order->error, world->defs, "keymap", config.keymap,
                                AMB_DEF_KEYMAP) ||
        !amb_check_name(order, config.name) || !amb_make_room(world, AMB_HANDLERS, 1))
        return false;
    amb_key_handler handler = {{.name = config.name, .tag = config.tag}, config.keymap};
    return amb_announce(order, AMBLE_KIND_HANDLER, amb_add_record(world, AMB_HANDLERS, &handler));
}

bool amb_do_remove_handler(amb_order *order) {
    amble_world *world = order->world;
    const amb_seat *seat;
    AMB_EACH(seat, slot, world, AMB_SEATS) {
        if (seat->holder == order->slot) amb_change_holder(world, slot, 0);
        if (seat->menu == order->slot) amb_change_focus(world, slot, 0);
    }
    amb_remove_record(world, AMB_HANDLERS, order->slot);
    return true;
}

bool amb_do_set_settings(amb_order *order) {
    amble_seat_settings settings;
    amble_seat_get_settings(order->world, order->command->target, &settings, sizeof settings);
    if (!amb_take_config(order->error, &settings, sizeof settings, &order->command->as))
        return false;
    bool as_tuned = settings.analog == AMBLE_AS_TUNED;
    if (!as_tuned && settings.analog > AMBLE_ANALOG_FULL)
        return amb_fail(order->error, AMBLE_ERR_VALUE, "analog", "is no AMBLE_ANALOG_");
    amb_seats(order->world)[order->slot].own_analog = (uint8_t)(as_tuned ? 0 : settings.analog + 1);
    return true;
}
