#include "ferry.h"

#include "process.h"

#include <amble/data.h>

enum { HELM = AMBLE_ACTION_HOST + FERRY_HORNS };

/* A leg takes four seconds, so it rises at 5 units a second and turns at 45 degrees. */
static const amble_vec3 ends[] = {{0, 0, 0}, {16, 20, 4}};
static const float angles[] = {0, 180}, leg_frames = 240;

static amble_def define_hull(amble_defs *defs) {
    static const amble_vec3 corners[] = {{-8, 0, -8},  {-8, 0, 8},  {8, 0, 8},  {8, 0, -8},
                                         {-8, 30, -8}, {-8, 30, 8}, {8, 30, 8}, {8, 30, -8}};
    static const uint32_t floor_and_walls[] = {0, 1, 2, 0, 2, 3, 0, 4, 1, 1, 4, 5, 1, 5, 2,
                                               2, 5, 6, 2, 6, 3, 3, 6, 7, 3, 7, 0, 0, 7, 4};
    amble_def hull;
    must(amble_mesh_define(defs, corners, 8, floor_and_walls, 10, &hull));
    return hull;
}

static void add_ferry(amble_world *world) {
    amble_defs *defs = amble_world_defs(world);
    amble_switch_config lever;
    amble_switch_defaults(&lever, sizeof lever);
    amble_platform_config deck;
    amble_platform_defaults(&deck, sizeof deck);
    deck.shape = define_hull(defs);
    deck.mode = AMBLE_PLATFORM_LOOP;
    deck.speed = 1000 / leg_frames;
    must(amble_path_define(defs, ends, angles, 2, &deck.path));
    amble_id lever_id, deck_id;
    must(amble_switch_add(world, &lever, &lever_id));
    must(amble_platform_add(world, &deck, &deck_id));
    must(amble_connect(world, deck_id, lever_id, true));
}

static void add_seats(amble_world *world) {
    amble_binding keys[FERRY_HORNS + 1] = {{FERRY_HELM_KEY, HELM, 0}};
    for (uint32_t i = 0; i < FERRY_HORNS; i++) {
        keys[i + 1] = (amble_binding){AMBLE_KEY_1 + i, AMBLE_ACTION_HOST + i, 0};
    }
    amble_actor_config actor;
    amble_actor_defaults(world, &actor, sizeof actor);
    must(amble_keymap_define(amble_world_defs(world), AMBLE_KEYMAP_MOVEMENT, keys, FERRY_HORNS + 1,
                             &actor.keymap));
    amble_seat_config seat;
    amble_seat_defaults(&seat, sizeof seat);
    for (seat.number = 0; seat.number < FERRY_SEATS; seat.number++) {
        actor.position = ferry_start(seat.number);
        actor.immovable = seat.number == 0;
        must(amble_actor_add(world, &actor, &seat.actor));
        must(amble_seat_add(world, &seat, NULL));
    }
}

static void steer(void *unused, amble_game *game) {
    (void)unused;
    amble_world *world = amble_game_world(game);
    amble_id lever = amble_next(world, AMBLE_KIND_SWITCH, 0);
    bool was_outward = amble_signal(world, lever), outward = was_outward;
    uint32_t count, reversals = ferry_reversals(game);
    const amble_event *events = amble_world_events(world, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].kind != AMBLE_EVENT_ACTION_DOWN || events[i].code != HELM) continue;
        outward = !outward;
        reversals++;
    }
    /* A fuzzer's server may have removed anything, so these calls may fail. */
    amble_vec3 place = {0};
    amble_position_of(world, amble_next(world, AMBLE_KIND_PLATFORM, 0), &place);
    if (place.y < ends[0].y + 1) outward = true;
    if (place.y > ends[1].y - 1) outward = false;
    if (outward != was_outward) amble_switch_set(world, lever, outward);
    amble_data_write(world, 0, &reversals, sizeof reversals);
}

amble_game *ferry_create(void) {
    amble_world *world;
    amble_game *game;
    must(amble_world_create(NULL, &world));
    add_ferry(world);
    add_seats(world);
    must(amble_game_create(world, "ferry", &game));
    must(amble_game_set_hook(game, steer, NULL));
    return game;
}

uint32_t ferry_action_index(uint32_t action) {
    return action < AMBLE_ACTION_HOST ? action : FERRY_ACTIONS - 1 - (HELM - action);
}

uint32_t ferry_reversals(const amble_game *game) {
    uint32_t count;
    must(amble_data_read(amble_game_world(game), 0, &count, sizeof count));
    return count;
}

amble_vec3 ferry_start(uint32_t seat) {
    return (amble_vec3){2 * (float)seat - 5, 0, 4};
}
