#include "target.h"

#include "report.h"
#include "shader.h"

static GLuint attach(const target *t, GLenum attachment, GLenum format, int samples) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, t->width, t->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static bool create_drawn(target *t, int samples) {
    glGenFramebuffers(1, &t->drawn);
    glBindFramebuffer(GL_FRAMEBUFFER, t->drawn);
    t->drawn_color = attach(t, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    t->drawn_depth = attach(t, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool create_flat(target *t) {
    glGenFramebuffers(1, &t->flat);
    glBindFramebuffer(GL_FRAMEBUFFER, t->flat);
    t->flat_color = attach(t, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    t->flat_depth = texture_create(GL_TEXTURE_2D, UNIT_SCENE_DEPTH, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, t->width, t->height, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                           t->flat_depth, 0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool target_resize(target *t, int width, int height, int samples) {
    if (width == t->width && height == t->height) return true;
    target_close(t);
    *t = (target){.width = width, .height = height};
    if (create_drawn(t, samples) && create_flat(t)) return true;
    report("the graphics driver cannot draw a picture of %dx%d; try a smaller --size", width,
           height);
    return false;
}

void target_close(target *t) {
    glDeleteFramebuffers(2, (GLuint[]){t->drawn, t->flat});
    glDeleteRenderbuffers(3, (GLuint[]){t->drawn_color, t->drawn_depth, t->flat_color});
    glDeleteTextures(1, &t->flat_depth);
}

static void flatten(const target *t, GLbitfield which) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, t->drawn);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, t->flat);
    glBlitFramebuffer(0, 0, t->width, t->height, 0, 0, t->width, t->height, which, GL_NEAREST);
}

void target_copy_depth(const target *t) {
    flatten(t, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, t->drawn);
}

void target_finish(const target *t) {
    flatten(t, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, t->flat);
}
