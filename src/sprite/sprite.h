/* From what an actor does to a state, a direction and a frame. */
#ifndef AMB_SPRITE_SPRITE_H
#define AMB_SPRITE_SPRITE_H

#include "math/turn.h"

#include <amble/sprite.h>

enum { AMB_DIRECTIONS = 8 };

typedef struct amb_clip {
    uint32_t state;
    uint32_t length; /* frames in one direction */
    float rate;
} amb_clip;

typedef struct amb_clips {
    uint32_t count;
    amb_clip clips[];
} amb_clips;

typedef struct amb_sprite {
    uint32_t state;
    uint32_t forced_state;
    uint32_t animation; /* the state whose clip is shown */
    uint32_t direction;
    float phase;
} amb_sprite;

/* What the actor is doing. */
typedef struct amb_doing {
    uint32_t modes; /* AMBLE_MODE_ */
    bool grounded, rising;
    bool moving; /* by itself */
    bool keeps_state;
} amb_doing;

/* Throughout, `clips` may be null. */
const amb_clip *amb_clip_of(const amb_clips *clips, uint32_t state);
amb_sprite amb_sprite_start(const amb_clips *clips);
void amb_sprite_animate(amb_sprite *sprite, const amb_clips *clips, amb_doing doing, float step);
uint32_t amb_sprite_frame(const amb_sprite *sprite, const amb_clips *clips, uint32_t direction);

/* The cosine of the angle from a direction's centre within which it is kept. */
float amb_direction_grip(float hysteresis);

/* The direction of `heading` on a camera's screen, staying with `current` while it is close. */
uint32_t amb_direction_of(vec3 heading, amb_turn camera, uint32_t current, float grip);

/* The name of a built-in state, or null. */
const char *amb_state_name(uint32_t state);

#endif
