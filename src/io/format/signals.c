/* `switches` and `gates`, and the lists of signals that drive a thing. */
#include "io/files/limits.h"
#include "io/format/sections.h"
#include "io/kinds.h"

static const char *const logic_keys[] = {
    [AMBLE_LOGIC_ALL] = "all", [AMBLE_LOGIC_ANY] = "any", [AMBLE_LOGIC_NOT] = "not"};

static amble_id add_switch(const amio_node *object, const amble_look *look, uint32_t logic) {
    amio_builder *builder = amio_builder_of(object);
    amble_switch_config config;
    amble_switch_defaults(&config, sizeof config);
    config.logic = logic;
    if (logic == AMBLE_LOGIC_NONE) amio_read_bool(amio_member(object, "on"), &config.on);
    amio_read_bool(amio_member(object, "latch"), &config.latch);
    bool needs_place =
        look->sheet || amio_child(object, "use").json || amio_child(object, "text").json;
    amio_node position = needs_place
                             ? amio_required(object, "position", "[x, y, z], to be seen or used")
                             : amio_member(object, "position");
    config.placed = amio_read_vector(position, &config.position);
    amio_read_identity(object, &config.name, &config.tag);
    amble_id id = 0;
    if (!amio_failed(builder))
        amio_world_accepts(object, amble_switch_add(builder->world, &config, &id));
    return id;
}

amble_id amio_read_switch(const amio_node *object, amble_look *look) {
    return add_switch(object, look, AMBLE_LOGIC_NONE);
}

amble_id amio_read_gate(const amio_node *object, amble_look *look) {
    uint32_t logic = AMBLE_LOGIC_NONE, given = 0;
    for (uint32_t i = AMBLE_LOGIC_ALL; i <= AMBLE_LOGIC_NOT; i++) {
        if (!amio_member(object, logic_keys[i]).json) continue;
        logic = i;
        given++;
    }
    if (given != 1) {
        amio_node_fail(
            object, AMBLE_ERR_FORMAT,
            "needs exactly one of \"all\", \"any\" and \"not\", with the names of its signals");
    }
    return add_switch(object, look, logic);
}

void amio_connect(const amio_node *node, amble_id target, amble_id source) {
    amble_world *world = amio_builder_of(node)->world;
    amble_status status = source ? amble_connect(world, target, source, true) : AMBLE_OK;
    if (status) amio_node_fail(node, status, "%s", amble_world_error(world)->cause);
}

size_t amio_count_signals(const amio_node *sources) {
    if (amio_count(sources) > AMIO_SIGNAL_LIMIT) {
        amio_node_fail(sources, AMBLE_ERR_VALUE,
                       "can have %d signals at most; join some of them in a gate",
                       AMIO_SIGNAL_LIMIT);
    }
    return amio_count(sources);
}

static void connect_all(amio_node sources, amble_id target) {
    for (size_t i = 0; i < amio_count_signals(&sources); i++) {
        amio_node source = amio_one_of(&sources, i);
        amio_connect(&source, target, amio_read_thing(source, AMIO_SIGNALS));
    }
}

void amio_link_gate(const amio_node *object, amble_id id) {
    for (uint32_t i = AMBLE_LOGIC_ALL; i <= AMBLE_LOGIC_NOT; i++) {
        amio_node sources = amio_child(object, logic_keys[i]);
        if (sources.json && amio_count(&sources) == 0)
            amio_node_warn(&sources, "names no signal, so the gate never changes");
        connect_all(sources, id);
    }
}

void amio_link_switches(const amio_node *object, amble_id id) {
    connect_all(amio_child(object, "switches"), id);
}
