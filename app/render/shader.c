#include "shader.h"

#include "report.h"

extern const unsigned char prelude_glsl[], common_glsl[];

static void attach_stage(GLuint program, GLenum stage, const char *common,
                         const unsigned char *source, bool fine) {
    const char *parts[] = {"#version 330 core\n",
                           stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
                           fine ? "#define FINE\n" : "",
                           (const char *)prelude_glsl,
                           common,
                           (const char *)source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sizeof parts / sizeof parts[0], parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[1024] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        report("the graphics driver refused a shader: %s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint link_program(const char *common, const unsigned char *source, bool fine) {
    static const char *const samplers[UNIT_COUNT] = {[UNIT_SHADOW_MAP] = "shadow_map",
                                                     [UNIT_NOISE] = "noise",
                                                     [UNIT_PICTURES] = "pictures",
                                                     [UNIT_SCENE_DEPTH] = "scene_depth"};
    GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, common, source, fine);
    attach_stage(program, GL_FRAGMENT_SHADER, common, source, fine);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        report("the graphics driver cannot link a shader: %s", log);
        glDeleteProgram(program);
        return 0;
    }
    glUseProgram(program);
    for (GLint unit = UNIT_SHADOW_MAP; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
    }
    return program;
}

GLuint shader_create_plain(const unsigned char *source) {
    return link_program("", source, false);
}

GLuint shader_create(const unsigned char *source, bool fine) {
    return link_program((const char *)common_glsl, source, fine);
}

GLuint texture_create(GLenum target, int unit, GLint minify, GLint wrap) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minify);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void blend_by_alpha(void) {
    /* The picture's own alpha stays 1, or a compositor would show the desktop through it. */
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}
