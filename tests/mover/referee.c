#include "referee.h"

#include "vectors.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* How deep a body may sink, and how far over its ground it may rest. */
static const double margin = 0.01;

/* Between the places of a trail. Further than a wall is felt, so none stops a body going back. */
static const double trail_spacing = 0.1;

const char *foul_name(foul_kind kind) {
    static const char *const names[FOUL_KINDS] = {"not finite", "sunk",   "floating", "clinging",
                                                  "tunnelled",  "lifted", "hanging",  "stuck"};
    return names[kind];
}

referee referee_of(amble_world *world) {
    referee r = {.world = world, .survey = survey_of(world)};
    assert_ok(amble_world_get_tuning(world, &r.tuning, sizeof r.tuning));
    return r;
}

void referee_free(referee *r) {
    survey_free(&r->survey);
    free(r->watches);
}

void referee_watch(referee *r, amble_id actor) {
    amble_body_config body;
    assert_ok(amble_actor_get_body(r->world, actor, &body, sizeof body));
    watch *watches = realloc(r->watches, (r->count + 1) * sizeof *watches);
    assert_that(watches);
    r->watches = watches;
    watches[r->count++] = (watch){.id = actor, .legs = {body.step_height, body.slope_limit}};
}

static capsule capsule_of(const amble_actor_info *actor) {
    return (capsule){point_of(actor->position), actor->radius, actor->height};
}

static bool had_event(const watch *w, uint32_t kind) {
    return w->events >> kind & 1;
}

static uint32_t judge_place(const referee *r, const watch *w, const amble_actor_info *now) {
    touches near;
    survey_touches(&r->survey, capsule_of(now), margin, &near);
    if (near.least_gap < -margin) return 1U << FOUL_SUNK;
    if (!now->grounded) return 0;
    if (!near.count) return 1U << FOUL_FLOATING;
    bool held = has_foothold(&r->survey, capsule_of(now), w->legs, r->tuning.step_depth, &near);
    return held ? 0 : 1U << FOUL_CLINGING;
}

/* Follows the knee, which clears any step, the middle and the head. */
static bool has_tunnelled(const referee *r, const watch *w, const amble_actor_info *now) {
    const double heights[] = {fmax(now->radius, w->legs.step_height + margin), now->height / 2,
                              now->height - now->radius};
    for (size_t i = 0; i < COUNT(heights); i++) {
        if (survey_bars_way(&r->survey, raised(point_of(w->last.position), heights[i]),
                            raised(point_of(now->position), heights[i])))
            return true;
    }
    return false;
}

static point move_of(const watch *w, const amble_actor_info *now) {
    return minus(point_of(now->position), point_of(w->last.position));
}

static bool meets_traffic(const referee *r, const watch *w, const amble_actor_info *now) {
    return survey_has_traffic(&r->survey, capsule_of(now),
                              norm(move_of(w, now)) + w->legs.step_height + margin);
}

static double summit_of(const referee *r, double height, double speed) {
    return speed > 0 ? height + speed * speed / (2 * r->tuning.gravity) : height;
}

/* Whether it may have stood on something in mid-tick. */
static bool has_passed_ground(const referee *r, const watch *w, const amble_actor_info *now) {
    touches near;
    survey_touches(&r->survey, capsule_of(now), norm(flat(move_of(w, now))) + margin, &near);
    for (const touch *t = near.nearest; t < near.nearest + near.count; t++) {
        if (t->normal.y > 0 && fmax(t->normal.y, t->facet.normal.y) >= least_walkable_y(w->legs))
            return true;
    }
    return false;
}

/* In the air, the height that a body could still reach never grows, except by a jump. Ground adds
 * what the steepest slope and stairs rise over the way that it went. */
static bool was_lifted(const referee *r, watch *w, const amble_actor_info *now) {
    double allowed = w->summit, summit = summit_of(r, now->position.y, now->velocity.y);
    if (had_event(w, AMBLE_EVENT_JUMP))
        allowed = summit_of(r, w->last.position.y, r->tuning.jump_speed);
    double run = norm(flat(move_of(w, now)));
    double climb = run * tan(to_radians(w->legs.slope_limit)) +
                   w->legs.step_height * (1 + floor(run / r->tuning.step_depth));
    if (summit <= allowed + margin) {
        w->summit = now->grounded ? summit : fmin(summit, allowed);
        return false;
    }
    w->summit = summit;
    if (now->flags & AMBLE_MODE_FLYING || meets_traffic(r, w, now)) return false;
    return summit > allowed + climb + 2 * margin ||
           !(now->grounded || w->last.grounded || has_passed_ground(r, w, now));
}

static bool is_hanging(const referee *r, watch *w, const amble_actor_info *now) {
    if (now->grounded || now->flags & AMBLE_MODE_FLYING || r->tuning.gravity < 1 ||
        fabs(now->position.y - w->hover_height) > margin || meets_traffic(r, w, now)) {
        w->hover_height = now->position.y;
        w->hover_seconds = 0;
    }
    w->hover_seconds += 1 / r->tuning.tick_rate;
    return w->hover_seconds > 1;
}

point referee_way_back(const watch *w) {
    for (size_t i = 0; i < w->trail_count; i++) {
        point way = flat(minus(w->trail[i], point_of(w->last.position)));
        if (norm(way) >= trail_spacing) return unit(way);
    }
    return (point){0};
}

static bool is_jostled(const referee *r, const watch *w) {
    for (size_t i = 0; i < r->count; i++) {
        const watch *other = &r->watches[i];
        double apart = vec_length(vec_level(vec_minus(other->last.position, w->last.position)));
        if (other != w && apart < 2 * (other->last.radius + w->last.radius))
            return r->tuning.actors_collide;
    }
    return false;
}

