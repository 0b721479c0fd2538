/* Where an actor can be in a level that has changed around it. */
#include "actor/scout.h"
#include "collide/unstick.h"
#include "save/by_name/merge.h"

static const float farthest_look = 1000;
static const float clearance = 0.02f;

enum { MOST_FACES = 32, MOST_FALL_SAMPLES = 256, STEPS_ABOARD = 8 };

static amble_filter ground_for(const amb_merge *merge, uint32_t actor) {
    return (amble_filter){sizeof(amble_filter), amb_actors(merge->world)[actor].build.mask,
                          AMBLE_MEET_SOLIDS | AMBLE_MEET_PLATFORMS,
                          amb_id_of(merge->world, AMBLE_KIND_ACTOR, actor)};
}

static amble_hit look_from(const amb_merge *merge, uint32_t actor, vec3 from, vec3 way) {
    amble_filter filter = ground_for(merge, actor);
    amble_hit hit = {0};
    amble_cast_ray(merge->world, from, amb_scale(way, farthest_look), &filter, &hit, sizeof hit);
    return hit;
}

static amble_hit lower_from(const amb_merge *merge, uint32_t actor, vec3 from, float depth) {
    const amb_build *build = &amb_actors(merge->world)[actor].build;
    amble_filter filter = ground_for(merge, actor);
    amble_hit hit = {0};
    amble_cast_capsule(merge->world, from, build->radius, build->height, amb_up(-depth), &filter,
                       &hit, sizeof hit);
    return hit;
}

static bool is_edited_solid(const amb_merge *merge, amble_id id) {
    const amb_solid *solid = amb_record_of(merge->fresh, id, AMBLE_KIND_SOLID);
    if (!solid) return false;
    const amb_solid *before = merge->sources[AMB_SOLIDS][amb_slot_of(id)];
    return !before || !amb_is_same_def(merge->patch, before->shape, solid->shape) ||
           before->pose.yaw != solid->pose.yaw ||
           !(amb_length(amb_sub(amb_shifted(merge, before->pose.position), solid->pose.position)) <
             AMB_FLUSH);
}

/* A mesh is hollow, so its inside shows only by faces all round and an odd number overhead. A room
 * may look the same, so those that were there before the edit do not count. */
static bool is_walled_in(const amb_merge *merge, uint32_t actor, vec3 place) {
    vec3 middle = amb_add(place, amb_up(amb_actors(merge->world)[actor].build.height / 2));
    vec3 from = middle;
    int faces = 0;
    for (int i = 0; i < MOST_FACES; i++) {
        amble_hit hit = look_from(merge, actor, from, amb_up(1));
        if (!hit.id || hit.inside) break;
        const amb_solid *solid = amb_solid_of(merge->world, hit.id);
        const amb_shape *shape =
            solid ? amb_def_content(merge->patch->defs, solid->shape, AMB_DEF_SHAPE) : NULL;
        faces += shape && shape->index && is_edited_solid(merge, hit.id);
        from = amb_add(hit.point, amb_up(clearance));
    }
    for (int side = 0; faces % 2 && side < 4; side++) {
        if (!look_from(merge, actor, middle, amb_compass_point(side, 4)).id) return false;
    }
    return faces % 2;
}

/* Ground that was raised a little lifts it, and a wall that grazes it nudges it. */
static bool squeeze_in(const amb_merge *merge, uint32_t slot, vec3 *place) {
    const amb_actor *actor = &amb_actors(merge->world)[slot];
    amb_body body;
    amb_body_begin(&body, &actor->build, 0,
                   amb_viewpoint_of(actor, amb_current_scene(merge->world), *place, 1), NULL,
                   amb_no_footing());
    if (!amb_is_stuck(&body)) return true;
    if (amb_squeeze_out(&body, actor->build.radius / 2)) {
        *place = amb_body_position(&body);
        return true;
    }
    float lift = actor->build.step_height + clearance;
    amble_hit hit = lower_from(merge, slot, amb_add(*place, amb_up(lift)), lift);
    if (!hit.id || hit.inside) return false;
    *place = hit.position;
    return true;
}

