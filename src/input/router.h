/* One seat's held keys, and which of its handlers gets each.
 *
 * A key's meaning is looked up once, when it goes down, and kept with it. So its release goes to
 * exactly those that had its press, and a tick reads one word of held actions for each handler. */
#ifndef AMB_INPUT_ROUTER_H
#define AMB_INPUT_ROUTER_H

#include "base/actions.h"
#include "base/pool.h"
#include "input/keymap.h"

/* In the order in which they get a key. */
enum { AMB_HANDLER_SEAT, AMB_HANDLER_HOLDER, AMB_HANDLER_FOCUS, AMB_HANDLER_COUNT };

typedef struct amb_held_key {
    amb_slot slot;
    uint32_t next; /* the seat's next newer one */
    amble_key key;
    uint32_t tick;
    uint32_t modifiers; /* that were held when it went down */
    uint32_t action[AMB_HANDLER_COUNT];
    uint32_t owes_release; /* a bit for each handler that was told of the action's press */
} amb_held_key;

typedef struct amb_keys {
    uint32_t first_held;
    uint32_t held_count;
    amb_actions actions[AMB_HANDLER_COUNT];
    float stick_x, stick_y;
} amb_keys;

typedef struct amb_router {
    amb_keys *keys;
    const amb_pool *held; /* of amb_held_key, with room for those about to go down */
    const amb_keymap *keymaps[AMB_HANDLER_COUNT];
    amb_rebindings rebindings;
    uint32_t tick; /* the coming one */
    void (*notify)(void *context, uint32_t handler, uint32_t action, bool down);
    void *context;
} amb_router;

amb_keys amb_no_keys(void);

/* Returns what the key means to the seat itself; nothing, if it was held already. */
amble_binding amb_route_down(const amb_router *router, amble_key key);

void amb_route_up(const amb_router *router, amble_key key);
void amb_route_release(const amb_router *router, uint32_t devices);

/* Makes exactly the keys in the bit set `held` held, without any press. */
void amb_route_set_held(const amb_router *router, const uint32_t *held);

/* Gives a handler its releases, before it is replaced. */
void amb_route_detach(const amb_router *router, uint32_t handler);

/* Lets a new handler see what is held, without any press. */
void amb_route_attach(const amb_router *router, uint32_t handler);

bool amb_is_action_held(const amb_router *router, uint32_t handler, uint32_t action);

static inline bool amb_key_in_set(const uint32_t *set, amble_key key) {
    return set[key / 32] >> (key % 32) & 1;
}

static inline void amb_add_key_to_set(uint32_t *set, amble_key key) {
    set[key / 32] |= 1U << (key % 32);
}

#endif
