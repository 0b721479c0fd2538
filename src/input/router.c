#include "input/router.h"

amb_keys amb_no_keys(void) {
    return (amb_keys){.first_held = AMB_NONE};
}

static amb_held_key *held_at(const amb_router *router, uint32_t index) {
    return index == AMB_NONE ? NULL : amb_pool_at(router->held, index);
}

static amb_held_key *oldest_held(const amb_router *router) {
    return held_at(router, router->keys->first_held);
}

/* The link that leads to `key`, or the one at the end of the list. */
static uint32_t *link_to(const amb_router *router, amble_key key) {
    uint32_t *link = &router->keys->first_held;
    while (*link != AMB_NONE && held_at(router, *link)->key != key)
        link = &held_at(router, *link)->next;
    return link;
}

static amb_held_key *key_with_action(const amb_router *router, uint32_t handler, uint32_t action) {
    amb_held_key *held = oldest_held(router);
    while (held && held->action[handler] != action) held = held_at(router, held->next);
    return held;
}

bool amb_is_action_held(const amb_router *router, uint32_t handler, uint32_t action) {
    return action && key_with_action(router, handler, action);
}

static amble_binding meaning_of(const amb_router *router, uint32_t handler,
                                const amb_held_key *held) {
    return amb_look_up_key(amb_walk_bindings(router->keymaps[handler], router->rebindings),
                           held->key, held->modifiers);
}

static uint32_t action_for(const amb_router *router, uint32_t handler, const amb_held_key *held) {
    amble_binding own = meaning_of(router, handler, held);
    for (uint32_t earlier = 0; own.action && earlier < handler; earlier++) {
        amble_binding rival = meaning_of(router, earlier, held);
        if (rival.flags & AMBLE_BINDING_CONSUME ||
            amb_modifier_count(rival) > amb_modifier_count(own))
            return AMBLE_ACTION_NONE;
    }
    return own.action;
}

static void begin_action(const amb_router *router, amb_held_key *held, uint32_t handler,
                         bool press) {
    uint32_t action = action_for(router, handler, held);
    if (action == AMBLE_ACTION_NONE) return;
    bool fresh = !key_with_action(router, handler, action);
    held->action[handler] = action;
    router->keys->actions[handler] |= amb_action_bit(action);
    if (!press || !fresh) return;
    held->owes_release |= 1U << handler;
    router->notify(router->context, handler, action, true);
}

static void end_action(const amb_router *router, amb_held_key *held, uint32_t handler) {
    uint32_t action = held->action[handler];
    if (action == AMBLE_ACTION_NONE) return;
    uint32_t owed = held->owes_release & 1U << handler;
    held->action[handler] = AMBLE_ACTION_NONE;
    held->owes_release &= ~owed;

    amb_held_key *heir = key_with_action(router, handler, action);
    if (heir) {
        heir->owes_release |= owed;
        return;
    }
    router->keys->actions[handler] &= ~amb_action_bit(action);
    if (owed) router->notify(router->context, handler, action, false);
}

static uint32_t held_modifiers(const amb_router *router) {
    uint32_t modifiers = 0;
    for (amb_held_key *held = oldest_held(router); held; held = held_at(router, held->next))
        modifiers |= amb_modifier_of(held->key);
    return modifiers;
}

/* Null if it was held already. */
static const amb_held_key *hold_key(const amb_router *router, amble_key key, bool press) {
    uint32_t *link = link_to(router, key), modifiers = held_modifiers(router);
    if (*link != AMB_NONE) return NULL;
    *link = amb_pool_take(router->held);
    amb_held_key *held = amb_pool_at(router->held, *link);
    held->next = AMB_NONE;
    held->key = key;
    held->tick = router->tick;
    held->modifiers = modifiers;
    router->keys->held_count++;
    for (uint32_t handler = 0; handler < AMB_HANDLER_COUNT; handler++)
        begin_action(router, held, handler, press);
    return held;
}

amble_binding amb_route_down(const amb_router *router, amble_key key) {
    const amb_held_key *held = hold_key(router, key, true);
    return held ? meaning_of(router, AMB_HANDLER_SEAT, held) : (amble_binding){0};
}

void amb_route_up(const amb_router *router, amble_key key) {
    uint32_t *link = link_to(router, key);
    uint32_t index = *link;
    amb_held_key *held = held_at(router, index);
    if (!held) return;
    for (uint32_t handler = 0; handler < AMB_HANDLER_COUNT; handler++)
        end_action(router, held, handler);
    *link = held->next;
    router->keys->held_count--;
    amb_pool_give_back(router->held, index);
}

static uint32_t device_of(amble_key key) {
    return key >= AMBLE_KEY_PAD_SOUTH ? AMBLE_DEVICE_PAD : AMBLE_DEVICE_KEYBOARD;
}

/* Releases the keys of `devices`, but for those in the set `kept`, which may be null. */
static void release_keys(const amb_router *router, uint32_t devices, const uint32_t *kept) {
    amb_held_key *held = oldest_held(router);
    while (held) {
        amble_key key = held->key;
        held = held_at(router, held->next);
        if (device_of(key) & devices && !(kept && amb_key_in_set(kept, key)))
            amb_route_up(router, key);
    }
}

void amb_route_release(const amb_router *router, uint32_t devices) {
    release_keys(router, devices, NULL);
    if (devices & AMBLE_DEVICE_PAD) router->keys->stick_x = router->keys->stick_y = 0;
}

void amb_route_set_held(const amb_router *router, const uint32_t *held) {
    release_keys(router, AMBLE_DEVICE_ALL, held);
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        if (amb_key_in_set(held, key)) hold_key(router, key, false);
    }
}

void amb_route_detach(const amb_router *router, uint32_t handler) {
    for (amb_held_key *held = oldest_held(router); held; held = held_at(router, held->next))
        end_action(router, held, handler);
}

void amb_route_attach(const amb_router *router, uint32_t handler) {
    for (amb_held_key *held = oldest_held(router); held; held = held_at(router, held->next))
        begin_action(router, held, handler, false);
}
