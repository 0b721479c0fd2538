/* Gathers a view, and answers the host's questions about the ground. */
#include "base/sized.h"
#include "view/things.h"
#include "world/ids.h"

#include <amble/query.h>

typedef struct thing_list {
    char *things;
    uint32_t thing_size, capacity, count;
} thing_list;

static bool has_room(const thing_list *list) {
    return list->count < list->capacity;
}

static void put_thing(const thing_list *list, amble_view_thing thing, amble_id id) {
    thing.id = id;
    thing.kind = amble_id_kind(id);
    amb_give(list->things + (size_t)list->count * list->thing_size, list->thing_size, &thing,
             sizeof thing);
}

static void list_solids(const amble_world *world, const amb_moment *moment, thing_list *list) {
    for (uint32_t slot = 0; slot < amb_used(world, AMB_SOLIDS); slot++) {
        const amb_solid *solid = &amb_solids(world)[slot];
        if (!amb_is_live(&solid->thing.slot) || !solid->enabled) continue;
        if (has_room(list)) {
            amble_id id = amb_id_of_solid(world, slot);
            amble_view_thing thing = amb_solid_thing(solid, moment);
            thing.on = amble_signal(world, id);
            put_thing(list, thing, id);
        }
        list->count++;
    }
}

static void list_actors(const amble_world *world, const amb_moment *moment, thing_list *list) {
    for (uint32_t slot = 0; slot < amb_used(world, AMB_ACTORS); slot++) {
        const amb_actor *actor = &amb_actors(world)[slot];
        if (!amb_is_live(&actor->thing.slot) || actor->respawning) continue;
        if (has_room(list)) {
            const amb_clips *clips = amb_def_content(world->defs, actor->animations, AMB_DEF_CLIPS);
            put_thing(list, amb_actor_thing(actor, clips, moment),
                      amb_id_of(world, AMBLE_KIND_ACTOR, slot));
        }
        list->count++;
    }
}

void amble_view_defaults(amble_view_config *out, uint32_t size) {
    amble_view_config defaults = {.fraction = 1,
                                  .aspect = 16.0f / 9,
                                  .near_plane = 0.1f,
                                  .far_plane = 1000,
                                  .shadow_reach = 100};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

static bool check_view(amble_world *world, const amble_view_config *config) {
    amble_error *error = &world->error;
    const float far = AMBLE_COORDINATE_LIMIT, least = 0.0001f;
    return amb_check_id(world, "seat", config->seat, AMB_KIND(SEAT) | AMB_KIND(NONE)) &&
           amb_check_range(error, "fraction", config->fraction, 0, 1) &&
           amb_check_range(error, "aspect", config->aspect, least, 1 / least) &&
           amb_check_range(error, "near_plane", config->near_plane, least, far) &&
           amb_check_range(error, "far_plane", config->far_plane, config->near_plane * 1.001f,
                           far) &&
           amb_check_range(error, "shadow_reach", config->shadow_reach, 0, far);
}

amble_status amble_view_get(amble_world *world, const amble_view_config *config, amble_view *view,
                            uint32_t view_size, amble_view_thing *things, uint32_t thing_size,
                            uint32_t capacity) {
    if (!world) return AMBLE_ERR_VALUE;
    amble_error *error = &world->error;
    amble_view_config chosen;
    amble_view_defaults(&chosen, sizeof chosen);
    if (!amb_take_config(error, &chosen, sizeof chosen, config) || !check_view(world, &chosen) ||
        !amb_check_output(error, "view", view, view_size) ||
        (capacity && !amb_check_output(error, "things", things, thing_size)))
        return error->status;

    const amb_globals *globals = amb_globals_of(world);
    if (globals->frozen) chosen.fraction = 1;
    amble_view result = amb_camera_view(amb_camera_of(world, chosen.seat), &chosen);
    amb_moment moment = {amb_current_scene(world), chosen.fraction, chosen.shadow_reach,
                         amb_turn_of(result.yaw),
                         amb_direction_grip(globals->tuning.direction_hysteresis)};
    thing_list list = {(char *)things, thing_size, capacity, 0};
    list_solids(world, &moment, &list);
    list_actors(world, &moment, &list);
    result.thing_count = list.count;
    const amb_seat *seat = amb_record_of(world, chosen.seat, AMBLE_KIND_SEAT);
    result.paused = seat && amb_has_paused(world, seat);
    return amb_give(view, view_size, &result, sizeof result);
}

amble_status amble_ground_below(amble_world *world, amble_vec3 point, float reach, uint32_t mask,
                                amble_ground *out, uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    amble_error *error = &world->error;
    if (!amb_check_vector(error, "point", point) ||
        !amb_check_range(error, "reach", reach, 0, 2 * AMBLE_COORDINATE_LIMIT) ||
        !amb_check_output(error, "out", out, size))
        return error->status;

    amb_viewpoint viewpoint = {amb_current_scene(world), point, 1, mask, AMB_ALL_TREES};
    amb_surface surface = amb_scene_surface(&viewpoint, amb_up(AMB_TOUCH), -reach);
    amble_ground ground = {0};
    if (surface.solid != AMB_NONE) {
        ground = (amble_ground){amb_id_of_solid(world, surface.solid),
                                amb_add(point, amb_up(surface.height)), surface.normal};
    }
    return amb_give(out, size, &ground, sizeof ground);
}
