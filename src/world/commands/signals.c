/* Commands for switches, and for the wires between signals and what they drive. */
#include "world/commands/commands.h"

void amble_switch_defaults(amble_switch_config *out, uint32_t size) {
    amble_switch_config defaults = {0};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

bool amb_do_add_switch(amb_order *order) {
    amble_switch_config config;
    amble_switch_defaults(&config, sizeof config);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as)) return false;
    if (config.logic > AMBLE_LOGIC_NOT)
        return amb_fail(order->error, AMBLE_ERR_VALUE, "logic", "is no kind of gate");
    if (!amb_check_vector(order->error, "position", config.position) ||
        !amb_check_name(order, config.name) || !amb_make_room(order->world, AMB_SWITCHES, 1))
        return false;
    amb_switch lever = {.thing = {.name = config.name, .tag = config.tag},
                        .logic = config.logic,
                        .first_wire = AMB_NONE,
                        .placed = config.placed != 0,
                        .position = amb_tidy3(config.position),
                        .latch = config.latch != 0,
                        .on = config.on != 0,
                        .was_on = config.on != 0};
    return amb_announce(order, AMBLE_KIND_SWITCH,
                        amb_add_record(order->world, AMB_SWITCHES, &lever));
}

bool amb_do_set_switch(amb_order *order) {
    amb_switch *lever = &amb_switches(order->world)[order->slot];
    lever->on = lever->was_on = order->command->as.on != 0;
    return true;
}

bool amb_do_remove_switch(amb_order *order) {
    amb_cut_wires(order->world, &amb_switches(order->world)[order->slot].first_wire);
    amb_remove_record(order->world, AMB_SWITCHES, order->slot);
    return true;
}

/* The link that leads to the wire from `source`, or the one at the end of the target's list. */
static uint32_t *link_to_wire(const amb_order *order, amble_id source) {
    amb_wire *wires = amb_wires(order->world);
    uint32_t *link = amb_first_wire(order->world, order->command->target);
    while (*link != AMB_NONE && amb_referred(wires[*link].source) != source)
        link = &wires[*link].next;
    return link;
}

static void cut_wire(amble_world *world, uint32_t *link) {
    uint32_t wire = *link;
    *link = amb_wires(world)[wire].next;
    amb_pool_give_back(&world->pools[AMB_WIRES], wire);
}

void amb_cut_wires(amble_world *world, uint32_t *first_wire) {
    while (*first_wire != AMB_NONE) cut_wire(world, first_wire);
}

bool amb_do_connect(amb_order *order) {
    amble_world *world = order->world;
    amble_id source = order->command->as.connection.source;
    bool wanted = order->command->as.connection.connected;
    const amb_switch *lever = amb_record_of(world, order->command->target, AMBLE_KIND_SWITCH);
    if (lever && !lever->logic)
        return amb_fail(order->error, AMBLE_ERR_HANDLE, "target", "is a plain switch, and no gate");
    /* A wire can be cut even after its source is gone. */
    if (*link_to_wire(order, source) != AMB_NONE && !wanted) {
        cut_wire(world, link_to_wire(order, source));
        return true;
    }
    if (!amb_check_id(world, "source", source,
                      AMB_KIND(SWITCH) | AMB_KIND(PLATFORM) | AMB_KIND(TRIGGER) |
                          AMB_KIND(CUTSCENE)))
        return false;
    if (!wanted || *link_to_wire(order, source) != AMB_NONE) return true;
    if (!amb_make_room(world, AMB_WIRES, 1)) return false;

    uint32_t wire = amb_pool_take(&world->pools[AMB_WIRES]);
    amb_wires(world)[wire].next = AMB_NONE;
    amb_wires(world)[wire].source = amb_refer_to(source);
    *link_to_wire(order, source) = wire;
    return true;
}
