/* An animation: where each of its pictures is in the host's sheet, and how it plays. */
#ifndef AMB_SPRITE_CLIP_H
#define AMB_SPRITE_CLIP_H

#include "base/error.h"

#include <amble/sprite.h>

#include <stddef.h>

enum {
    AMB_DIRECTIONS = 8,
    AMB_BUILT_IN_STATES = AMBLE_STATE_DASH + 1,
    AMB_MIRRORED = 0x80 /* beside the number of a run */
};

/* A phase that comes of an inexact rate misses a whole picture by less than this. */
#define AMB_PHASE_ROUNDING 0.0001f

/* What picks a run. */
enum { AMB_BY_DIRECTION, AMB_BY_SIDE, AMB_BY_CARD };

typedef struct amb_clip {
    uint32_t state;
    uint32_t length; /* pictures in a run */
    uint32_t span;   /* pictures in a round, which may go there and back */
    float rate;
    uint32_t play;
    uint32_t mark_count;
    const float *durations; /* or null */
    uint32_t style;
    uint32_t first_frame, direction_stride, picture_stride;
    uint32_t marks[AMBLE_MARK_LIMIT];
    uint8_t runs[AMB_DIRECTIONS]; /* by direction. A card's are right, and up for its back. */
} amb_clip;

typedef struct amb_clips {
    uint32_t count;
    const amb_clip *built_in[AMB_BUILT_IN_STATES];
    amb_clip clips[];
} amb_clips;

/* How something is turned, as one camera sees it. */
typedef struct amb_aspect {
    uint32_t direction;
    bool facing_right, back_view;
} amb_aspect;

/* Checks an animation and makes its clip, which borrows the animation's durations. */
bool amb_clip_make(amble_error *error, const amble_animation *animation, amb_clip *clip);

/* `clips` may be null. */
static inline const amb_clip *amb_clip_of(const amb_clips *clips, uint32_t state) {
    if (!clips) return NULL;
    if (state < AMB_BUILT_IN_STATES) return clips->built_in[state];
    for (uint32_t i = 0; i < clips->count; i++) {
        if (clips->clips[i].state == state) return &clips->clips[i];
    }
    return NULL;
}

/* Which picture of a run is shown at a place in the round. */
static inline uint32_t amb_picture_at(const amb_clip *clip, uint32_t place) {
    return place < clip->length ? place : clip->span - place;
}

/* The place in the round, `time` frames from the start. */
uint32_t amb_place_after(const amb_clip *clip, float time);

amble_picture amb_clip_picture(const amb_clip *clip, uint32_t place, amb_aspect aspect);

/* For what has only a direction. Straight up and down keep `facing_right`. */
amb_aspect amb_aspect_of(uint32_t direction, bool facing_right);

#endif
