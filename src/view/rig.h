/* All of a camera that is not the same for everybody: its lens, the zone that it is in, what it is
 * aimed at, and how it gives way to walls. A seat without a rig has the default lens. */
#ifndef AMB_VIEW_RIG_H
#define AMB_VIEW_RIG_H

#include "base/pool.h"
#include "view/camera.h"

/* What can be eased from one lens to another. */
typedef struct amb_framing {
    float pitch, height, distance, field_of_view, view_height;
    float stretch; /* of the picture's height */
} amb_framing;

typedef struct amb_lens {
    amb_framing framing;
    amble_bool orthographic, oblique;
    uint32_t avoid;
    amble_bool bounded;
    amb_bounds bounds;
} amb_lens;

typedef struct amb_zone {
    amb_slot slot;
    amb_lens lens;
    float yaw, ease;
    amble_bool sets_yaw;
} amb_zone;

/* What changes from tick to tick, and is drawn in between. */
typedef struct amb_shot {
    amb_framing framing;
    vec3 anchor; /* on the subject */
    float boom;  /* the part of the way from there that the eye goes out */
} amb_shot;

enum { AMB_AT_SUBJECT, AMB_AT_THING, AMB_AT_POINT };

typedef struct amb_rig {
    amb_slot slot;
    uint32_t seat;
    amb_lens own, lens; /* the host's, and the one in force */
    amb_shot shot, previous;

    amb_reference zone;
    float ease;
    float own_yaw, wanted_yaw;
    bool yaw_is_set; /* by the zone, so `own_yaw` is the one to go back to */
    bool swinging;   /* to `wanted_yaw` */
    bool cuts;       /* into whichever zone it finds itself in */
    uint8_t aim;     /* AMB_AT_ */
    amb_reference thing;
    vec3 point;

    /* The axes from before a cut, and the input for which they last. */
    float kept_yaw;
    amb_turn kept_axes;
    uint32_t kept_directions;
    vec3 kept_stick;
} amb_rig;

amb_lens amb_lens_of(const amble_camera_config *config);
amb_lens amb_default_lens(void);
bool amb_is_default_lens(const amb_lens *lens);
amble_camera_config amb_camera_config_of(const amb_lens *lens, float yaw);

static inline vec3 amb_within_bounds(const amb_lens *lens, vec3 pivot) {
    return lens->bounded ? amb_min3(amb_max3(pivot, lens->bounds.min), lens->bounds.max) : pivot;
}

static inline amb_shot amb_shot_of(const amb_lens *lens) {
    return (amb_shot){.framing = lens->framing, .boom = 1};
}

/* Cuts to a lens of the host's, out of any zone. */
void amb_rig_cut_to(amb_rig *rig, const amb_lens *lens);

/* Begins to ease into a zone, or with null out of the one that it is in. */
void amb_rig_enter(amb_rig *rig, const amb_camera *camera, const amb_zone *zone);

/* One tick of that, after the camera has followed. Returns whether the yaw is the zone's to turn.
 */
bool amb_rig_ease(amb_rig *rig, amb_camera *camera, float step);

/* Where the eye is with the boom all the way out. */
vec3 amb_eye_of(const amb_camera_pose *pose, const amb_framing *framing);

/* Fills in everything of a view but its things and its subject. */
amble_view amb_camera_view(const amb_camera *camera, const amb_rig *rig,
                           const amble_view_config *config);

#endif
