#include "scene.h"

#include "report.h"
#include "vector.h"

#include <stdlib.h>

static amble_status get_view(scene *s, const amble_view_config *config) {
    return amble_view_get(s->world, config, &s->view, sizeof s->view, s->things, sizeof *s->things,
                          s->capacity);
}

static amble_status get_whole_view(scene *s, const amble_view_config *config) {
    amble_status status = get_view(s, config);
    if (status != AMBLE_OK || s->view.thing_count <= s->capacity) return status;
    amble_view_thing *grown = realloc(s->things, s->view.thing_count * sizeof *grown);
    if (!grown) return AMBLE_ERR_MEMORY;
    s->things = grown;
    s->capacity = s->view.thing_count;
    return get_view(s, config);
}

static void advance_clock(scene *s, float fraction) {
    const amble_world *world = s->world;
    amble_tuning tuning;
    amble_world_get_tuning(world, &tuning, sizeof tuning);
    double tick = (double)amble_world_tick(world) + fraction;
    if (!amble_world_frozen(world)) s->seconds += (tick - s->tick) / tuning.tick_rate;
    s->tick = tick;
}

bool scene_update(scene *s, const view_request *request) {
    s->world = request->world;
    s->level = request->level;
    float fraction = request->fraction;
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = request->seat;
    config.fraction = fraction;
    config.aspect = (float)request->where.width / (float)request->where.height;
    config.near_plane = 0.3f;
    amble_status status = get_whole_view(s, &config);
    if (status != AMBLE_OK) {
        report("cannot get the view: %s", amble_status_text(status));
        return false;
    }
    amble_seat_info seat = {0};
    amble_seat_get(s->world, request->seat, &seat, sizeof seat);
    s->hero = seat.focus ? seat.focus : seat.actor;
    advance_clock(s, fraction);
    return true;
}

/* `zoom` is the projection's scale along the axis of `across`. */
static bool within_sides(float across, float ahead, float zoom, float radius) {
    return fabsf(across) * zoom - ahead < radius * sqrtf(zoom * zoom + 1);
}

bool scene_shows(const scene *s, amble_vec3 center, float radius) {
    const amble_view *view = &s->view;
    amble_vec3 offset = vector_between(view->eye, center);
    float ahead = vector_dot(offset, view->forward);
    return within_sides(vector_dot(offset, view->right), ahead, view->projection[0], radius) &&
           within_sides(vector_dot(offset, view->up), ahead, view->projection[5], radius);
}

void scene_close(scene *s) {
    free(s->things);
}
