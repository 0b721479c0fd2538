#include "control/control.h"

#include <string.h>

static const struct {
    const char *name;
    uint32_t flag;
} flag_names[] = {
    {"pause", AMBLE_GATE_PAUSE},         {"minipause", AMBLE_GATE_MINIPAUSE},
    {"event", AMBLE_GATE_EVENT},         {"message", AMBLE_GATE_MESSAGE},
    {"lock_keys", AMBLE_GATE_LOCK_KEYS}, {"can_pause", AMBLE_GATE_CAN_PAUSE},
    {"dashing", AMBLE_MODE_DASHING},     {"flying", AMBLE_MODE_FLYING},
    {"digging", AMBLE_MODE_DIGGING},     {"shield", AMBLE_MODE_SHIELD},
    {"submarine", AMBLE_MODE_SUBMARINE}, {"scripted", AMBLE_GATE_SCRIPTED},
};

const char *amble_flag_name(uint32_t flag) {
    for (size_t i = 0; i < sizeof flag_names / sizeof flag_names[0]; i++) {
        if (flag_names[i].flag == flag) return flag_names[i].name;
    }
    return NULL;
}

uint32_t amble_flag_from_name(const char *name) {
    for (size_t i = 0; name && i < sizeof flag_names / sizeof flag_names[0]; i++) {
        if (strcmp(flag_names[i].name, name) == 0) return flag_names[i].flag;
    }
    return 0;
}

void amb_control_set_flags(amb_control *control, uint32_t flags, bool on) {
    if (on && flags & ~control->flags & AMBLE_MODE_DASHING)
        control->dash_aim = control->dash_course = control->heading;
    control->flags = on ? control->flags | flags : control->flags & ~flags;
    control->ability.modes &= ~flags;
}
