#include "screen.h"

#include "process.h"
#include "vectors.h"

#include <math.h>

enum { MOST_THINGS = 64 };

static amble_id actor_of(const amble_world *world, uint32_t number) {
    amble_seat_info seat;
    must(amble_seat_get(world, amble_seat_find(world, number), &seat, sizeof seat));
    return seat.actor;
}

static uint32_t things_in(const amble_view *view) {
    return view->thing_count < MOST_THINGS ? view->thing_count : MOST_THINGS;
}

static const amble_view_thing *find_thing(const amble_view_thing *things, uint32_t count,
                                          amble_id id) {
    for (uint32_t i = 0; i < count; i++) {
        if (things[i].id == id) return &things[i];
    }
    process_fail("the view", "a thing is missing");
}

static amble_vec3 seen_from_deck(const amble_view_thing *things, uint32_t count, amble_id deck_id,
                                 amble_id actor) {
    const amble_view_thing *deck = find_thing(things, count, deck_id);
    return vec_turned(vec_minus(find_thing(things, count, actor)->position, deck->position),
                      -deck->yaw);
}

/* A frame lies between two ticks, and one who has only just landed is still on the way down. */
static bool was_on_deck(amble_world *world, amble_id deck, amble_id actor) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.fraction = 0;
    amble_view view;
    amble_view_thing things[MOST_THINGS];
    must(amble_view_get(world, &config, &view, sizeof view, things, sizeof *things, MOST_THINGS));
    return fabs(seen_from_deck(things, things_in(&view), deck, actor).y) < 0.005;
}

static void keep_worst(_Atomic double *worst, double value) {
    if (!(value <= *worst)) *worst = isnan(value) ? INFINITY : value;
}

void screen_draw(screen *self, amble_client *client, const amble_game *game) {
    amble_world *world = amble_game_world(game);
    amble_client_info info;
    must(amble_client_get(client, &info, sizeof info));
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.fraction = info.fraction;
    config.seat = amble_seat_find(world, info.seat);
    amble_view view;
    amble_view_thing raw[MOST_THINGS], drawn[MOST_THINGS];
    must(amble_view_get(world, &config, &view, sizeof view, raw, sizeof *raw, MOST_THINGS));
    uint32_t count = things_in(&view);
    for (uint32_t i = 0; i < count; i++) drawn[i] = raw[i];
    must(amble_client_smooth(client, &view, sizeof view, drawn, sizeof *drawn, count));

    amble_id deck = amble_next(world, AMBLE_KIND_PLATFORM, 0);
    keep_worst(&self->most_smoothed, vec_length(vec_minus(find_thing(drawn, count, deck)->position,
                                                          find_thing(raw, count, deck)->position)));
    for (uint32_t number = 0; number < FERRY_SEATS; number++) {
        amble_actor_info actor;
        amble_id id = actor_of(world, number);
        must(amble_actor_get(world, id, &actor, sizeof actor));
        amble_vec3 place = seen_from_deck(drawn, count, deck, id);
        if (number == 0)
            keep_worst(&self->worst_slip, vec_length(vec_minus(place, ferry_start(0))));
        if (!actor.riding || !was_on_deck(world, deck, id)) continue;
        keep_worst(&self->worst_gap, fabs(place.y));
        self->riders_drawn++;
    }
}
