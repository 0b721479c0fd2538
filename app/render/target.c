#include "target.h"

#include "report.h"
#include "shader.h"

#include <math.h>

#define LIGHT_PIXELS (1280.0 * 720)
#define LEAST_SAVING 1.25 /* that is worth the cost and the blur of enlarging */

static GLuint attach(GLenum attachment, GLenum format, int samples, int width, int height) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLuint begin_framebuffer(void) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static bool is_complete(void) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool create_framebuffers(target *t, int samples) {
    int width = t->drawn_width, height = t->drawn_height;
    t->drawn = begin_framebuffer();
    t->drawn_color = attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, samples, width, height);
    t->drawn_depth =
        attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples, width, height);
    if (!is_complete()) return false;

    t->copy = begin_framebuffer();
    t->copied_depth = texture_create(GL_TEXTURE_2D, UNIT_SCENE_DEPTH, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, width, height, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                           t->copied_depth, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    if (!is_complete()) return false;

    t->flat = begin_framebuffer();
    t->flat_color = attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, 0, t->width, t->height);
    return is_complete();
}

bool target_resize(target *t, int width, int height, bool fine) {
    if (width == t->width && height == t->height) return true;
    target_close(t);
    double excess = (double)width * height / LIGHT_PIXELS;
    double scale = fine || excess < LEAST_SAVING ? 1 : 1 / sqrt(excess);
    *t = (target){.width = width,
                  .height = height,
                  .drawn_width = (int)ceil(width * scale),
                  .drawn_height = (int)ceil(height * scale)};
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    if (create_framebuffers(t, fine && most_samples >= 4 ? 4 : 0)) return true;
    report("the graphics driver cannot draw a picture of %dx%d; try a smaller --size", width,
           height);
    return false;
}

void target_close(target *t) {
    glDeleteFramebuffers(3, (GLuint[]){t->drawn, t->copy, t->flat});
    glDeleteRenderbuffers(3, (GLuint[]){t->drawn_color, t->drawn_depth, t->flat_color});
    glDeleteTextures(1, &t->copied_depth);
}

viewport target_place(const target *t, viewport where) {
    int left = where.x * t->drawn_width / t->width;
    int right = (where.x + where.width) * t->drawn_width / t->width;
    int top = (t->height - where.y) * t->drawn_height / t->height;
    int bottom = (t->height - where.y - where.height) * t->drawn_height / t->height;
    return (viewport){left, bottom, right - left, top - bottom};
}

void target_copy_depth(const target *t) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, t->copy);
    /* With the stencil it is a plain copy of memory. */
    glBlitFramebuffer(0, 0, t->drawn_width, t->drawn_height, 0, 0, t->drawn_width, t->drawn_height,
                      GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, t->drawn);
}

void target_finish(const target *t) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, t->drawn);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, t->flat);
    glBlitFramebuffer(0, 0, t->drawn_width, t->drawn_height, 0, 0, t->width, t->height,
                      GL_COLOR_BUFFER_BIT, t->drawn_width < t->width ? GL_LINEAR : GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, t->flat);
}
