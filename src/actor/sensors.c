#include "actor/sensors.h"

/* Covers the rounding of a volume's bounds. */
static const float sensor_margin = 0.1f;

void amb_sensors_lay_out(amb_sensors *sensors, amb_layout *layout, uint32_t capacity) {
    sensors->nodes =
        amb_lay_out_lines(layout, amb_bvh_node_limit(capacity, 1), sizeof(amb_bvh_node));
    sensors->items = amb_lay_out(layout, capacity, sizeof(amb_bvh_item));
}

void amb_sensors_begin(amb_sensors *sensors) {
    sensors->count = 0;
    sensors->has_hazards = false;
}

void amb_sensors_add(amb_sensors *sensors, uint32_t slot, const amb_bounds *path) {
    const amb_volume *volume = &sensors->triggers[slot].volume;
    vec3 half = volume->half;
    if (path) half.x = half.z = amb_length(amb_level(half));
    amb_bounds own = {amb_scale(half, -1), half};
    amb_bounds room = path ? amb_bounds_sum(*path, own)
                           : amb_bounds_move(amb_rotate_bounds(volume->turn, own), volume->center);
    sensors->items[sensors->count++] = (amb_bvh_item){amb_bounds_grow(room, sensor_margin), slot};
    sensors->has_hazards |= sensors->triggers[slot].hazard != AMBLE_HAZARD_NONE;
}

void amb_sensors_finish(amb_sensors *sensors) {
    amb_bvh_build(sensors->nodes, sensors->items, sensors->count, 1);
}

void amb_sensing_begin(amb_sensing *sensing, const amb_sensors *sensors, amb_visitor visitor) {
    sensing->sensors = sensors;
    sensing->visitor = visitor;
    amb_bvh_begin(&sensing->search, sensors->nodes, amb_region_bounds(visitor.body));
}

static bool notices(const amb_trigger *trigger, const amb_visitor *visitor) {
    const amb_region *body = &visitor->body;
    return trigger->enabled && trigger->mask & visitor->layers &&
           (visitor->is_player || !trigger->players_only) &&
           (visitor->grounded || !trigger->plate) &&
           amb_capsule_is_in(&trigger->volume, body->base, body->radius, body->height);
}

uint32_t amb_sensing_next(amb_sensing *sensing) {
    for (uint32_t item; amb_bvh_next(&sensing->search, &item);) {
        uint32_t slot = sensing->sensors->items[item].id;
        if (notices(&sensing->sensors->triggers[slot], &sensing->visitor)) return slot;
    }
    return AMB_NONE;
}

uint32_t amb_hazard_for(const amb_sensors *sensors, amb_visitor visitor) {
    amb_sensing sensing;
    amb_sensing_begin(&sensing, sensors, visitor);
    uint32_t worst = AMB_NONE;
    for (uint32_t slot; (slot = amb_sensing_next(&sensing)) != AMB_NONE;) {
        if (sensors->triggers[slot].hazard == AMBLE_HAZARD_ALWAYS) return slot;
        if (sensors->triggers[slot].hazard && worst == AMB_NONE) worst = slot;
    }
    return worst;
}
