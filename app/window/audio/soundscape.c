#include "soundscape.h"

#include "render/signals.h"
#include "render/vector.h"

#include <math.h>
#include <stdio.h>

/* A sound is at its full volume within the first distance, and gone at the second. */
#define NEAR 4.0f
#define FAR 28.0f
#define WIDEST_PAN 0.8f
#define FOLLOWER_GAIN 0.35f

typedef struct ear {
    amble_vec3 position;
    float right_x, right_z;
} ear;

typedef struct hearing {
    soundscape *s;
    amble_world *world;
    const players *listeners;
    ear ears[MOST_PLAYERS];
    uint32_t ear_count;
} hearing;

static cue named(const soundscape *s, const char *name) {
    return sounds_find(&s->sounds, amble_game_level(s->game), name);
}

static cue named_after(const soundscape *s, const char *prefix, const char *rest) {
    char name[64];
    snprintf(name, sizeof name, "%s%s", prefix, rest ? rest : "");
    return named(s, name);
}

/* As the nearest player hears it. */
static cue placed(const hearing *h, cue sound, amble_vec3 position) {
    float nearest = FAR;
    for (const ear *e = h->ears; e < h->ears + h->ear_count; e++) {
        float x = position.x - e->position.x, z = position.z - e->position.z;
        float distance = hypotf(hypotf(x, z), position.y - e->position.y);
        if (distance >= nearest) continue;
        nearest = distance;
        sound.pan = WIDEST_PAN * (x * e->right_x + z * e->right_z) / (distance + NEAR);
    }
    float closeness = fminf(1, (FAR - nearest) / (FAR - NEAR));
    sound.gain *= closeness * closeness;
    return sound;
}

static cue footstep(const hearing *h, amble_id ground) {
    const amble_level *from;
    amble_look look;
    amble_material material;
    cue sound = {0};
    if (amble_game_look(h->s->game, ground, &from, &look, sizeof look) == AMBLE_OK &&
        amble_level_material(from, look.material, &material, sizeof material) == AMBLE_OK) {
        sound = sounds_find(&h->s->sounds, from, material.footstep);
    }
    if (!sound.clip) sound = named(h->s, "footstep");
    sound.detune = 0.02f * (float)(h->s->footsteps++ * 3 % 7) - 0.06f;
    return sound;
}

static cue sound_of(const hearing *h, const amble_event *event) {
    char number[16];
    switch (event->kind) {
    case AMBLE_EVENT_FOOTSTEP:
        return footstep(h, actor_info(h->world, event->subject).ground);
    case AMBLE_EVENT_SIGNAL:
        if (!signal_is_visible(h->world, event->subject)) return (cue){0};
        return named(h->s, event->code ? "signal_on" : "signal_off");
    case AMBLE_EVENT_MODE_START:
        return named_after(h->s, "mode_start_", amble_flag_name(event->code));
    case AMBLE_EVENT_MODE_END:
        return named_after(h->s, "mode_end_", amble_flag_name(event->code));
    case AMBLE_EVENT_CUE:
        snprintf(number, sizeof number, "%lu", (unsigned long)event->code);
        return named_after(h->s, "cue_", number);
    default:
        return named(h->s, amble_event_name(event->kind));
    }
}

static bool is_heard_from(const hearing *h, amble_id seat) {
    for (uint32_t i = 0; i < h->listeners->count; i++) {
        if (h->listeners->all[i].seat == seat) return true;
    }
    return false;
}

/* What befalls a listener is heard in full, though the camera may be elsewhere or have just cut. */
static bool is_everywhere(const hearing *h, const amble_event *event) {
    uint32_t kind = amble_id_kind(event->subject);
    return kind == AMBLE_KIND_CUTSCENE || kind == AMBLE_KIND_HANDLER ||
           is_heard_from(h, event->subject) ||
           is_heard_from(h, actor_info(h->world, event->subject).seat);
}

static void hear_event(const hearing *h, const amble_event *event) {
    cue sound = sound_of(h, event);
    bool of_a_seat = amble_id_kind(event->subject) == AMBLE_KIND_SEAT;
    if (!sound.clip || (of_a_seat && !is_heard_from(h, event->subject))) return;
    amble_actor_info actor = actor_info(h->world, event->subject);
    /* A stroller that meets a wall is no refusal of the player's. */
    if (event->kind == AMBLE_EVENT_BLOCKED && !actor.seat && !event->other) return;
    if (event->kind == AMBLE_EVENT_SONAR) sound.gain *= event->value;
    if (event->kind == AMBLE_EVENT_LAND) sound.gain *= fminf(1, 0.2f + event->value / 12);
    if (actor.leader && actor.leader != event->subject) sound.gain *= FOLLOWER_GAIN;
    mixer_play(&h->s->mixer, is_everywhere(h, event) ? sound : placed(h, sound, event->position));
}

/* It goes by the platform's state and not by events, so a pause does not cut it. */
static void keep_hums(const hearing *h) {
    cue hum = named(h->s, "hum");
    for (amble_id id = 0; hum.clip && (id = amble_next(h->world, AMBLE_KIND_PLATFORM, id)) != 0;) {
        amble_platform_info platform;
        amble_platform_get(h->world, id, &platform, sizeof platform);
        if (!platform.travelling || platform.kind == AMBLE_DECK_LILYPAD) continue;
        mixer_keep_loop(&h->s->mixer, id, placed(h, hum, platform.position));
    }
}

static void keep_modes(soundscape *s, const player *p) {
    uint32_t flags = actor_info(p->world, player_actor(p)).flags;
    if (flags & AMBLE_GATE_PAUSE) return;
    for (uint32_t mode = AMBLE_MODE_DASHING; mode <= AMBLE_MODE_SUBMARINE; mode *= 2) {
        if (flags & mode) {
            mixer_keep_loop(&s->mixer, 0, named_after(s, "loop_", amble_flag_name(mode)));
        }
    }
}

void soundscape_hear(soundscape *s, const players *listeners, const amble_event *events,
                     uint32_t count) {
    if (!s->sounds.count) return;
    hearing h = {s, amble_game_world(s->game), listeners, .ear_count = listeners->count};
    for (uint32_t i = 0; i < listeners->count; i++) {
        amble_seat_info seat = player_seat(&listeners->all[i]);
        float yaw = radians(seat.camera_yaw);
        h.ears[i] = (ear){seat.camera_pivot, cosf(yaw), -sinf(yaw)};
        keep_modes(s, &listeners->all[i]);
    }
    for (uint32_t i = 0; i < count; i++) hear_event(&h, &events[i]);
    keep_hums(&h);
    cue music = named(s, "music");
    music.is_music = true;
    mixer_keep_loop(&s->mixer, 0, music);
    mixer_keep_loop(&s->mixer, 0, named(s, "ambience"));
    mixer_end_other_loops(&s->mixer);
}

void soundscape_play(soundscape *s, const char *name) {
    mixer_play(&s->mixer, named(s, name));
}
