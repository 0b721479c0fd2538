/* A box that blocks nothing, turned about the vertical. */
#ifndef AMB_STAGE_VOLUME_H
#define AMB_STAGE_VOLUME_H

#include "math/turn.h"

typedef struct amb_volume {
    vec3 center, half;
    amb_turn turn;
} amb_volume;

/* The way from `point` to the nearest place in a volume, along the volume's own axes. */
static inline vec3 amb_local_way_into(const amb_volume *volume, vec3 point) {
    vec3 local = amb_rotate(amb_turn_back(volume->turn), amb_sub(point, volume->center));
    return amb_sub(amb_min3(amb_max3(local, amb_scale(volume->half, -1)), volume->half), local);
}

static inline vec3 amb_way_into(const amb_volume *volume, vec3 point) {
    return amb_rotate(volume->turn, amb_local_way_into(volume, point));
}

/* The same from the axis of an upright capsule, which is placed by its lowest point. */
static inline vec3 amb_capsule_way_into(const amb_volume *volume, vec3 feet, float radius,
                                        float height) {
    vec3 on_axis = feet;
    on_axis.y = amb_clamp(volume->center.y, feet.y + radius, feet.y + height - radius);
    return amb_local_way_into(volume, on_axis);
}

static inline bool amb_capsule_is_in(const amb_volume *volume, vec3 feet, float radius,
                                     float height) {
    vec3 way = amb_capsule_way_into(volume, feet, radius, height);
    return amb_dot(way, way) < radius * radius;
}

#endif
