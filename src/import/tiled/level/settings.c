/* The camera and the jump that suit a map, and then what its own properties say. */
#include "import/tiled/level/objects.h"
#include "io/angles.h"

#include <amble/amble.h>

#include <math.h>

#define CAMERA_DISTANCE 20.0
#define JUMP_LEVELS 1.25

/* In units of height: a dozen rows of the usual tiles, and more where that would be very few
 * pixels. */
static double view_height_of(const amio_map_scale *scale) {
    enum { FEWEST_PIXELS = 180 };
    double units = scale->isometric ? 14 : 18;
    return fmin(fmax(units, FEWEST_PIXELS / scale->pixels_per_unit), 2 * units);
}

static void set_camera(amio_site *site, double hero_height) {
    amio_draft *draft = site->draft;
    double across = site->map->tile_width, down = site->map->tile_height;
    json_t *camera = amio_draft_object(draft, draft->root, "camera");
    amio_draft_set(draft, camera, "orthographic", json_true());
    amio_draft_set(draft, camera, "oblique", json_true());
    amio_draft_set(draft, camera, "avoid_walls", json_false());
    amio_draft_set_number(draft, camera, "yaw", site->map->isometric ? 45 : 0);
    amio_draft_set_number(draft, camera, "pitch", fmin(amio_arctangent(down, across), 85));
    amio_draft_set_number(draft, camera, "distance", CAMERA_DISTANCE);
    amio_draft_set_number(draft, camera, "height",
                          hero_height / 2 + CAMERA_DISTANCE * down / across);
    amio_draft_set_number(draft, camera, "view_height", view_height_of(&site->terrain.scale));
    json_t *tuning = amio_draft_object(draft, draft->root, "tuning");
    amio_draft_set_number(draft, tuning, "camera_turn_speed", 0);
    amio_draft_set_number(draft, tuning, "camera_lead", 0);
}

/* This goes to the world and not to the draft, so that any file that sets the jump wins. */
static void suit_jump(amio_site *site, amble_tuning tuning) {
    amble_tuning plain;
    amble_tuning_defaults(&plain, sizeof plain);
    float speed = (float)sqrt(2.0 * plain.gravity * JUMP_LEVELS * site->terrain.scale.level);
    if (tuning.jump_speed != plain.jump_speed || tuning.gravity != plain.gravity ||
        speed < plain.jump_speed) {
        return;
    }
    tuning.jump_speed = speed;
    amble_world *world = site->builder->world;
    if (amble_world_set_tuning(world, &tuning) != AMBLE_OK)
        amio_fail_as(&site->builder->error, amble_world_error(world), site->builder->path, 0);
}

void amio_set_map_settings(amio_site *site) {
    amble_tuning tuning;
    amble_world_get_tuning(site->builder->world, &tuning, sizeof tuning);
    suit_jump(site, tuning);
    set_camera(site, tuning.height);
    amio_offer_map_properties(site);
}
