/* Sets of amble's own actions, one bit each: what key routing hands to whatever is steered. */
#ifndef AMB_BASE_ACTIONS_H
#define AMB_BASE_ACTIONS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t amb_actions;

/* Empty for no action and for the host's. */
static inline amb_actions amb_action_bit(uint32_t action) {
    return action && action < 32 ? 1U << action : 0;
}

static inline bool amb_has_action(amb_actions actions, uint32_t action) {
    return actions & amb_action_bit(action);
}

#endif
