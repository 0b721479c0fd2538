#include "actor/respawn.h"

#include "collide/unstick.h"

enum {
    SCOUT_COUNT = 16,
    LIP_PROBES = 8,
    /* In half radii: how far to look for a place that is safe, and then for one that is free. */
    SAFE_RANGE = 32,
    FREE_RANGE = 512
};

void amb_note_standing_place(amb_actor *actor) {
    if (!amb_is_standing(&actor->footing)) return;
    if (actor->deck == AMB_NONE) actor->last_stood = actor->position;
    if (actor->has_home) return;
    actor->has_home = true;
    actor->home_deck = actor->deck;
    actor->home = actor->deck == AMB_NONE ? actor->position : actor->place_on_deck;
}

static vec3 compass_point(int point, int count) {
    return amb_right(amb_turn_of(360.0f * (float)point / (float)count));
}

static bool fits(const amb_build *build, amb_viewpoint viewpoint) {
    amb_body body;
    amb_body_begin(&body, build, 0, viewpoint, NULL, amb_no_footing());
    return !amb_is_stuck(&body);
}

/* With room to spare, so that the platform that has just crushed it cannot do so again. */
static bool is_clear_of_platforms(const amb_actor *actor, const amb_setting *setting, vec3 place) {
    amb_build roomy = actor->build;
    roomy.radius *= 1.25f;
    roomy.height += roomy.radius;
    amb_viewpoint viewpoint = amb_viewpoint_of(actor, setting->scene, place, 1);
    viewpoint.trees = 1 << AMB_MOVING;
    return fits(&roomy, viewpoint);
}

static bool is_on_lip(amb_body *scout) {
    const amb_build *build = scout->build;
    /* Short of the radius, because beyond a wall that it touches there may be no floor. */
    float reach = 0.9f * build->radius;
    vec3 feet = scout->stance.feet;
    float lowest = feet.y - build->step_height - amb_steepest_rise(build, 2 * reach);
    for (int point = 0; point < LIP_PROBES; point++) {
        vec3 from = amb_along(amb_add(feet, amb_up(build->height / 2)),
                              compass_point(point, LIP_PROBES), reach);
        amb_surface surface = amb_nearby_surface(&scout->nearby, from, lowest);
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
    amb_body_begin(scout, &actor->build, setting->tuning->step_depth, viewpoint, NULL,
                   amb_no_footing());
    amb_unstick(scout);
    return amb_body_land(scout, actor->build.step_height + AMB_FLUSH);
}

/* Takes a scout half a radius further. False if it has met a wall or a drop. */
static bool advance_scout(amb_body *scout, int which) {
    vec3 before = scout->stance.feet;
    vec3 move = amb_scale(compass_point(which, SCOUT_COUNT), scout->build->radius / 2);
    amb_body_move(scout, move);
    return scout->stance.footing.kind != AMB_AIRBORNE &&
           amb_dot(amb_sub(scout->stance.feet, before), move) > amb_dot(move, move) / 4;
}

/* Scouts walk outward from `start`, so what they find is never beyond a wall or a drop. Where all
 * that is clear is on a lip, as on a beam, the nearest of that will do. */
static bool scout_from(const amb_actor *actor, const amb_setting *setting, vec3 start,
                       vec3 *place) {
    amb_body scout;
    if (!start_scout(&scout, actor, setting, start)) return false;
    amb_stance scouts[SCOUT_COUNT];
    for (int i = 0; i < SCOUT_COUNT; i++) scouts[i] = scout.stance;

    uint32_t walking = (1U << SCOUT_COUNT) - 1;
    bool found = false;
    for (int ring = 0; walking && ring < (found ? SAFE_RANGE : FREE_RANGE); ring++) {
        for (int i = 0; i < SCOUT_COUNT; i++) {
            if (!(walking >> i & 1)) continue;
            scout.stance = scouts[i];
            if (is_clear_of_platforms(actor, setting, amb_body_position(&scout))) {
                bool safe = !is_on_lip(&scout);
                if (safe || !found) *place = amb_body_position(&scout);
                if (safe) return true;
                found = true;
            }
            if (!advance_scout(&scout, i)) walking &= ~(1U << i);
            scouts[i] = scout.stance;
        }
    }
    return found;
}

bool amb_find_safe_place(const amb_actor *actor, const amb_setting *setting, vec3 *place) {
    if (scout_from(actor, setting, actor->last_stood, place)) return true;
    if (actor->has_home && actor->home_deck == AMB_NONE)
        return scout_from(actor, setting, actor->home, place);

    /* It knows no fixed ground, so back to its first deck, or else to where it was dropped. */
    *place = actor->has_home
                 ? amb_from_frame(setting->scene->solids[actor->home_deck].pose, actor->home)
                 : actor->last_stood;
    return fits(&actor->build, amb_viewpoint_of(actor, setting->scene, *place, 1));
}
