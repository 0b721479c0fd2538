/* A shape placed in a world: ground, a wall, a door, a platform's deck or a prop. */
#ifndef AMB_COLLIDE_SOLID_H
#define AMB_COLLIDE_SOLID_H

#include "base/pool.h"
#include "math/turn.h"

typedef struct amb_pose {
    vec3 position;
    float yaw;
    amb_turn turn; /* of the yaw */
} amb_pose;

/* How a solid moves: not at all, along a platform's path, or as a prop does. */
enum { AMB_FIXED, AMB_MOVING, AMB_LOOSE, AMB_TREE_COUNT };

typedef struct amb_solid {
    amb_thing thing;
    amble_def shape;
    uint32_t layers;
    uint8_t motion;
    bool enabled, diggable, burrowable;
    amble_bool shocking;
    uint32_t owner; /* the slot of the platform or the actor that moves it, or AMB_NONE */
    float friction;
    amb_pose pose, previous;
} amb_solid;

static inline amb_pose amb_pose_of(vec3 position, float yaw) {
    return (amb_pose){amb_tidy3(position), amb_tidy(yaw), amb_turn_of(amb_tidy(yaw))};
}

static inline bool amb_solid_blocks(const amb_solid *solid, uint32_t mask) {
    return solid->enabled && solid->layers & mask;
}

/* In the last tick. */
static inline bool amb_solid_moved(const amb_solid *solid) {
    return solid->pose.yaw != solid->previous.yaw ||
           !amb_same(solid->pose.position, solid->previous.position);
}

/* Its pose at a fraction of the last tick. */
static inline amb_pose amb_solid_pose(const amb_solid *solid, float fraction) {
    if (fraction >= 1 || solid->motion == AMB_FIXED) return solid->pose;
    return amb_pose_of(amb_lerp3(solid->previous.position, solid->pose.position, fraction),
                       amb_lerp(solid->previous.yaw, solid->pose.yaw, fraction));
}

static inline vec3 amb_from_frame(amb_pose frame, vec3 local) {
    return amb_add(frame.position, amb_rotate(frame.turn, local));
}

static inline vec3 amb_into_frame(amb_pose frame, vec3 point) {
    return amb_rotate(amb_turn_back(frame.turn), amb_sub(point, frame.position));
}

#endif
