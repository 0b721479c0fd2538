/* What every shader knows of a view. */
#ifndef APP_RENDER_UNIFORMS_H
#define APP_RENDER_UNIFORMS_H

#include <amble/base.h>

/* The block `Frame` of shaders/common.glsl, which explains its members. */
typedef struct uniforms {
    float view[16], projection[16], sun_projection[16];
    float viewport[4];
    float relief_area[4];
    amble_vec3 eye;
    float seconds;
    amble_vec3 right;
    float orthographic;
    amble_vec3 up;
    float pivot_distance;
    amble_vec3 forward;
    float shadow_texel;
    amble_vec3 sun;
    float indoors;
    float sky[3], relief_low;
    float horizon[3], relief_range;
    float sunlight[3], hole_floor;
    float shade[3], hole_margin;
    amble_vec3 hole_center;
    float hole_radius;
    float hole_opening, picture_width, picture_height, pixels_high;
    float stretch, haziness, unused[2];
} uniforms;

#endif