/* A wide body rolls off a ledge that is higher than its step without ever leaving the ground. */
static bool faces_drop_that_it_came_down(const referee *r, const watch *w,
                                         const amble_actor_info *now) {
    if (w->trail[w->trail_count - 1].y <= now->position.y) return false;
    touches near;
    survey_touches(&r->survey, capsule_of(now), r->tuning.wall_probe, &near);
    for (const touch *t = near.nearest; t < near.nearest + near.count; t++) {
        if (dot(unit(flat(t->normal)), point_of(now->heading)) < -0.5 && t->normal.y > 0 &&
            t->place.y > now->position.y + w->legs.step_height)
            return true;
    }
    return false;
}

static bool is_stuck(const referee *r, const watch *w, const amble_actor_info *now) {
    double meant = vec_length(vec_level(now->velocity)) / r->tuning.tick_rate;
    return now->driven && now->grounded && (now->hit_wall || meant > 0.002) &&
           norm(move_of(w, now)) < 0.0001 &&
           dot(point_of(now->heading), referee_way_back(w)) > 0.999 && !is_jostled(r, w) &&
           !meets_traffic(r, w, now) && !faces_drop_that_it_came_down(r, w, now);
}

/* A drop or a platform ends a trail, since there may be no way back over it. */
static void extend_trail(const referee *r, watch *w, const amble_actor_info *now) {
    point place = point_of(now->position);
    if (!now->grounded || survey_has_traffic(&r->survey, capsule_of(now), 1)) {
        w->trail_count = 0;
    } else if (!w->trail_count || norm(flat(minus(place, w->trail[0]))) >= trail_spacing) {
        w->trail[1] = w->trail[0];
        w->trail[0] = place;
        w->trail_count = w->trail_count ? 2 : 1;
    }
}

static bool is_finite(const amble_actor_info *actor) {
    return isfinite(vec_length(actor->position) + vec_length(actor->velocity) +
                    vec_length(actor->heading) + vec_length(actor->ground_normal));
}

uint32_t referee_judge(const referee *r, watch *w, const amble_actor_info *now) {
    if (!is_finite(now) || now->respawning) {
        w->seen = false;
        return is_finite(now) ? 0 : 1U << FOUL_NOT_FINITE;
    }
    uint32_t fouls = judge_place(r, w, now);
    if (w->seen && !had_event(w, AMBLE_EVENT_RESPAWN)) {
        fouls |= (uint32_t)has_tunnelled(r, w, now) << FOUL_TUNNELLED;
        fouls |= (uint32_t)was_lifted(r, w, now) << FOUL_LIFTED;
        fouls |= (uint32_t)is_hanging(r, w, now) << FOUL_HANGING;
        fouls |= (uint32_t)is_stuck(r, w, now) << FOUL_STUCK;
    } else {
        w->summit = summit_of(r, now->position.y, now->velocity.y);
        w->hover_seconds = 0;
        w->trail_count = 0;
    }
    extend_trail(r, w, now);
    w->last = *now;
    w->seen = true;
    return fouls;
}

static void note_events(referee *r) {
    uint32_t count;
    const amble_event *events = amble_world_events(r->world, &count);
    for (const amble_event *event = events; event < events + count; event++) {
        if (event->kind != AMBLE_EVENT_JUMP && event->kind != AMBLE_EVENT_RESPAWN) continue;
        for (size_t actor = 0; actor < r->count; actor++) {
            watch *w = &r->watches[actor];
            if (w->id == event->subject) w->events |= 1U << event->kind;
        }
    }
}

static void count_fouls(referee *r, size_t actor, uint32_t fouls, amble_vec3 place) {
    for (int kind = 0; kind < FOUL_KINDS; kind++) {
        if (!(fouls >> kind & 1)) continue;
        tally *t = &r->tallies[kind];
        t->ticks++;
        if (r->watches[actor].fouls >> kind & 1) continue;
        if (t->spells < FOULS_KEPT)
            t->first[t->spells] = (foul){amble_world_tick(r->world), actor, place};
        t->spells++;
    }
    r->watches[actor].fouls = fouls;
}

void referee_step(referee *r) {
    bool frozen = amble_world_frozen(r->world);
    assert_ok(amble_world_step(r->world));
    if (frozen) return;
    survey_follow_platforms(&r->survey, r->world);
    note_events(r);
    for (size_t i = 0; i < r->count; i++) {
        amble_actor_info now;
        assert_ok(amble_actor_get(r->world, r->watches[i].id, &now, sizeof now));
        count_fouls(r, i, referee_judge(r, &r->watches[i], &now), now.position);
        r->watches[i].events = 0;
    }
}

uint64_t referee_report(const referee *r) {
    uint64_t spells = 0;
    for (foul_kind kind = 0; kind < FOUL_KINDS; kind++) {
        const tally *t = &r->tallies[kind];
        if (!t->spells) continue;
        printf("%s: %" PRIu64 " spells, %" PRIu64 " ticks\n", foul_name(kind), t->spells, t->ticks);
        for (size_t i = 0; i < t->spells && i < FOULS_KEPT; i++) {
            const foul *f = &t->first[i];
            printf("  tick %" PRIu32 ", actor %zu, at (%.4f, %.4f, %.4f)\n", f->tick, f->actor,
                   f->place.x, f->place.y, f->place.z);
        }
        spells += t->spells;
    }
    return spells;
}
