#include "actor/respawn.h"

#include "collide/unstick.h"

enum {
    SCOUT_COUNT = 16,
    LIP_PROBES = 8,
    /* In half radii: how far to look for a place that is safe, and then for one that is free. */
    SAFE_RANGE = 32,
    FREE_RANGE = 512
};

static vec3 compass_point(int point, int count) {
    return amb_right(amb_turn_of(360.0f * (float)point / (float)count));
}

/* With room to spare, so that the platform that has just crushed it cannot do so again. */
static bool is_clear_of_platforms(const amb_actor *actor, const amb_setting *setting, vec3 place) {
    amb_build roomy = actor->build;
    roomy.radius *= 1.25f;
    roomy.height += roomy.radius;
    amb_viewpoint viewpoint = amb_viewpoint_of(actor, setting->scene, place, 1);
    viewpoint.trees = 1 << AMB_MOVING;
    amb_body body;
    amb_body_begin(&body, &roomy, 0, viewpoint, amb_no_footing());
    return !amb_is_stuck(&body);
}

static bool is_on_lip(const amb_body *scout) {
    const amb_build *build = scout->build;
    /* Short of the radius, because beyond a wall that it touches there may be no floor. */
    float reach = 0.9f * build->radius;
    vec3 feet = scout->stance.feet;
    float lowest = feet.y - build->step_height - amb_steepest_rise(build, 2 * reach);
    for (int point = 0; point < LIP_PROBES; point++) {
        vec3 from = amb_along(amb_add(feet, amb_up(build->height / 2)),
                              compass_point(point, LIP_PROBES), reach);
        amb_surface surface = amb_scene_surface(&scout->nearby.viewpoint, from, lowest);
        if (surface.solid == AMB_NONE) return true;
        if (!amb_is_walkable(build, surface.normal) && surface.height < feet.y) return true;
    }
    return false;
}

/* Sets a scout down among the fixed solids. False if there is no ground there. */
static bool start_scout(amb_body *scout, const amb_actor *actor, const amb_setting *setting,
                        vec3 place) {
    amb_viewpoint viewpoint = amb_viewpoint_of(actor, setting->scene, place, 1);
    viewpoint.trees = 1 << AMB_FIXED;
    amb_body_begin(scout, &actor->build, setting->tuning->step_depth, viewpoint, amb_no_footing());
    amb_unstick(scout);
    return amb_body_land(scout, actor->build.step_height + AMB_FLUSH);
}

/* Scouts walk outward from the start, so what they find is never beyond a wall or a drop. */
vec3 amb_find_safe_place(const amb_actor *actor, const amb_setting *setting) {
    amb_body scout;
    bool has_ground = start_scout(&scout, actor, setting, actor->last_stood) ||
                      start_scout(&scout, actor, setting, actor->home);
    amb_stance scouts[SCOUT_COUNT];
    for (int i = 0; i < SCOUT_COUNT; i++) scouts[i] = scout.stance;

    vec3 fallback = amb_body_position(&scout);
    bool found_free = false;
    for (int ring = 0; ring < (found_free ? SAFE_RANGE : FREE_RANGE); ring++) {
        for (int i = 0; i < SCOUT_COUNT; i++) {
            scout.stance = scouts[i];
            if (has_ground && scout.stance.footing.kind == AMB_AIRBORNE) continue;
            vec3 place = amb_body_position(&scout);
            if (is_clear_of_platforms(actor, setting, place)) {
                if (!has_ground || !is_on_lip(&scout)) return place;
                if (!found_free) fallback = place;
                found_free = true;
            }
            amb_body_move(&scout,
                          amb_scale(compass_point(i, SCOUT_COUNT), actor->build.radius / 2));
            scouts[i] = scout.stance;
        }
    }
    return fallback;
}
