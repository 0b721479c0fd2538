#include "actor/scout.h"

#include "collide/unstick.h"

enum { LIP_PROBES = 8, MOST_SCOUT_STEPS = 128 };

vec3 amb_compass_point(int point, int count) {
    return amb_right(amb_turn_of(360.0f * (float)point / (float)count));
}

bool amb_body_fits(const amb_build *build, amb_viewpoint viewpoint) {
    amb_body body;
    amb_body_begin(&body, build, 0, viewpoint, NULL, amb_no_footing());
    return !amb_is_stuck(&body);
}

bool amb_scout_start(amb_body *scout, const amb_actor *actor, const amb_setting *setting,
                     vec3 place, uint16_t trees) {
    amb_viewpoint viewpoint = amb_viewpoint_of(actor, setting->scene, place, 1);
    viewpoint.trees = trees;
    amb_body_begin(scout, &actor->build, setting->tuning->step_depth, viewpoint, NULL,
                   amb_no_footing());
    amb_unstick(scout);
    return amb_body_land(scout, actor->build.step_height + AMB_FLUSH);
}

bool amb_scout_advance(amb_body *scout, vec3 move) {
    vec3 before = scout->stance.feet;
    amb_body_move(scout, move);
    return scout->stance.footing.kind != AMB_AIRBORNE &&
           amb_dot(amb_sub(scout->stance.feet, before), move) > amb_dot(move, move) / 4;
}

bool amb_is_on_lip(amb_body *scout) {
    const amb_build *build = scout->build;
    /* Short of the radius, because beyond a wall that it touches there may be no floor. */
    float reach = 0.9f * build->radius;
    vec3 feet = scout->stance.feet;
    float lowest = feet.y - build->step_height - amb_steepest_rise(build, 2 * reach);
    for (int point = 0; point < LIP_PROBES; point++) {
        vec3 from = amb_along(amb_add(feet, amb_up(build->height / 2)),
                              amb_compass_point(point, LIP_PROBES), reach);
        amb_surface surface = amb_nearby_surface(&scout->nearby, from, lowest);
        if (surface.solid == AMB_NONE) return true;
        if (!amb_is_walkable(build, surface.normal) && surface.height < feet.y) return true;
    }
    return false;
}

/* Even one that is only for players, or for those who stand. */
static bool meets_hazard(const amb_actor *actor, const amb_setting *setting, amb_region body) {
    return setting->sensors->has_hazards &&
           amb_hazard_for(setting->sensors, (amb_visitor){body, actor->layers, true, true}) !=
               AMB_NONE;
}

bool amb_is_in_hazard(const amb_actor *actor, const amb_setting *setting, vec3 place) {
    return meets_hazard(actor, setting, amb_capsule_region(&actor->build, place));
}

bool amb_is_near_hazard(const amb_actor *actor, const amb_setting *setting, vec3 place) {
    /* Wider, but no deeper: water may lie just under a safe shore. */
    float radius = 1.5f * actor->build.radius;
    amb_region roomy = {place, radius, amb_max(actor->build.height, 2 * radius)};
    return meets_hazard(actor, setting, roomy) || amb_is_in_hazard(actor, setting, place);
}

vec3 amb_scout_along(amb_body *scout, const amb_actor *actor, const amb_setting *setting,
                     vec3 way) {
    float steps = amb_min(amb_length(way) / (actor->build.radius / 2), MOST_SCOUT_STEPS);
    uint32_t count = (uint32_t)steps + 1;
    vec3 reached = amb_body_position(scout);
    for (uint32_t i = 0; i < count; i++) {
        if (!amb_scout_advance(scout, amb_scale(way, 1 / (float)count)) || amb_is_on_lip(scout) ||
            amb_is_near_hazard(actor, setting, amb_body_position(scout)))
            break;
        reached = amb_body_position(scout);
    }
    return reached;
}
