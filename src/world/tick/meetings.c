/* Who is in which trigger, and who touches whom. Each list is made anew and held against the last
 * tick's, so every enter has its exit, whatever was moved or removed in between. */
#include "actor/errand.h"
#include "world/teleport.h"
#include "world/tick/tick.h"

#include <string.h>

/* Actors that were pushed apart still touch until they are this far from each other. */
static const float parting_gap = 0.05f;

typedef struct meeting_list {
    amble_world *world;
    amb_table_id table;
    amb_meeting *meetings;
    uint32_t count, limit;
} meeting_list;

static meeting_list begin_meetings(amble_world *world, amb_table_id table) {
    return (meeting_list){world, table, world->caches.meetings, 0,
                          amb_meeting_limit(table, amb_live(world, AMB_ACTORS))};
}

static uint64_t order_of(const amb_meeting *meeting) {
    return (uint64_t)amb_slot_of(amb_referred(meeting->actor)) << 32 | meeting->other_slot;
}

/* Actors come in the order of their slots. */
static void add_meeting(meeting_list *list, uint32_t actor, amble_id other, uint32_t other_slot) {
    const amb_outcome *outcome = &list->world->caches.outcomes[actor];
    amb_meeting meeting = {{1, AMB_LIVE},
                           amb_refer_to(amb_id_from(AMBLE_KIND_ACTOR, outcome->generation, actor)),
                           amb_refer_to(other),
                           other_slot,
                           outcome->tag};
    uint32_t at = list->count;
    while (at && order_of(&list->meetings[at - 1]) > order_of(&meeting)) at--;
    if (list->count == list->limit ||
        (at && order_of(&list->meetings[at - 1]) == order_of(&meeting)))
        return;
    for (uint32_t i = list->count++; i > at; i--) list->meetings[i] = list->meetings[i - 1];
    list->meetings[at] = meeting;
}

static bool was_placed(const amble_world *world, amble_id id) {
    return amble_id_kind(id) == AMBLE_KIND_ACTOR &&
           world->caches.outcomes[amb_slot_of(id)].cues & AMB_CUE_PLACED;
}

/* Whether a meeting began by being put there, and not by the first step after that. */
static bool is_arrival(const amble_world *world, const amb_meeting *meeting) {
    amble_id id = amb_referred(meeting->actor), other = amb_referred(meeting->other);
    if (amble_id_kind(other) == AMBLE_KIND_ACTOR)
        return was_placed(world, id) || was_placed(world, other);
    if (!was_placed(world, id)) return false;
    const amb_actor *actor = &amb_actors(world)[amb_slot_of(id)];
    vec3 before = amb_along(actor->position, amb_level(actor->velocity),
                            -1 / amb_globals_of(world)->tuning.tick_rate);
    return amb_capsule_is_in(&amb_triggers(world)[meeting->other_slot].volume, before,
                             actor->build.radius + AMB_TOUCH, actor->build.height + 2 * AMB_TOUCH);
}

static void report_meeting(amble_world *world, uint32_t kind, const amb_meeting *meeting) {
    amble_event event = {.kind = kind,
                         .subject = amb_referred(meeting->actor),
                         .other = amb_referred(meeting->other),
                         .tag = meeting->tag};
    if (kind == AMBLE_EVENT_ENTER && is_arrival(world, meeting)) return;
    const amb_actor *actor = amb_record_of(world, event.subject, AMBLE_KIND_ACTOR);
    if (actor) event.position = actor->position;
    amb_emit(world, event);
}

static void finish_meetings(const meeting_list *list) {
    amble_world *world = list->world;
    const amb_pool *pool = &world->pools[list->table];
    const amb_meeting *old = pool->records, *old_end = old + pool->table->used;
    const amb_meeting *now = list->meetings, *now_end = now + list->count;
    while (old < old_end || now < now_end) {
        if (old < old_end && now < now_end && memcmp(old, now, sizeof *old) == 0) {
            old++;
            now++;
        } else if (now == now_end || (old < old_end && order_of(old) <= order_of(now))) {
            report_meeting(world, AMBLE_EVENT_EXIT, old++);
        } else {
            report_meeting(world, AMBLE_EVENT_ENTER, now++);
        }
    }
    memcpy(pool->records, list->meetings, list->count * sizeof(amb_meeting));
    pool->table->used = pool->table->live = list->count;
}

static void note_visits(amble_world *world) {
    meeting_list list = begin_meetings(world, AMB_VISITS);
    bool *occupied = world->caches.occupied;
    memset(occupied, 0, amb_used(world, AMB_TRIGGERS) * sizeof *occupied);
    const amb_actor *actor;
    AMB_EACH(actor, slot, world, AMB_ACTORS) {
        if (!amb_is_present(actor)) continue;
        amb_sensing sensing;
        amb_sensing_begin(&sensing, &world->caches.sensors, amb_visitor_of(actor));
        for (uint32_t found; (found = amb_sensing_next(&sensing)) != AMB_NONE;) {
            occupied[found] = true;
            add_meeting(&list, slot, amb_id_of_trigger(world, found), found);
        }
    }
    finish_meetings(&list);

    amb_trigger *trigger;
    AMB_EACH(trigger, slot, world, AMB_TRIGGERS) {
        if (trigger->on == occupied[slot]) continue;
        trigger->on = occupied[slot];
        amble_id id = amb_id_of(world, AMBLE_KIND_TRIGGER, slot);
        if (amble_exists(world, id)) amb_report(world, AMBLE_EVENT_SIGNAL, id, 0, trigger->on);
    }
}