bool amb_find_room(const amb_merge *merge, uint32_t actor, vec3 *place) {
    return amb_is_place(*place) && squeeze_in(merge, actor, place) && amb_is_place(*place) &&
           !is_walled_in(merge, actor, *place);
}

static bool is_hurt_at(const amb_merge *merge, const amb_actor *actor, vec3 place, bool standing) {
    const amb_sensors *sensors = amb_current_setting(merge->world).sensors;
    amb_visitor visitor = {amb_capsule_region(&actor->build, place), actor->layers,
                           amb_is_player(actor), standing};
    uint32_t hazard = sensors->has_hazards ? amb_hazard_for(sensors, visitor) : AMB_NONE;
    return hazard != AMB_NONE && !actor->follows &&
           !(actor->control.flags & AMBLE_MODE_SHIELD &&
             sensors->triggers[hazard].hazard == AMBLE_HAZARD_UNSHIELDED);
}

bool amb_lands_safely(const amb_merge *merge, uint32_t slot, vec3 place) {
    const amb_actor *actor = &amb_actors(merge->world)[slot];
    amble_hit hit = lower_from(merge, slot, amb_add(place, amb_up(clearance)), farthest_look);
    if (!hit.id) return false;
    float step = amb_max(actor->build.height, hit.distance / MOST_FALL_SAMPLES);
    for (int i = 0; i < MOST_FALL_SAMPLES && step * (float)i < hit.distance; i++) {
        if (is_hurt_at(merge, actor, amb_add(place, amb_up(-step * (float)i)), false)) return false;
    }
    return !is_hurt_at(merge, actor, hit.position, true);
}

static bool stands_on(const amb_merge *merge, uint32_t actor, amble_id deck, vec3 above,
                      float depth, vec3 *place) {
    amble_hit hit = lower_from(merge, actor, above, depth);
    if (hit.id != deck || hit.inside ||
        !amb_is_walkable(&amb_actors(merge->world)[actor].build, hit.normal))
        return false;
    *place = hit.position;
    return amb_find_room(merge, actor, place);
}

bool amb_find_room_aboard(const amb_merge *merge, uint32_t actor, amble_id deck, vec3 *place) {
    const amb_role *prop = amble_id_kind(deck) == AMBLE_KIND_ACTOR
                               ? amb_role_of(merge->world, amb_slot_of(deck))
                               : NULL;
    const amb_solid *solid =
        prop ? amb_at(merge->world, AMB_SOLIDS, prop->solid) : amb_solid_of(merge->world, deck);
    if (!solid || !amb_is_place(*place)) return false;
    const amb_shape *shape = amb_def_content(merge->patch->defs, solid->shape, AMB_DEF_SHAPE);
    vec3 spot = amb_from_frame(solid->pose, *place), local = *place;
    if (stands_on(merge, actor, deck, amb_add(spot, amb_up(clearance)), 2 * clearance, place))
        return true;

    /* The deck is smaller, or thicker, or something is in the way: toward its middle, from above.
     */
    vec3 middle = amb_lerp3(shape->bounds.min, shape->bounds.max, 0.5f);
    vec3 room = amb_sub(shape->bounds.max, middle);
    float radius = amb_actors(merge->world)[actor].build.radius;
    room = amb_max3(amb_sub(room, amb_vec(radius, 0, radius)), amb_zero());
    local = amb_min3(amb_max3(local, amb_sub(middle, room)), amb_add(middle, room));
    for (int i = 0; i <= STEPS_ABOARD; i++) {
        vec3 above = amb_lerp3(local, middle, (float)i / STEPS_ABOARD);
        above.y = shape->bounds.max.y + clearance;
        if (stands_on(merge, actor, deck, amb_from_frame(solid->pose, above),
                      2 * (room.y + clearance), place))
            return true;
    }
    return false;
}
