/* A camera that follows an actor. */
#ifndef AMB_VIEW_CAMERA_H
#define AMB_VIEW_CAMERA_H

#include "math/turn.h"

#include <amble/tuning.h>
#include <amble/view.h>

/* What changes from tick to tick, and is drawn in between. */
typedef struct amb_camera_pose {
    vec3 pivot, lead;
    float yaw;
} amb_camera_pose;

typedef struct amb_camera {
    amb_camera_pose pose, previous;
    amb_turn axes; /* of the pose's yaw */
    float pitch, height, distance, field_of_view;
    float speed;
    amble_bool speed_locked;
} amb_camera;

/* What a camera's actor did in a tick. */
typedef struct amb_subject {
    vec3 position;
    bool idle, driven; /* neither, when it was not free to walk */
    bool toward_camera, hit_wall;
} amb_subject;

void amb_camera_configure(amb_camera *camera, const amble_camera_config *config);
amble_camera_config amb_camera_config_of(const amb_camera *camera);
void amb_camera_cut_to_yaw(amb_camera *camera, float yaw);
void amb_camera_cut_to(amb_camera *camera, vec3 pivot, const amble_tuning *tuning);

/* One tick. `subject` may be null, and `turn` is 1 to the left, -1 to the right or 0. */
void amb_camera_follow(amb_camera *camera, const amb_subject *subject, int turn,
                       const amble_tuning *tuning, float step);

/* Fills in everything of a view but its things. */
amble_view amb_camera_view(const amb_camera *camera, const amble_view_config *config);

#endif
