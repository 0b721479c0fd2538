#include "stage/path.h"

/* Progress summed from an inexact step misses the end by less than this. */
static const float leg_rounding = 0.01f;

void amb_path_fill(amb_path *path, const vec3 *nodes, const float *angles, uint32_t count) {
    path->bounds = amb_no_bounds();
    path->turns = false;
    path->count = count;
    for (uint32_t i = 0; i < count; i++) {
        amb_node node = {amb_tidy3(nodes[i]), angles ? amb_tidy(angles[i]) : 0};
        path->nodes[i] = node;
        path->bounds = amb_bounds_join(path->bounds, (amb_bounds){node.position, node.position});
        path->turns |= node.yaw != path->nodes[0].yaw;
    }
}

uint32_t amb_usable_nodes(const amb_path *path, uint32_t mode) {
    return mode == AMBLE_PLATFORM_LOOP && path->count > 2 ? 2 : path->count;
}

amb_journey amb_journey_start(const amble_platform_config *config, const amb_path *path) {
    amb_journey journey = {
        .mode = config->mode,
        .speed = amb_tidy(config->speed),
        .rest = amb_tidy(config->rest),
        .dwell = amb_tidy(config->dwell),
        .glides = config->glides != 0,
        .from = config->start,
        .node = config->start,
    };
    if (config->mode == AMBLE_PLATFORM_LOOP) {
        journey.from = 0;
        journey.node = amb_usable_nodes(path, config->mode) - 1;
        journey.progress = config->start ? AMB_LEG_LENGTH : 0;
        journey.on = true;
    }
    return journey;
}

static void advance_loop(amb_journey *journey, bool active, float step) {
    float before = journey->progress, distance = journey->speed * step;
    float end = active ? AMB_LEG_LENGTH : 0;
    if (amb_abs(end - before) <= distance + leg_rounding) {
        journey->progress = end;
    } else {
        journey->progress += active ? distance : -distance;
    }
    journey->travelling = journey->progress != before && journey->node != journey->from;
}

static void set_off(amb_journey *journey, uint32_t destination) {
    journey->from = journey->node;
    journey->node = destination;
    journey->progress = 0;
    journey->wait = journey->rest;
    journey->travelling = journey->on = true;
}

static uint32_t next_node(amb_journey *journey, const amb_path *path) {
    uint32_t last = path->count - 1;
    if (journey->mode == AMBLE_PLATFORM_PINGPONG) {
        if (journey->node == 0 || journey->node == last) journey->returning = journey->node == last;
        if (journey->returning) return journey->node - 1;
    }
    return journey->node == last ? 0 : journey->node + 1;
}

static void rest_or_set_off(amb_journey *journey, const amb_path *path, bool active, float step) {
    bool dwelling = journey->delay > 0;
    journey->delay = amb_count_down(journey->delay, step);
    if (active) {
        if (!dwelling) set_off(journey, next_node(journey, path));
    } else if (journey->wait > 0) {
        journey->wait = amb_count_down(journey->wait, step);
    } else if (journey->node != 0) {
        set_off(journey, journey->node - 1);
    }
}

static bool glides_on(const amb_journey *journey, const amb_path *path, bool active) {
    if (!journey->glides) return false;
    if (!active) return journey->node != 0;
    if (journey->mode != AMBLE_PLATFORM_PINGPONG) return journey->node != 0 || journey->dwell == 0;
    return journey->node != 0 && journey->node != path->count - 1;
}

static void travel_leg(amb_journey *journey, const amb_path *path, bool active, float step) {
    journey->progress += journey->speed * step;
    if (journey->progress < AMB_LEG_LENGTH - leg_rounding) return;
    if (glides_on(journey, path, active)) {
        float beyond = amb_clamp(journey->progress - AMB_LEG_LENGTH, 0, AMB_LEG_LENGTH);
        set_off(journey, active ? next_node(journey, path) : journey->node - 1);
        journey->progress = beyond;
        return;
    }
    journey->progress = AMB_LEG_LENGTH;
    journey->delay = journey->dwell;
    journey->travelling = journey->on = false;
}

void amb_journey_advance(amb_journey *journey, const amb_path *path, bool active, float step) {
    if (journey->mode == AMBLE_PLATFORM_LOOP) {
        advance_loop(journey, active, step);
    } else if (path->count == 1) {
        journey->on |= active;
    } else if (journey->travelling) {
        travel_leg(journey, path, active, step);
    } else {
        rest_or_set_off(journey, path, active, step);
    }
}

amb_node amb_journey_pose(const amb_journey *journey, const amb_path *path) {
    const amb_node *from = &path->nodes[journey->from], *to = &path->nodes[journey->node];
    float t = journey->progress / AMB_LEG_LENGTH;
    if (path->count == 2 && journey->mode != AMBLE_PLATFORM_LOOP) t = t * t * (3 - 2 * t);
    return (amb_node){amb_tidy3(amb_lerp3(from->position, to->position, t)),
                      amb_tidy(amb_lerp(from->yaw, to->yaw, t))};
}
