#include "sprite/sprite.h"

#include <amble/control.h>

#include <string.h>

/* A phase summed from an inexact rate misses a whole picture by less than this. */
static const float phase_rounding = 0.0001f;

const char *amb_state_name(uint32_t state) {
    static const char *const names[] = {
        [AMBLE_STATE_STAND] = "stand", [AMBLE_STATE_WALK] = "walk",     [AMBLE_STATE_FALL] = "fall",
        [AMBLE_STATE_JUMP] = "jump",   [AMBLE_STATE_SHIELD] = "shield", [AMBLE_STATE_DIG] = "dig",
        [AMBLE_STATE_FLY] = "fly",     [AMBLE_STATE_SLASH] = "slash",   [AMBLE_STATE_DASH] = "dash",
    };
    return state < sizeof names / sizeof names[0] ? names[state] : NULL;
}

uint32_t amble_state_from_name(const char *name) {
    for (uint32_t state = AMBLE_STATE_STAND; name && amb_state_name(state); state++) {
        if (strcmp(amb_state_name(state), name) == 0) return state;
    }
    return AMBLE_STATE_NONE;
}

const amb_clip *amb_clip_of(const amb_clips *clips, uint32_t state) {
    for (uint32_t i = 0; clips && i < clips->count; i++) {
        if (clips->clips[i].state == state) return &clips->clips[i];
    }
    return NULL;
}

static uint32_t state_of(amb_doing doing) {
    if (doing.modes & AMBLE_MODE_DASHING) return AMBLE_STATE_DASH;
    if (doing.modes & AMBLE_MODE_FLYING) return AMBLE_STATE_FLY;
    if (doing.modes & AMBLE_MODE_DIGGING) return AMBLE_STATE_DIG;
    if (doing.modes & AMBLE_MODE_SHIELD) return AMBLE_STATE_SHIELD;
    if (!doing.grounded) return doing.rising ? AMBLE_STATE_JUMP : AMBLE_STATE_FALL;
    return doing.moving ? AMBLE_STATE_WALK : AMBLE_STATE_STAND;
}

static uint32_t animation_for(const amb_clips *clips, uint32_t state, bool moving) {
    if (amb_clip_of(clips, state)) return state;
    if (moving && amb_clip_of(clips, AMBLE_STATE_WALK)) return AMBLE_STATE_WALK;
    return amb_clip_of(clips, AMBLE_STATE_STAND) ? AMBLE_STATE_STAND : AMBLE_STATE_NONE;
}

amb_sprite amb_sprite_start(const amb_clips *clips) {
    return (amb_sprite){.state = AMBLE_STATE_STAND,
                        .animation = animation_for(clips, AMBLE_STATE_STAND, false)};
}

void amb_sprite_animate(amb_sprite *sprite, const amb_clips *clips, amb_doing doing, float step) {
    uint32_t before = sprite->animation;
    if (sprite->forced_state || !doing.keeps_state) {
        sprite->state = sprite->forced_state ? sprite->forced_state : state_of(doing);
        sprite->animation = animation_for(clips, sprite->state, doing.moving);
    }
    const amb_clip *clip = amb_clip_of(clips, sprite->animation);
    if (!clip || sprite->animation != before) {
        sprite->phase = 0;
        return;
    }
    sprite->phase += clip->rate * step;
    if (sprite->phase + phase_rounding >= (float)clip->length) sprite->phase = 0;
}

uint32_t amb_sprite_frame(const amb_sprite *sprite, const amb_clips *clips, uint32_t direction) {
    const amb_clip *clip = amb_clip_of(clips, sprite->animation);
    return clip ? direction * clip->length + (uint32_t)(sprite->phase + phase_rounding) : 0;
}

float amb_direction_grip(float hysteresis) {
    return amb_turn_of(180.0f / AMB_DIRECTIONS + hysteresis).cos;
}

/* The cosine between a direction and `on_screen`, whose x is to the right and z down. */
static float closeness(vec3 on_screen, uint32_t direction) {
    static const float cosines[AMB_DIRECTIONS] = {1,  0.70710678f,  0, -0.70710678f,
                                                  -1, -0.70710678f, 0, 0.70710678f};
    const uint32_t three_quarters = AMB_DIRECTIONS / 4 * 3;
    return on_screen.x * cosines[direction] +
           on_screen.z * cosines[(direction + three_quarters) % AMB_DIRECTIONS];
}

uint32_t amb_direction_of(vec3 heading, amb_turn camera, uint32_t current, float grip) {
    vec3 on_screen = amb_rotate(amb_turn_back(camera), heading);
    if (closeness(on_screen, current) >= grip) return current;
    uint32_t closest = 0;
    for (uint32_t direction = 1; direction < AMB_DIRECTIONS; direction++) {
        if (closeness(on_screen, direction) > closeness(on_screen, closest)) closest = direction;
    }
    return closest;
}
