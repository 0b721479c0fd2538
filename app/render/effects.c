#include "effects.h"

#include "noise.h"
#include "signals.h"
#include "vector.h"

#include <amble/amble.h>

#define VISIBLE_DISTANCE 45.0f /* beyond the pivot */

enum { ANY = 0, TRAIL_TICKS = 3 };

static const struct {
    uint32_t event, code;
    int burst;
    float rise, ahead; /* from the subject's position, at a scale of 1 */
} reactions[] = {
    {AMBLE_EVENT_FOOTSTEP, ANY, BURST_STEP, 0.1f, -0.3f},
    {AMBLE_EVENT_JUMP, ANY, BURST_STEP, 0, 0},
    {AMBLE_EVENT_LAND, ANY, BURST_DUST, 0.15f, 0},
    {AMBLE_EVENT_DASH_END, ANY, BURST_DUST, 0.15f, 0},
    {AMBLE_EVENT_SLASH, ANY, BURST_SLASH, 0.9f, 0.55f},
    {AMBLE_EVENT_SONAR, ANY, BURST_SONAR, 0.06f, 0},
    {AMBLE_EVENT_HURT, ANY, BURST_PUFF, 0.3f, 0},
    {AMBLE_EVENT_CRUSHED, ANY, BURST_PUFF, 0.3f, 0},
    {AMBLE_EVENT_CRUSHED, ANY, BURST_STARS, 0.8f, 0},
    {AMBLE_EVENT_RESPAWN, ANY, BURST_PUFF, 0.2f, 0},
    {AMBLE_EVENT_LEAD, ANY, BURST_STARS, 1, 0},
    {AMBLE_EVENT_SIGNAL, 1, BURST_SPARKLE, 0.5f, 0},
    {AMBLE_EVENT_MODE_START, AMBLE_MODE_FLYING, BURST_DUST, 0.1f, 0},
    {AMBLE_EVENT_MODE_START, AMBLE_MODE_DIGGING, BURST_DUST, 0.15f, 0},
    {AMBLE_EVENT_MODE_END, AMBLE_MODE_DIGGING, BURST_DUST, 0.15f, 0},
};

static void start(effects *e, burst b) {
    b.seed = (uint32_t)e->started;
    e->bursts[e->started++ % EFFECTS_KEPT] = b;
}

static void react(effects *e, const amble_event *event, double seconds) {
    if (event->kind == AMBLE_EVENT_SIGNAL && !signal_is_visible(e->world, event->subject)) return;
    for (size_t i = 0; i < sizeof reactions / sizeof reactions[0]; i++) {
        if (reactions[i].event != event->kind) continue;
        if (reactions[i].code != ANY && reactions[i].code != event->code) continue;
        amble_actor_info actor = {.radius = 0.5f};
        if (amble_id_kind(event->subject) == AMBLE_KIND_ACTOR) {
            amble_actor_get(e->world, event->subject, &actor, sizeof actor);
        }
        float scale = clamped(2 * actor.radius, 0.3f, 1.5f);
        amble_vec3 place =
            vector_add_scaled(event->position, actor.heading, reactions[i].ahead * scale);
        place.y += reactions[i].rise * scale;
        if (event->kind == AMBLE_EVENT_LAND) scale *= clamped(fabsf(event->value) / 12, 0.4f, 1.2f);
        start(e, (burst){reactions[i].burst, 0, seconds, place, actor.heading, scale});
    }
}

static void leave_trails(effects *e, double seconds) {
    for (amble_id id = 0; (id = amble_next(e->world, AMBLE_KIND_ACTOR, id));) {
        amble_actor_info actor;
        amble_actor_get(e->world, id, &actor, sizeof actor);
        if (!actor.grounded || actor.respawning || actor.aboard) continue;
        burst b = {.start = seconds,
                   .place = actor.position,
                   .scale = clamped(2 * actor.radius, 0.3f, 1.5f)};
        b.place.y += 0.15f;
        if (actor.flags & AMBLE_MODE_SUBMARINE) {
            b.kind = BURST_RIPPLE;
            uint32_t interval = TRAIL_TICKS * (actor.driven ? 5u : 20u);
            if (amble_world_tick(e->world) % interval == 0) start(e, b);
        } else if (actor.flags & AMBLE_MODE_DASHING) {
            b.kind = BURST_TRAIL;
            start(e, b);
        } else if (actor.flags & AMBLE_MODE_DIGGING && actor.driven) {
            b.kind = BURST_DIRT;
            start(e, b);
        }
    }
}

void effects_note_tick(effects *e, const amble_world *world, const amble_event *events,
                       uint32_t count, double seconds) {
    if (world != e->world) e->started = 0;
    e->world = world;
    for (uint32_t i = 0; i < count; i++) react(e, &events[i], seconds);
    if (amble_world_tick(world) % TRAIL_TICKS == 0 && !amble_world_frozen(world)) {
        leave_trails(e, seconds);
    }
}

void effects_go_back(effects *e, const amble_world *world, double seconds) {
    if (world != e->world) e->started = 0;
    e->world = world;
    for (burst *b = e->bursts; b < e->bursts + EFFECTS_KEPT; b++) {
        if (b->start > seconds) b->start = -INFINITY;
    }
}

