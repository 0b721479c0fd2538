#include "sun.h"

#include "vector.h"

#define REACH 36.0f       /* from the middle of the map to its edge */
#define DEPTH_REACH 90.0f /* and along the light */

void sun_open(sun *s, bool fine) {
    s->side = fine ? 2048 : 1024;
    s->shadow_map = texture_create(GL_TEXTURE_2D, UNIT_SHADOW_MAP, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, s->side, s->side, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &s->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, s->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, s->shadow_map, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void sun_close(sun *s) {
    glDeleteFramebuffers(1, &s->framebuffer);
    glDeleteTextures(1, &s->shadow_map);
}

void sun_aim(const sun *s, const amble_view *view, frame_uniforms *frame) {
    frame->sun = vector_unit((amble_vec3){-0.48f, 0.76f, 0.44f});
    frame->shadow_texel = 2 * REACH / (float)s->side;
    amble_vec3 across = vector_unit(vector_cross((amble_vec3){0, 1, 0}, frame->sun));
    amble_vec3 axes[3] = {across, vector_cross(frame->sun, across), frame->sun};
    float scales[3] = {1 / REACH, 1 / REACH, -1 / DEPTH_REACH};
    amble_vec3 middle = vector_add_scaled(view->pivot, view->forward, REACH / 3);
    float *matrix = frame->sun_projection;
    for (int row = 0; row < 3; row++) {
        /* The map moves by whole texels, or the shadows' edges would crawl. */
        float texels = roundf(vector_dot(axes[row], middle) / frame->shadow_texel);
        matrix[row] = axes[row].x * scales[row];
        matrix[4 + row] = axes[row].y * scales[row];
        matrix[8 + row] = axes[row].z * scales[row];
        matrix[12 + row] = -texels * frame->shadow_texel * scales[row];
    }
    matrix[3] = matrix[7] = matrix[11] = 0;
    matrix[15] = 1;
}

void sun_begin_shadows(const sun *s) {
    glBindFramebuffer(GL_FRAMEBUFFER, s->framebuffer);
    glViewport(0, 0, s->side, s->side);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);
}

void sun_end_shadows(void) {
    glDisable(GL_POLYGON_OFFSET_FILL);
}
