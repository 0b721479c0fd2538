/* Switches, and the gates that follow other signals. */
#include "world/tick/tick.h"

/* Odd, so that a ring of gates that cannot settle flips in each tick. */
enum { MOST_GATE_ROUNDS = 31 };

amble_bool amble_signal(const amble_world *world, amble_id id) {
    const void *thing = amb_thing_of(world, id);
    switch (thing ? amble_id_kind(id) : AMBLE_KIND_NONE) {
    case AMBLE_KIND_SWITCH:
        return ((const amb_switch *)thing)->on;
    case AMBLE_KIND_PLATFORM:
        return ((const amb_platform *)thing)->journey.on;
    case AMBLE_KIND_TRIGGER:
        return ((const amb_trigger *)thing)->on;
    case AMBLE_KIND_CUTSCENE:
        return ((const amb_cutscene *)thing)->on;
    default:
        return false;
    }
}

static bool any_wire_is(const amble_world *world, uint32_t first_wire, bool on) {
    const amb_wire *wires = amb_wires(world);
    for (uint32_t wire = first_wire; wire != AMB_NONE; wire = wires[wire].next) {
        if (amble_signal(world, amb_referred(wires[wire].source)) == on) return true;
    }
    return false;
}

bool amb_is_active(const amble_world *world, uint32_t first_wire) {
    return first_wire == AMB_NONE || any_wire_is(world, first_wire, true);
}

static bool output_of(const amble_world *world, const amb_switch *gate) {
    if (gate->logic != AMBLE_LOGIC_ALL)
        return any_wire_is(world, gate->first_wire, true) == (gate->logic == AMBLE_LOGIC_ANY);
    return gate->first_wire != AMB_NONE && !any_wire_is(world, gate->first_wire, false);
}

/* All gates read before any writes, so their order does not matter. A latch holds only what it had
 * at the start, so a flicker on the way to settling does not set it. */
void amb_settle_gates(amble_world *world) {
    amb_switch *gate;
    for (int round = 0; round < MOST_GATE_ROUNDS; round++) {
        bool changed = false;
        AMB_EACH(gate, slot, world, AMB_SWITCHES) {
            if (!gate->logic) continue;
            gate->will_be_on = (gate->latch && gate->was_on) || output_of(world, gate);
            changed |= gate->will_be_on != gate->on;
        }
        if (!changed) break;
        AMB_EACH(gate, slot, world, AMB_SWITCHES) {
            if (gate->logic) gate->on = gate->will_be_on;
        }
    }
    amb_report_switches(world);
}

void amb_report_switches(amble_world *world) {
    amb_switch *lever;
    AMB_EACH(lever, slot, world, AMB_SWITCHES) {
        if (lever->on == lever->was_on) continue;
        lever->was_on = lever->on;
        amb_report(world, AMBLE_EVENT_SIGNAL, amb_id_of(world, AMBLE_KIND_SWITCH, slot), 0,
                   lever->on);
    }
}

void amb_flip_switch(amb_switch *lever) {
    if (!lever->logic) lever->on = !lever->on || lever->latch;
}
