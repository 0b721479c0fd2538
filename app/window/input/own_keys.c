#include "own_keys.h"

/* Shift is the only modifier in those keymaps, and a chord comes after its plain key. */
uint32_t own_keys_action(handler_kind kind, const player *p, amble_key key) {
    bool shift = p->pressed[AMBLE_KEY_LEFT_SHIFT] || p->pressed[AMBLE_KEY_RIGHT_SHIFT];
    uint32_t count, action = AMBLE_ACTION_NONE;
    const amble_binding *keys = handler_keys(kind, &count);
    for (const amble_binding *b = keys; b < keys + count; b++) {
        if (b->key == key && (shift || !(b->flags & AMBLE_WITH_SHIFT))) action = b->action;
    }
    return action;
}

bool own_keys_held(handler_kind kind, const player *p, uint32_t action) {
    uint32_t count;
    const amble_binding *keys = handler_keys(kind, &count);
    for (const amble_binding *b = keys; b < keys + count; b++) {
        if (b->action == action && p->pressed[b->key]) return true;
    }
    return false;
}
