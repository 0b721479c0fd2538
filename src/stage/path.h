/* A platform's progress along its path. Whether it is active comes in as a value. */
#ifndef AMB_STAGE_PATH_H
#define AMB_STAGE_PATH_H

#include "math/bounds.h"

#include <amble/stage.h>

#define AMB_LEG_LENGTH 1000.0f /* in progress */

typedef struct amb_node {
    vec3 position;
    float yaw;
} amb_node;

typedef struct amb_path {
    amb_bounds bounds;
    bool turns; /* its nodes differ in yaw */
    uint32_t count;
    amb_node nodes[];
} amb_path;

typedef struct amb_journey {
    uint32_t mode;
    float speed, rest, dwell;
    uint32_t from, node; /* the ends of the leg; at rest it is on `node` */
    float progress;
    float wait;  /* frames of rest left, which hold it back while inactive */
    float delay; /* frames of dwelling left, which hold it back while active */
    amble_bool glides;
    amble_bool returning; /* on the way back, in pingpong mode */
    amble_bool travelling;
    amble_bool on;
} amb_journey;

/* `path` has room for `count` nodes, and `angles` may be null. */
void amb_path_fill(amb_path *path, const vec3 *nodes, const float *angles, uint32_t count);

/* How many of a path's first nodes a mode uses. */
uint32_t amb_usable_nodes(const amb_path *path, uint32_t mode);

amb_journey amb_journey_start(const amble_platform_config *config, const amb_path *path);
void amb_journey_advance(amb_journey *journey, const amb_path *path, bool active, float step);
amb_node amb_journey_pose(const amb_journey *journey, const amb_path *path);

#endif
