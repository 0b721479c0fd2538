/* What the host can read of each kind of thing. */
#include "base/sized.h"
#include "world/ids.h"

static amble_status not_found(const amble_world *world) {
    return world ? AMBLE_ERR_HANDLE : AMBLE_ERR_VALUE;
}

amble_status amble_actor_get(const amble_world *world, amble_id actor, amble_actor_info *out,
                             uint32_t size) {
    const amb_actor *found = amb_record_of(world, actor, AMBLE_KIND_ACTOR);
    if (!found) return not_found(world);
    const amb_control *control = &found->control;
    const amb_clips *clips = amb_def_content(world->defs, found->animations, AMB_DEF_CLIPS);
    amble_actor_info info = {
        .seat = amb_id_of(world, AMBLE_KIND_SEAT, found->seat),
        .riding = amb_id_of_solid(world, found->deck),
        .position = found->position,
        .velocity = found->velocity,
        .heading = control->heading,
        .ground_normal = found->footing.normal,
        .radius = found->build.radius,
        .height = found->build.height,
        .flags = control->flags,
        .grounded = amb_is_grounded(found),
        .driven = control->driven,
        .hit_wall = control->hit_wall,
        .facing_right = control->facing_right,
        .true_facing_right = control->true_facing_right,
        .back_view = control->back_view,
        .respawning = found->respawning,
        .idle_time = control->idle_time,
        .move_time = control->move_time,
        .state = found->sprite.state,
        .animation = found->sprite.animation,
        .direction = found->sprite.direction,
        .frame = amb_sprite_frame(&found->sprite, clips, found->sprite.direction),
    };
    return amb_give(out, size, &info, sizeof info);
}

amble_status amble_actor_get_body(const amble_world *world, amble_id actor, amble_body_config *out,
                                  uint32_t size) {
    const amb_actor *found = amb_record_of(world, actor, AMBLE_KIND_ACTOR);
    if (!found) return not_found(world);
    amble_body_config config = amb_body_config_of(found);
    return amb_give_config(out, size, &config, sizeof config);
}

amble_status amble_seat_get(const amble_world *world, amble_id seat, amble_seat_info *out,
                            uint32_t size) {
    const amb_seat *found = amb_record_of(world, seat, AMBLE_KIND_SEAT);
    if (!found) return not_found(world);
    amble_seat_info info = {
        .actor = amb_id_of(world, AMBLE_KIND_ACTOR, found->actor),
        .focus = amb_id_of(world, AMBLE_KIND_ACTOR, found->focus),
        .number = found->number,
        .held_count = found->keys.held_count,
        .stick_x = found->keys.stick_x,
        .stick_y = found->keys.stick_y,
        .camera_yaw = found->camera.pose.yaw,
        .camera_speed = found->camera.speed,
        .camera_pivot = found->camera.pose.pivot,
        .camera_lead = found->camera.pose.lead,
        .camera_speed_locked = found->camera.speed_locked,
        .keymap = found->keymap,
    };
    return amb_give(out, size, &info, sizeof info);
}

uint32_t amble_seat_held(const amble_world *world, amble_id seat, amble_held_key *out,
                         uint32_t capacity) {
    const amb_seat *found = amb_record_of(world, seat, AMBLE_KIND_SEAT);
    if (!found) return 0;
    const amb_held_key *held = world->pools[AMB_HELD_KEYS].records;
    uint32_t index = found->keys.first_held;
    for (uint32_t i = 0; out && i < capacity && index != AMB_NONE; i++) {
        out[i] = (amble_held_key){held[index].key, held[index].tick};
        index = held[index].next;
    }
    return found->keys.held_count;
}

amble_status amble_camera_get(const amble_world *world, amble_id seat, amble_camera_config *out,
                              uint32_t size) {
    const amb_camera *camera = amb_camera_of(world, seat);
    if (!camera) return not_found(world);
    amble_camera_config config = amb_camera_config_of(camera);
    return amb_give_config(out, size, &config, sizeof config);
}

amble_status amble_solid_get(const amble_world *world, amble_id solid, amble_solid_config *out,
                             uint32_t size) {
    const amb_solid *found = amb_solid_of(world, solid);
    if (!found) return not_found(world);
    amble_solid_config config = {
        .shape = found->shape,
        .position = found->pose.position,
        .yaw = found->pose.yaw,
        .friction = found->friction,
        .layers = found->layers,
        .enabled = found->enabled,
        .name = found->thing.name,
        .tag = found->thing.tag,
    };
    return amb_give_config(out, size, &config, sizeof config);
}

amble_bool amble_signal(const amble_world *world, amble_id id) {
    const amb_switch *lever = amb_record_of(world, id, AMBLE_KIND_SWITCH);
    const amb_platform *platform = amb_record_of(world, id, AMBLE_KIND_PLATFORM);
    return (lever && lever->on) || (platform && platform->journey.on);
}

amble_status amble_platform_get(const amble_world *world, amble_id platform,
                                amble_platform_info *out, uint32_t size) {
    const amb_platform *found = amb_record_of(world, platform, AMBLE_KIND_PLATFORM);
    if (!found) return not_found(world);
    const amb_solid *deck = &amb_solids(world)[found->deck];
    const amb_path *path = amb_def_content(world->defs, found->path, AMB_DEF_PATH);
    const amb_globals *globals = amb_globals_of(world);
    amble_platform_info info = {
        .position = deck->pose.position,
        .yaw = deck->pose.yaw,
        .velocity = amb_scale(amb_sub(deck->pose.position, deck->previous.position),
                              globals->frozen ? 0 : globals->tuning.tick_rate),
        .on = found->journey.on,
        .active = found->active,
        .travelling = found->journey.travelling,
        .node = found->journey.node,
        .progress = found->journey.progress,
        .wait = found->journey.wait,
        .mode = found->journey.mode,
        .node_count = path->count,
    };
    for (uint32_t wire = found->first_wire; wire != AMB_NONE; wire = amb_wires(world)[wire].next)
        info.source_count++;
    return amb_give(out, size, &info, sizeof info);
}

amble_status amble_world_get_tuning(const amble_world *world, amble_tuning *out, uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    return amb_give_config(out, size, &amb_globals_of(world)->tuning, sizeof(amble_tuning));
}
