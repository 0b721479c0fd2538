/* Commands for switches and platforms. */
#include "world/commands/commands.h"

/* Thousandths of a leg a frame; at the slowest tick already a few hundred cross it at once. */
static const float fastest_platform = 1000000;

void amble_switch_defaults(amble_switch_config *out, uint32_t size) {
    amble_switch_config defaults = {0};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

bool amb_do_add_switch(amb_order *order) {
    amble_switch_config config;
    amble_switch_defaults(&config, sizeof config);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !amb_check_name(order, config.name) || !amb_make_room(order->world, AMB_SWITCHES, 1))
        return false;
    amb_switch lever = {{.name = config.name, .tag = config.tag}, config.on != 0};
    return amb_announce(order, AMBLE_KIND_SWITCH,
                        amb_add_record(order->world, AMB_SWITCHES, &lever));
}

bool amb_do_set_switch(amb_order *order) {
    amb_switch *lever = amb_pool_at(&order->world->pools[AMB_SWITCHES], order->slot);
    lever->on = order->command->as.on != 0;
    return true;
}

bool amb_do_remove_switch(amb_order *order) {
    amb_remove_record(order->world, AMB_SWITCHES, order->slot);
    return true;
}

void amble_platform_defaults(amble_platform_config *out, uint32_t size) {
    amble_platform_config defaults = {
        .mode = AMBLE_PLATFORM_PATH, .speed = 10, .friction = AMBLE_FRICTION_DEFAULT, .layers = 1};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

static bool check_journey(amb_order *order, const amble_platform_config *config) {
    amble_error *error = order->error;
    const amble_defs *defs = order->world->defs;
    if (!amb_check_def(error, defs, "path", config->path, AMB_DEF_PATH)) return false;
    if (config->mode > AMBLE_PLATFORM_PINGPONG)
        return amb_fail(error, AMBLE_ERR_VALUE, "mode", "is no mode of a platform");

    const amb_path *path = amb_def_content(defs, config->path, AMB_DEF_PATH);
    uint32_t usable = amb_usable_nodes(path, config->mode);
    if (config->start >= usable) {
        return amb_fail(error, AMBLE_ERR_VALUE, "start", "is node %lu, but %s nodes 0 to %lu",
                        (unsigned long)config->start,
                        usable < path->count ? "loop mode uses only" : "the path has only",
                        (unsigned long)usable - 1);
    }
    return amb_check_range(error, "speed", config->speed, 0, fastest_platform) &&
           amb_check_range(error, "rest", config->rest, 0, AMB_DURATION_LIMIT) &&
           amb_check_range(error, "dwell", config->dwell, 0, AMB_DURATION_LIMIT);
}

bool amb_do_add_platform(amb_order *order) {
    amble_world *world = order->world;
    amble_platform_config config;
    amble_platform_defaults(&config, sizeof config);
    if (!amb_take_config(order->error, &config, sizeof config, &order->command->as) ||
        !check_journey(order, &config))
        return false;

    const amb_path *path = amb_def_content(world->defs, config.path, AMB_DEF_PATH);
    amb_platform platform = {.thing = {.name = config.name, .tag = config.tag},
                             .path = config.path,
                             .first_wire = AMB_NONE,
                             .journey = amb_journey_start(&config, path)};
    amb_node start = amb_journey_pose(&platform.journey, path);
    amble_solid_config deck = {.shape = config.shape,
                               .position = start.position,
                               .yaw = start.yaw,
                               .friction = config.friction,
                               .layers = config.layers,
                               .enabled = true,
                               .name = config.name,
                               .tag = config.tag};
    if (!amb_check_solid(order, &deck) || !amb_make_room(world, AMB_PLATFORMS, 1) ||
        !amb_make_room(world, AMB_SOLIDS, 1))
        return false;
    uint32_t slot = amb_add_record(world, AMB_PLATFORMS, &platform);
    amb_platforms(world)[slot].deck = amb_add_solid(world, &deck, slot);
    return amb_announce(order, AMBLE_KIND_PLATFORM, slot);
}

/* The link that leads to the wire from `source`, or the one at the end of the platform's list. */
static uint32_t *link_to_wire(const amb_order *order, amble_id source) {
    amb_wire *wires = amb_wires(order->world);
    uint32_t *link = &amb_platforms(order->world)[order->slot].first_wire;
    while (*link != AMB_NONE && amb_referred(wires[*link].source) != source)
        link = &wires[*link].next;
    return link;
}

static void cut_wire(amble_world *world, uint32_t *link) {
    uint32_t wire = *link;
    *link = amb_wires(world)[wire].next;
    amb_pool_give_back(&world->pools[AMB_WIRES], wire);
}

bool amb_do_connect(amb_order *order) {
    amble_world *world = order->world;
    amble_id source = order->command->as.connection.source;
    bool wanted = order->command->as.connection.connected;
    /* A wire can be cut even after its source is gone. */
    if (*link_to_wire(order, source) != AMB_NONE && !wanted) {
        cut_wire(world, link_to_wire(order, source));
        return true;
    }
    if (!amb_check_id(world, "source", source, AMB_KIND(SWITCH) | AMB_KIND(PLATFORM))) return false;
    if (!wanted || *link_to_wire(order, source) != AMB_NONE) return true;
    if (!amb_make_room(world, AMB_WIRES, 1)) return false;

    uint32_t wire = amb_pool_take(&world->pools[AMB_WIRES]);
    amb_wires(world)[wire].next = AMB_NONE;
    amb_wires(world)[wire].source = amb_refer_to(source);
    *link_to_wire(order, source) = wire;
    return true;
}

bool amb_do_remove_platform(amb_order *order) {
    amble_world *world = order->world;
    amb_platform *platform = &amb_platforms(world)[order->slot];
    while (platform->first_wire != AMB_NONE) cut_wire(world, &platform->first_wire);
    for (uint32_t slot = 0; slot < amb_used(world, AMB_ACTORS); slot++) {
        amb_actor *actor = &amb_actors(world)[slot];
        if (amb_is_live(&actor->thing.slot)) amb_actor_forget_deck(actor, platform->deck);
    }
    amb_remove_record(world, AMB_SOLIDS, platform->deck);
    amb_remove_record(world, AMB_PLATFORMS, order->slot);
    return true;
}
