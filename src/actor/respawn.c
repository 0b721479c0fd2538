#include "actor/respawn.h"

#include "actor/scout.h"

enum {
    SCOUT_COUNT = 16,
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

/* With room to spare, so that the platform that has just crushed it cannot do so again. */
static bool is_clear_of_platforms(const amb_actor *actor, const amb_setting *setting, vec3 place) {
    amb_build roomy = actor->build;
    roomy.radius *= 1.25f;
    roomy.height += roomy.radius;
    amb_viewpoint viewpoint = amb_viewpoint_of(actor, setting->scene, place, 1);
    viewpoint.trees = 1 << AMB_MOVING | 1 << AMB_LOOSE;
    return amb_body_fits(&roomy, viewpoint);
}

/* Of a set of bearings, the one in the middle: straight away from what made the others unsafe. */
static int middle_bearing(uint32_t bearings) {
    vec3 sum = amb_zero();
    for (int i = 0; i < SCOUT_COUNT; i++) {
        if (bearings >> i & 1) sum = amb_add(sum, amb_compass_point(i, SCOUT_COUNT));
    }
    int middle = 0;
    float most = -FLT_MAX;
    for (int i = 0; i < SCOUT_COUNT; i++) {
        float along = amb_dot(sum, amb_compass_point(i, SCOUT_COUNT));
        if (!(bearings >> i & 1) || along <= most) continue;
        most = along;
        middle = i;
    }
    return middle;
}

/* A scout may walk out of a hazard, but into none. */
static bool walk_on(amb_body *scout, const amb_actor *actor, const amb_setting *setting,
                    int bearing) {
    vec3 before = amb_body_position(scout);
    vec3 move = amb_scale(amb_compass_point(bearing, SCOUT_COUNT), actor->build.radius / 2);
    return amb_scout_advance(scout, move) &&
           (!amb_is_in_hazard(actor, setting, amb_body_position(scout)) ||
            amb_is_in_hazard(actor, setting, before));
}

/* Scouts walk outward from `start`, so what they find is never beyond a wall, a drop or a hazard.
 * Where all that is clear is on a lip, as on a beam, the nearest of that will do. */
static bool scout_from(const amb_actor *actor, const amb_setting *setting, vec3 start,
                       vec3 *place) {
    amb_body scout;
    if (!amb_scout_start(&scout, actor, setting, start, AMB_FIXED_ONLY)) return false;
    amb_stance scouts[SCOUT_COUNT];
    for (int i = 0; i < SCOUT_COUNT; i++) scouts[i] = scout.stance;

    uint32_t walking = (1U << SCOUT_COUNT) - 1, safe = 0;
    bool found = false;
    for (int ring = 0; walking && !safe && ring < (found ? SAFE_RANGE : FREE_RANGE); ring++) {
        uint32_t clear = 0;
        /* At the start they all stand in one place, so the first speaks for all. */
        for (int i = 0; i < (ring ? SCOUT_COUNT : 1); i++) {
            if (!(walking >> i & 1)) continue;
            scout.stance = scouts[i];
            if (ring && !walk_on(&scout, actor, setting, i)) {
                walking &= ~(1U << i);
                continue;
            }
            scouts[i] = scout.stance;
            vec3 here = amb_body_position(&scout);
            if (!is_clear_of_platforms(actor, setting, here) ||
                amb_is_near_hazard(actor, setting, here))
                continue;
            clear |= 1U << i;
            if (!amb_is_on_lip(&scout)) safe |= 1U << i;
        }
        if (!safe && (found || !clear)) continue;
        scout.stance = scouts[middle_bearing(safe ? safe : clear)];
        *place = amb_body_position(&scout);
        found = true;
    }
    return found;
}

/* The last stand before a fall may be a nook under the lip, which no scout can walk out of. These
 * starts are within the body, so none is beyond a wall. */
static bool scout_from_above(const amb_actor *actor, const amb_setting *setting, vec3 *place) {
    float radius = actor->build.radius;
    for (int i = 0; i < SCOUT_COUNT; i += 2) {
        vec3 start = amb_along(amb_add(actor->last_stood, amb_up(radius)),
                               amb_compass_point(i, SCOUT_COUNT), 0.9f * radius);
        if (scout_from(actor, setting, start, place)) return true;
    }
    return false;
}

bool amb_find_safe_place(const amb_actor *actor, const amb_setting *setting, vec3 *place) {
    if (scout_from(actor, setting, actor->last_stood, place) ||
        scout_from_above(actor, setting, place))
        return true;
    if (actor->has_home && actor->home_deck == AMB_NONE)
        return scout_from(actor, setting, actor->home, place);

    /* It knows no fixed ground, so back to its first deck, or else to where it was dropped. */
    const amb_solid *deck = actor->has_home ? &setting->scene->solids[actor->home_deck] : NULL;
    *place = deck ? amb_from_frame(deck->pose, actor->home) : actor->last_stood;
    return !(deck && deck->shocking) && !amb_is_in_hazard(actor, setting, *place) &&
           amb_body_fits(&actor->build, amb_viewpoint_of(actor, setting->scene, *place, 1));
}

bool amb_find_footing_at(const amb_actor *actor, const amb_setting *setting, vec3 above,
                         float depth, vec3 *place) {
    amb_viewpoint viewpoint = amb_viewpoint_of(actor, setting->scene, above, 1);
    amb_surface surface = amb_scene_surface(&viewpoint, amb_zero(), -depth);
    /* From inside a cliff, the surface is its top. */
    if (surface.solid == AMB_NONE || surface.height > 0 ||
        !amb_is_walkable(&actor->build, surface.normal))
        return false;
    float gap = actor->build.radius * (1 / surface.normal.y - 1);
    viewpoint.origin.y += surface.height + gap + AMB_FLUSH;

    amb_body scout;
    if (!amb_body_fits(&actor->build, viewpoint) ||
        !amb_scout_start(&scout, actor, setting, viewpoint.origin, AMB_ALL_TREES))
        return false;
    *place = amb_body_position(&scout);
    return !amb_is_on_lip(&scout) && !amb_is_near_hazard(actor, setting, *place);
}
