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
    UNIT_SKIN, /* that of whichever skin is being drawn */
    UNIT_TILES,
    UNIT_END
};

/* Variants of a shader. Each but the last defines a macro of its name, such as FINE. */
enum {
    SHADER_FINE = 1,       /* costlier filtering */
    SHADER_HOLED = 2,      /* parts may be cut away */
    SHADER_CASTER = 4,     /* as the sun sees it */
    SHADER_TEXTURED = 8,   /* it has a picture */
    SHADER_SMOOTH = 16,    /* which is not pixel art */
    SHADER_HIDDEN = 32,    /* only the parts that something hides */
    SHADER_ISOMETRIC = 64, /* tiles that meet along slanted edges */
    SHADER_SHAPE = 128     /* shaders/shape.glsl comes before it */
};

/* Builds a program from shaders/prelude.glsl and `source`. Reports a failure and returns 0. */
GLuint shader_create_plain(const unsigned char *source);

/* The same, with shaders/common.glsl between them, and any of SHADER_. */
GLuint shader_create(const unsigned char *source, unsigned variant);

/* The variants of a shader that not every level needs, each built when it is first used. Starts
 * zeroed, but for `source`. */
typedef struct shader_family {
    const unsigned char *source;
    GLuint programs[SHADER_SHAPE];
} shader_family;

/* Reports a failure and returns false. */
bool shader_family_use(shader_family *f, unsigned variant);
void shader_family_close(shader_family *f);

/* Makes a texture and leaves it bound to `unit`, which stays the active one. */
GLuint texture_create(GLenum target, int unit, GLint minify, GLint wrap);

/* Makes an array of square RGBA pictures in the same way. */
GLuint texture_array_create(int unit, int side, int layers, int levels, bool fine, GLint wrap);

/* Whether the processor does the drawing, for want of a GPU. */
bool driver_is_software(void);

/* Whether anisotropic filtering is there, and quick. */
bool driver_filters_slopes(void);

static inline const void *buffer_offset(size_t bytes) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
    return (const void *)bytes;
}

/* Sets the usual way of blending. */
void blend_by_alpha(void);

#endif