static bool still_touch(const amble_world *world, const amb_actor *one, const amb_actor *other) {
    return one && other && amb_is_present(one) && amb_is_present(other) &&
           amb_globals_of(world)->tuning.actors_collide && amb_are_within(one, other, parting_gap);
}

/* These are from where the actors stood at the tick's start. */
static void add_touches(meeting_list *list, uint32_t slot) {
    const amble_world *world = list->world;
    const amb_actor *actors = amb_actors(world);
    const amb_outcome *outcomes = world->caches.outcomes;
    const amb_touches *touches = &world->caches.touches[slot];
    for (uint32_t i = 0; i < touches->count; i++) {
        uint32_t other = touches->slots[i];
        if (!((outcomes[slot].cues | outcomes[other].cues) & AMB_CUE_PLACED) ||
            still_touch(world, &actors[slot], &actors[other]))
            add_meeting(list, slot,
                        amb_id_from(AMBLE_KIND_ACTOR, outcomes[other].generation, other), other);
    }
}

/* Or townsfolk would shove each other, and the player, off ledges. */
static void stop_strolls(const meeting_list *list) {
    amb_actor *actors = amb_actors(list->world);
    for (uint32_t i = 0; i < list->count; i++) {
        uint32_t one = amb_slot_of(amb_referred(list->meetings[i].actor));
        uint32_t other = list->meetings[i].other_slot;
        amb_give_way(&actors[one], amb_role_of(list->world, one), actors[other].position);
        amb_give_way(&actors[other], amb_role_of(list->world, other), actors[one].position);
    }
}

static bool is_touch_renewed(const amble_world *world, uint32_t slot, uint32_t other) {
    const amb_touches *touches = &world->caches.touches[slot];
    uint32_t count = world->caches.outcomes[slot].cues & AMB_CUE_TOUCH ? touches->count : 0;
    while (count && touches->slots[count - 1] != other) count--;
    return count;
}

static void note_touches(amble_world *world) {
    meeting_list list = begin_meetings(world, AMB_TOUCHES);
    const amb_meeting *old = world->pools[AMB_TOUCHES].records;
    const amb_meeting *old_end = old + amb_used(world, AMB_TOUCHES);
    for (uint32_t slot = 0, used = amb_used(world, AMB_ACTORS); slot < used; slot++) {
        for (; old < old_end && amb_slot_of(amb_referred(old->actor)) == slot; old++) {
            amble_id other = amb_referred(old->other);
            /* Most were found again, which spares a look at their records. */
            if (is_touch_renewed(world, slot, old->other_slot)) continue;
            if (still_touch(world, amb_record_of(world, amb_referred(old->actor), AMBLE_KIND_ACTOR),
                            amb_record_of(world, other, AMBLE_KIND_ACTOR)))
                add_meeting(&list, slot, other, old->other_slot);
        }
        if (world->caches.outcomes[slot].cues & AMB_CUE_TOUCH) add_touches(&list, slot);
    }
    if (amb_live(world, AMB_ROLES)) stop_strolls(&list);
    finish_meetings(&list);
}

/* Goes by the events from `first` up to `end`. An actor takes one door at most. */
static void open_doors(amble_world *world, uint32_t first, uint32_t end) {
    amble_id last_through = 0;
    for (uint32_t i = first; i < end; i++) {
        const amble_event *event = amb_event_at(world, i);
        const amb_trigger *door = amb_record_of(world, event->other, AMBLE_KIND_TRIGGER);
        if (event->kind != AMBLE_EVENT_ENTER || !door || !(door->level || door->spawn) ||
            event->subject == last_through)
            continue;
        const amb_actor *actor = &amb_actors(world)[amb_slot_of(event->subject)];
        if (door->level ? actor->seat == AMB_NONE : !amb_is_player(actor)) continue;
        last_through = event->subject;
        amb_report(world, AMBLE_EVENT_DOOR, event->subject, event->other, 0);
        const amb_spawn *spawn =
            amb_record_of(world, amb_thing_named(world, door->spawn), AMBLE_KIND_SPAWN);
        if (spawn && !door->level)
            amb_teleport(world, amb_slot_of(event->subject), spawn->position, spawn->heading);
    }
}

void amb_note_meetings(amble_world *world, uint32_t cues) {
    uint32_t first = world->events.count;
    if (amb_live(world, AMB_TRIGGERS) || amb_live(world, AMB_VISITS)) note_visits(world);
    uint32_t end = world->events.count;
    if (cues & AMB_CUE_TOUCH || amb_live(world, AMB_TOUCHES)) note_touches(world);
    open_doors(world, first, end);
}
