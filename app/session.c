#include "session.h"

#include "report.h"
#include "thread_pool.h"

enum { TICKS_WITHOUT_SCRIPT = 600 };

extern const unsigned char builtin_level[];
extern const size_t builtin_level_size;

static bool succeeded(amble_status status) {
    if (status != AMBLE_OK) report("cannot make the world: %s", amble_status_text(status));
    return status == AMBLE_OK;
}

static bool load_level(session *game, const char *path) {
    static const amble_binding camera_keys[] = {
        {.key = AMBLE_KEY_Q, .action = AMBLE_ACTION_CAMERA_LEFT},
        {.key = AMBLE_KEY_E, .action = AMBLE_ACTION_CAMERA_RIGHT},
        {.key = AMBLE_KEY_PAD_LEFT_SHOULDER, .action = AMBLE_ACTION_CAMERA_LEFT},
        {.key = AMBLE_KEY_PAD_RIGHT_SHOULDER, .action = AMBLE_ACTION_CAMERA_RIGHT}};
    amble_level_config config;
    amble_level_defaults(&config, sizeof config);
    if (!succeeded(amble_defs_create(NULL, &game->defs)) ||
        !succeeded(amble_keymap_define(game->defs, AMBLE_KEYMAP_SEAT, camera_keys,
                                       sizeof camera_keys / sizeof camera_keys[0],
                                       &config.seat_keymap))) {
        return false;
    }
    config.defs = game->defs;
    amble_error error;
    amble_status status = path
                              ? amble_level_load(path, &config, &game->level, &error)
                              : amble_level_parse((const char *)builtin_level, builtin_level_size,
                                                  "playground.json", &config, &game->level, &error);
    if (status != AMBLE_OK) report_error(&error);
    return status == AMBLE_OK;
}

static bool make_world(session *game, uint32_t threads) {
    amble_world_config config;
    amble_world_defaults(&config, sizeof config);
    if (threads > 1) {
        config.parallel_for = thread_pool_for;
        config.parallel_user = game->pool = thread_pool_create(threads);
        if (!game->pool) {
            report("cannot start %lu threads; ask for fewer", (unsigned long)threads);
            return false;
        }
    }
    return succeeded(amble_level_create_world(game->level, &config, &game->world)) &&
           succeeded(labels_open(&game->names, game->world) ? AMBLE_OK : AMBLE_ERR_MEMORY);
}

static bool load_script(session *game, const char *path) {
    amble_error error;
    if (!path || amble_script_load(path, game->world, &game->script, &error) == AMBLE_OK) {
        return true;
    }
    report_error(&error);
    return false;
}

static amble_id lowest_seat(const amble_world *world) {
    amble_id lowest = 0;
    uint32_t number = UINT32_MAX;
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_SEAT, id)) != 0;) {
        amble_seat_info seat;
        if (amble_seat_get(world, id, &seat, sizeof seat) || seat.number > number) continue;
        lowest = id;
        number = seat.number;
    }
    return lowest;
}

/* A second past the script's last event lets a last jump land. */
static uint32_t default_ticks(const session *game) {
    if (!game->script) return TICKS_WITHOUT_SCRIPT;
    amble_tuning tuning;
    amble_world_get_tuning(game->world, &tuning, sizeof tuning);
    uint64_t ticks = amble_script_last_tick(game->script) + (uint64_t)(tuning.tick_rate + 0.5f);
    return ticks < UINT32_MAX ? (uint32_t)ticks : UINT32_MAX;
}

bool session_open(session *out, const options *given) {
    *out = (session){0};
    if (!load_level(out, given->level) || !make_world(out, given->threads) ||
        !load_script(out, given->input)) {
        session_close(out);
        return false;
    }
    for (uint32_t i = 0; amble_level_warning(out->level, i); i++) {
        report_warning(amble_level_warning(out->level, i));
    }
    out->seat = lowest_seat(out->world);
    out->ticks = given->ticks_given ? given->ticks : default_ticks(out);
    return true;
}

bool session_step(session *game) {
    amble_error error;
    if (game->script && amble_script_apply(game->script, game->world, &error) != AMBLE_OK) {
        report_error(&error);
        return false;
    }
    amble_world_step(game->world);
    return true;
}

void session_count_events(session *game) {
    uint32_t count;
    const amble_event *events = amble_world_events(game->world, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].kind < SESSION_EVENT_KINDS) game->event_counts[events[i].kind]++;
    }
}

bool session_tick(session *game) {
    if (!session_step(game)) return false;
    session_count_events(game);
    return true;
}

void session_close(session *game) {
    labels_close(&game->names);
    amble_script_destroy(game->script);
    amble_world_destroy(game->world);
    thread_pool_destroy(game->pool);
    amble_level_destroy(game->level);
    amble_defs_destroy(game->defs);
    *game = (session){0};
}
