/* Shader programs, and what they share. */
#ifndef APP_RENDER_SHADER_H
#define APP_RENDER_SHADER_H

#include <amble/base.h>

#include <epoxy/gl.h>
#include <stdbool.h>

/* Each texture keeps its own unit for good. Units 0 to 3 are left to an overlay. */
enum { UNIT_SHADOW_MAP = 4, UNIT_NOISE, UNIT_PICTURES, UNIT_SCENE_DEPTH, UNIT_COUNT };

/* The block `Frame` of shaders/common.glsl, at binding 0. */
typedef struct frame_uniforms {
    float view[16], projection[16], sun_projection[16];
    amble_vec3 eye;
    float seconds;
    amble_vec3 right;
    float width;
    amble_vec3 up;
    float height;
    amble_vec3 forward;
    float shadow_texel;
    amble_vec3 sun;
    float pivot_distance;
} frame_uniforms;

/* Builds a program from shaders/prelude.glsl and `source`. Reports a failure and returns 0. */
GLuint shader_create_plain(const unsigned char *source);

/* Builds a program from one of shaders/. `fine` allows costlier filtering. Reports a failure and
 * returns 0. */
GLuint shader_create(const unsigned char *source, bool fine);

/* Makes a texture and leaves it bound to `unit`, which stays the active one. */
GLuint texture_create(GLenum target, int unit, GLint minify, GLint wrap);

/* Sets the usual way of blending. */
void blend_by_alpha(void);

#endif
