/* What can be talked to or used. */
#include "world/commands/commands.h"

void amble_use_defaults(amble_use_config *out, uint32_t size) {
    amble_use_config defaults = {.enabled = true};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

static uint32_t usable_of(const amble_world *world, amble_id thing) {
    if (!amb_may_be_usable(world, thing)) return AMB_NONE;
    const amb_usable *usable;
    AMB_EACH(usable, slot, world, AMB_USABLES) {
        if (amb_referred(usable->thing) == thing) return slot;
    }
    return AMB_NONE;
}

static bool check_use(amb_order *order, const amble_use_config *config) {
    amble_error *error = order->error;
    amble_id thing = order->command->target;
    const amb_switch *lever = amb_record_of(order->world, thing, AMBLE_KIND_SWITCH);
    if (lever && !lever->placed)
        return amb_fail(error, AMBLE_ERR_HANDLE, "thing", "is a switch that is not placed");
    if (config->effect > AMBLE_USE_BOARD)
        return amb_fail(error, AMBLE_ERR_VALUE, "effect", "is no way of using");
    if (config->effect && amble_id_kind(thing) != AMBLE_KIND_ACTOR)
        return amb_fail(error, AMBLE_ERR_VALUE, "effect", "needs an actor to steer or board");
    return amb_check_optional_def(error, order->world->defs, "text", config->text, AMB_DEF_NAME) &&
           amb_check_optional_def(error, order->world->defs, "prompt", config->prompt,
                                  AMB_DEF_NAME);
}

bool amb_do_set_use(amb_order *order) {
    amble_world *world = order->world;
    amble_use_config config;
    amble_use_defaults(&config, sizeof config);
    uint32_t slot = usable_of(world, order->command->target);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !check_use(order, &config) || !amb_make_room(world, AMB_USABLES, slot == AMB_NONE))
        return false;
    if (slot == AMB_NONE) slot = amb_pool_take(&world->pools[AMB_USABLES]);
    amb_list_usable(world, order->command->target);
    amb_usable *usable = amb_pool_at(&world->pools[AMB_USABLES], slot);
    *usable = (amb_usable){usable->slot,        amb_refer_to(order->command->target),
                           config.enabled != 0, config.effect,
                           config.text,         config.prompt};
    return true;
}

void amb_forget_usable(amble_world *world, amble_id thing) {
    uint32_t slot = usable_of(world, thing);
    if (slot != AMB_NONE) amb_pool_give_back(&world->pools[AMB_USABLES], slot);
}

amble_status amble_use_get(const amble_world *world, amble_id thing, amble_use_config *out,
                           uint32_t size) {
    const amb_usable *usable = world ? amb_at(world, AMB_USABLES, usable_of(world, thing)) : NULL;
    if (!usable) return amb_not_found(world);
    amble_use_config config = {0, usable->enabled, usable->effect, usable->text, usable->prompt};
    return amb_give_config(out, size, &config, sizeof config);
}
