#include "world/events.h"

#include "world/ids.h"

/* In the order in which they come out. Those of one phase stand together. */
static const struct actor_event {
    uint32_t phase, cue, kind;
} actor_events[] = {
    {0, AMB_CUE_CRUSHED, AMBLE_EVENT_CRUSHED},   {1, AMB_CUE_JUMP, AMBLE_EVENT_JUMP},
    {1, AMB_CUE_DASH_END, AMBLE_EVENT_DASH_END}, {1, AMB_CUE_FOOTSTEP, AMBLE_EVENT_FOOTSTEP},
    {1, AMB_CUE_SONAR, AMBLE_EVENT_SONAR},       {2, AMB_CUE_LAND, AMBLE_EVENT_LAND},
    {3, AMB_CUE_FELL, AMBLE_EVENT_FELL},         {3, AMB_CUE_RESPAWN, AMBLE_EVENT_RESPAWN},
};

enum { ACTOR_EVENT_COUNT = sizeof actor_events / sizeof actor_events[0] };

const char *amble_event_name(uint32_t kind) {
    static const char *const names[] = {
        [AMBLE_EVENT_ACTION_DOWN] = "action_down",
        [AMBLE_EVENT_ACTION_UP] = "action_up",
        [AMBLE_EVENT_PLATFORM_START] = "platform_start",
        [AMBLE_EVENT_PLATFORM_STOP] = "platform_stop",
        [AMBLE_EVENT_CRUSHED] = "crushed",
        [AMBLE_EVENT_JUMP] = "jump",
        [AMBLE_EVENT_DASH_END] = "dash_end",
        [AMBLE_EVENT_FOOTSTEP] = "footstep",
        [AMBLE_EVENT_SONAR] = "sonar",
        [AMBLE_EVENT_LAND] = "land",
        [AMBLE_EVENT_FELL] = "fell",
        [AMBLE_EVENT_RESPAWN] = "respawn",
    };
    return kind < sizeof names / sizeof names[0] ? names[kind] : NULL;
}

const amble_event *amble_world_events(const amble_world *world, uint32_t *count) {
    if (count) *count = world ? world->events.count : 0;
    return world ? world->events.buffers[world->events.shown].memory : NULL;
}

uint64_t amb_most_events(const uint32_t capacity[AMB_TABLE_COUNT]) {
    return (uint64_t)capacity[AMB_NOTICES] + capacity[AMB_PLATFORMS] +
           (uint64_t)capacity[AMB_ACTORS] * ACTOR_EVENT_COUNT;
}

static void emit(amble_world *world, amble_event event) {
    amble_event *events = world->events.buffers[world->events.shown].memory;
    events[world->events.count++] = event;
}

void amb_begin_events(amble_world *world) {
    world->events.shown = world->events.next;
    world->events.count = 0;
    const amb_notice *notices = world->pools[AMB_NOTICES].records;
    for (uint32_t i = 0; i < amb_used(world, AMB_NOTICES); i++) {
        emit(world, (amble_event){.kind = notices[i].kind,
                                  .code = notices[i].action,
                                  .subject = amb_referred(notices[i].handler),
                                  .other = amb_referred(notices[i].seat),
                                  .tag = notices[i].tag});
    }
    amb_pool_clear(&world->pools[AMB_NOTICES]);
}

void amb_report_platform(amble_world *world, uint32_t slot) {
    const amb_platform *platform = &amb_platforms(world)[slot];
    emit(world, (amble_event){.kind = platform->journey.travelling ? AMBLE_EVENT_PLATFORM_START
                                                                   : AMBLE_EVENT_PLATFORM_STOP,
                              .subject = amb_id_of(world, AMBLE_KIND_PLATFORM, slot),
                              .position = amb_solids(world)[platform->deck].pose.position,
                              .tag = platform->thing.tag});
}

static void report_actor(amble_world *world, uint32_t slot, uint32_t kind) {
    const amb_outcome *outcome = &world->caches.outcomes[slot];
    amble_event event = {.kind = kind,
                         .subject = amb_id_from(AMBLE_KIND_ACTOR, outcome->generation, slot),
                         .position = outcome->position,
                         .tag = outcome->tag};
    if (kind == AMBLE_EVENT_LAND) event.value = outcome->landing_speed;
    if (kind == AMBLE_EVENT_CRUSHED || kind == AMBLE_EVENT_FELL) event.position = outcome->lost_at;
    if (kind == AMBLE_EVENT_SONAR) {
        event.value = amb_globals_of(world)->tuning.sonar_volume;
        event.length = amb_globals_of(world)->tuning.sonar_length;
    }
    emit(world, event);
}

static void report_phase(amble_world *world, uint32_t cues) {
    const amb_outcome *outcomes = world->caches.outcomes;
    for (uint32_t slot = 0, used = amb_used(world, AMB_ACTORS); slot < used; slot++) {
        uint32_t found = outcomes[slot].cues & cues;
        for (size_t i = 0; found && i < ACTOR_EVENT_COUNT; i++) {
            if (found & actor_events[i].cue) report_actor(world, slot, actor_events[i].kind);
        }
    }
}

void amb_report_actors(amble_world *world) {
    uint32_t given = 0, cues = 0;
    for (uint32_t slot = 0, used = amb_used(world, AMB_ACTORS); slot < used; slot++)
        given |= world->caches.outcomes[slot].cues;
    for (size_t i = 0; i < ACTOR_EVENT_COUNT; i++) {
        cues |= actor_events[i].cue;
        if (i + 1 < ACTOR_EVENT_COUNT && actor_events[i + 1].phase == actor_events[i].phase)
            continue;
        if (cues & given) report_phase(world, cues);
        cues = 0;
    }
}
