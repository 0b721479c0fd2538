/* Shader programs and textures. */
#ifndef APP_RENDER_SHADER_H
#define APP_RENDER_SHADER_H

#include <epoxy/gl.h>
#include <stdbool.h>

/* Each texture keeps its own unit for good. The other units are left to an overlay. */
enum {
    UNIT_SHADOW_MAP = 4,
    UNIT_NOISE,
    UNIT_CLOUDS,
    UNIT_MATERIALS,
    UNIT_ATLAS,
    UNIT_RELIEF,
    UNIT_SHORE,
    UNIT_SCENE_DEPTH,
    UNIT_END
};

/* Variants of a shader. The first three define the macros FINE, HOLED and CASTER. */
enum {
    SHADER_FINE = 1,   /* costlier filtering */
    SHADER_HOLED = 2,  /* parts may be cut away */
    SHADER_CASTER = 4, /* as the sun sees it */
    SHADER_SHAPE = 8   /* shaders/shape.glsl comes before it */
};

/* Builds a program from shaders/prelude.glsl and `source`. Reports a failure and returns 0. */
GLuint shader_create_plain(const unsigned char *source);

/* The same, with shaders/common.glsl between them, and any of SHADER_. */
GLuint shader_create(const unsigned char *source, unsigned variant);

/* Makes a texture and leaves it bound to `unit`, which stays the active one. */
GLuint texture_create(GLenum target, int unit, GLint minify, GLint wrap);

/* Makes an array of square RGBA pictures in the same way. */
GLuint texture_array_create(int unit, int side, int layers, int levels, bool fine, GLint wrap);

/* Whether the processor does the drawing, for want of a GPU. */
bool driver_is_software(void);

/* Sets the usual way of blending. */
void blend_by_alpha(void);

#endif
