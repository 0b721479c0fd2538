#ifndef AMB_STAGE_TRIGGER_H
#define AMB_STAGE_TRIGGER_H

#include "base/pool.h"
#include "stage/volume.h"

#include <amble/trigger.h>

typedef struct amb_trigger {
    amb_thing thing;
    amb_volume volume;
    float yaw;
    uint32_t mask;
    uint32_t hazard;
    amble_def level, spawn;
    uint32_t platform; /* the slot of the one whose volume it is, or AMB_NONE */
    uint32_t zone;     /* the slot of its camera, or AMB_NONE */
    bool enabled, players_only, plate;
    bool on;
} amb_trigger;

#endif