/* In water, dust becomes ripples and a puff a splash. */
static void gather_burst(const effects *e, const scene *s, const pieces *p, burst b, sprites *out) {
    float water = pieces_water_level(p, b.place);
    if (b.place.y < water + 0.35f && b.kind != BURST_SLASH && b.kind != BURST_SPARKLE) {
        b.place.y = water + 0.04f;
        if (b.kind == BURST_PUFF) {
            b.kind = BURST_SPLASH;
            burst_gather(&b, s, e->motes, out);
        }
        if (b.kind == BURST_STEP) b.scale /= 2;
        if (b.kind == BURST_DUST) b.scale = 1.7f; /* to spread from under a lilypad */
        if (b.kind != BURST_SONAR) b.kind = BURST_RIPPLE;
    }
    burst_gather(&b, s, e->motes, out);
}

/* A few new sparks in each beat, the more the nearer the shock is. */
static void gather_sparks(const effects *e, const scene *s, const piece *deck, sprites *out) {
    const double beat = 0.08;
    const amble_view_thing *thing = deck->thing;
    float rate = thing->shocking ? 4 : thing->warning ? 1.2f : 0.35f * thing->charge;
    uint32_t now = (uint32_t)(s->seconds / beat);
    for (uint32_t i = 0; i < 12; i++) {
        uint32_t when = now - i / 4, seed = (when * 4 + i % 4) ^ (uint32_t)thing->id << 20;
        if ((float)(i % 4) + noise_random(seed, 100) >= rate) continue;
        amble_vec3 spot = {(noise_random(seed, 101) - 0.5f) * deck->size.x, deck->size.y / 2 + 0.2f,
                           (noise_random(seed, 102) - 0.5f) * deck->size.z};
        burst b = {.kind = BURST_SPARKS,
                   .seed = seed,
                   .start = when * beat,
                   .place = piece_to_world(deck, vector_add_scaled(deck->middle, spot, 1)),
                   .scale = thing->shocking ? 1.7f : 0.8f};
        burst_gather(&b, s, e->motes, out);
    }
}

/* All round the foot of a waterfall, where it meets other water or ends. */
static void gather_spray(const effects *e, const scene *s, const pieces *p, const piece *fall,
                         sprites *out) {
    const double beat = 0.25;
    amble_vec3 half = vector_scaled(fall->size, 0.5f), foot = fall->center;
    foot.y = piece_bottom(fall);
    float level = pieces_water_level(p, foot);
    if (level > foot.y && level < fall->center.y) foot.y = level;
    uint32_t places = (uint32_t)clamped(4 * (half.x + half.z), 4, 60);
    for (uint32_t i = 0; i < 4 * places; i++) {
        uint32_t place = i % places;
        double late = noise_random(place, 103),
               when = floor(s->seconds / beat - late) - floor((double)i / places);
        amble_vec3 way =
            vector_turned((amble_vec3){1.42f, 0, 0}, 360 * (float)place / (float)places);
        amble_vec3 spot = {clamped(way.x, -1, 1) * half.x, 0, clamped(way.z, -1, 1) * half.z};
        burst b = {.kind = BURST_SPRAY,
                   .seed = (uint32_t)(when + 8) * places + place,
                   .start = (when + late) * beat,
                   .place = vector_add_scaled(foot, vector_turned(spot, fall->thing->yaw), 1),
                   .scale = 1};
        burst_gather(&b, s, e->motes, out);
    }
}

/* A sheet with a `shield` animation shows it in its own way. */
static void gather_shield(const effects *e, const scene *s, const amble_view_thing *actor,
                          sprites *out) {
    if (!(actor->flags & AMBLE_MODE_SHIELD)) return;
    amble_look look;
    scene_look(s, actor->id, &look);
    if (look.hidden || (look.sheet && actor->animation == AMBLE_STATE_SHIELD)) return;
    amble_vec3 middle = vector_add_scaled(actor->foot, scene_up(s), actor->height / 2);
    burst b = {.kind = BURST_SHIELD,
               .start = s->seconds - 0.3 - 0.25 * sin(s->seconds * 5),
               .place = vector_add_scaled(middle, s->view.forward, -actor->height * 0.6f),
               .scale = actor->height / 2};
    burst_gather(&b, s, e->motes, out);
}

void effects_gather(const effects *e, const scene *s, const pieces *p, sprites *out) {
    size_t count = e->started < EFFECTS_KEPT ? e->started : EFFECTS_KEPT;
    float furthest = scene_distance(s, s->view.pivot) + VISIBLE_DISTANCE;
    for (size_t i = 0; i < count && e->world == s->world; i++) {
        if (scene_distance(s, e->bursts[i].place) < furthest)
            gather_burst(e, s, p, e->bursts[i], out);
    }
    for (size_t i = 0; i < p->count; i++) {
        const piece *one = &p->list[i];
        if (one->thing->electric) gather_sparks(e, s, one, out);
        if (one->material.water && !one->is_water && !one->is_painted)
            gather_spray(e, s, p, one, out);
    }
    for (uint32_t i = 0; i < s->view.thing_count; i++) gather_shield(e, s, &s->things[i], out);
}
