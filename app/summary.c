/* How a session ended, for people. */
#include "json_text.h"
#include "report.h"
#include "session.h"

#include <inttypes.h>
#include <math.h>

enum { ACTORS_SHOWN = 8 };

static void print_actor(const session *game, amble_id id) {
    amble_actor_info actor;
    if (amble_actor_get(game->world, id, &actor, sizeof actor) != AMBLE_OK) return;
    fputs("actor   ", stdout);
    print_escaped(stdout, label_of(&game->names, id));
    put_number(" at [", round(actor.position.x * 1000.0) / 1000);
    put_number(", ", round(actor.position.y * 1000.0) / 1000);
    put_number(", ", round(actor.position.z * 1000.0) / 1000);
    fputs("], ", stdout);
    if (actor.riding) {
        fputs("riding ", stdout);
        print_escaped(stdout, label_of(&game->names, actor.riding));
    } else {
        fputs(actor.respawning ? "respawning"
              : actor.grounded ? "on the ground"
                               : "in the air",
              stdout);
    }
    putchar('\n');
}

static void print_event_counts(const session *game) {
    bool any = false;
    fputs("events  ", stdout);
    for (uint32_t kind = 0; kind < SESSION_EVENT_KINDS; kind++) {
        if (game->event_counts[kind] == 0) continue;
        printf("%s%s %" PRIu64, any ? ", " : "", amble_event_name(kind), game->event_counts[kind]);
        any = true;
    }
    puts(any ? "" : "none");
}

void session_print_summary(const session *game) {
    const amble_world *world = game->world;
    printf("ticks   %" PRIu32 "\n", amble_world_tick(world));
    printf("hash    %016" PRIx64 "\n", amble_world_hash(world));
    uint32_t count = amble_count(world, AMBLE_KIND_ACTOR);
    amble_id id = 0;
    for (uint32_t i = 0; i < count && i < ACTORS_SHOWN; i++) {
        id = amble_next(world, AMBLE_KIND_ACTOR, id);
        print_actor(game, id);
    }
    if (count > ACTORS_SHOWN) printf("        and %" PRIu32 " more\n", count - ACTORS_SHOWN);
    print_event_counts(game);
}
