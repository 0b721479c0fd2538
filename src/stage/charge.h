/* An electric platform's round of charging, warning and shocking. */
#ifndef AMB_STAGE_CHARGE_H
#define AMB_STAGE_CHARGE_H

#include "math/scalar.h"

#include <amble/tuning.h>

typedef struct amb_charge {
    float time;       /* that a full charge takes */
    float left;       /* until then */
    float shock_left; /* above 0 while it shocks */
} amb_charge;

static inline bool amb_is_shocking(const amb_charge *charge) {
    return charge->shock_left > 0;
}

static inline bool amb_is_warning(const amb_charge *charge, const amble_tuning *tuning) {
    return !amb_is_shocking(charge) && charge->left < charge->time &&
           charge->left <= tuning->shock_warning + AMB_FRAME_ROUNDING;
}

static inline float amb_charge_level(const amb_charge *charge) {
    return charge->time > 0 ? 1 - charge->left / charge->time : 0;
}

/* The charge is kept while the signal is off, since on a path that is off at every node. */
static inline void amb_charge_advance(amb_charge *charge, bool on, const amble_tuning *tuning,
                                      float step) {
    if (amb_is_shocking(charge)) {
        charge->shock_left = amb_count_down(charge->shock_left, step);
        if (!amb_is_shocking(charge)) charge->left = charge->time;
    } else if (on) {
        charge->left = amb_count_down(charge->left, step);
        if (charge->left > 0) return;
        charge->shock_left = tuning->shock_time;
        if (!amb_is_shocking(charge)) charge->left = charge->time;
    }
}

/* For a platform that has parked, which would otherwise warn for ever. A shock runs its course. */
static inline void amb_charge_drain(amb_charge *charge) {
    if (!amb_is_shocking(charge)) charge->left = charge->time;
}

#endif
