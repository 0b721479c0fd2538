#include "view/things.h"

amble_view_thing amb_solid_thing(const amb_solid *solid, const amb_moment *moment) {
    amb_pose pose = amb_solid_pose(solid, moment->fraction);
    return (amble_view_thing){
        .tag = solid->thing.tag, .position = pose.position, .yaw = pose.yaw, .shape = solid->shape};
}

static void find_ground(amble_view_thing *thing, const amb_actor *actor, const amb_moment *moment) {
    const amb_build *build = &actor->build;
    amb_viewpoint viewpoint =
        amb_viewpoint_of(actor, moment->scene, thing->position, moment->fraction);
    /* From inside the capsule, because the straight way between two ticks can dip into a crest. */
    amb_surface surface =
        amb_scene_surface(&viewpoint, amb_up(build->radius), -moment->shadow_reach);
    if (surface.solid == AMB_NONE) return;
    thing->has_ground = true;
    thing->ground = amb_add(thing->position, amb_up(surface.height));
    thing->ground_normal = surface.normal;

    /* Lowered by the gap under a capsule on that slope, also in the air, so that no jump pops. */
    float gap = build->radius * (1 / amb_max(surface.normal.y, build->slope.cos) - 1);
    thing->foot.y += amb_clamp(surface.height, -gap, 0);
}

amble_view_thing amb_actor_thing(const amb_actor *actor, const amb_clips *clips,
                                 const amb_moment *moment) {
    vec3 position = amb_lerp3(actor->previous_position, actor->position, moment->fraction);
    /* The state's direction is for the actor's own camera, which need not be this one. */
    uint32_t direction = amb_direction_of(actor->control.heading, moment->camera,
                                          actor->sprite.direction, moment->direction_grip);
    amble_view_thing thing = {
        .tag = actor->thing.tag,
        .position = position,
        .foot = position,
        .radius = actor->build.radius,
        .height = actor->build.height,
        .animations = actor->animations,
        .animation = actor->sprite.animation,
        .direction = direction,
        .frame = amb_sprite_frame(&actor->sprite, clips, direction),
    };
    find_ground(&thing, actor, moment);
    return thing;
}
