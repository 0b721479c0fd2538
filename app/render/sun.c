#include "sun.h"

#include "shader.h"
#include "vector.h"

#define LEAST_REACH 30.0f
#define DEPTH 3.0f /* how far the map goes along the light, in reaches */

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

void sun_aim(sun *s, const scene *seen, uniforms *out) {
    /* A painting takes no shadows, so all of it is put outside the map. */
    if (seen->is_painted) {
        s->reach = -INFINITY;
        out->sun_projection[12] = 10;
        return;
    }
    /* In steps, or shadows would shimmer while the camera draws back. */
    s->reach = LEAST_REACH;
    while (s->reach < 1.6f * scene_scope(seen)) s->reach *= 1.4f;
    s->way = seen->ambience.sun;
    amble_vec3 ahead = vector_cross(VECTOR_UP, seen->view.right);
    s->middle =
        vector_add_scaled(seen->view.pivot, ahead, seen->view.orthographic ? 0 : s->reach / 2);
    out->shadow_texel = 2 * s->reach / (float)s->side;

    bool overhead = fabsf(s->way.y) > 0.999f;
    amble_vec3 across =
        vector_unit(vector_cross(overhead ? (amble_vec3){0, 0, 1} : VECTOR_UP, s->way));
    const amble_vec3 axes[3] = {across, vector_cross(s->way, across), s->way};
    const float scales[3] = {1 / s->reach, 1 / s->reach, -1 / (DEPTH * s->reach)};
    float *matrix = out->sun_projection;
    for (int row = 0; row < 3; row++) {
        /* The map moves by whole texels, or the shadows' edges would crawl. */
        float texels = roundf(vector_dot(axes[row], s->middle) / out->shadow_texel);
        matrix[row] = axes[row].x * scales[row];
        matrix[4 + row] = axes[row].y * scales[row];
        matrix[8 + row] = axes[row].z * scales[row];
        matrix[12 + row] = -texels * out->shadow_texel * scales[row];
    }
    matrix[3] = matrix[7] = matrix[11] = 0;
    matrix[15] = 1;
}

bool sun_covers(const sun *s, amble_vec3 center, float radius) {
    amble_vec3 aside = vector_cross(vector_between(s->middle, center), s->way);
    return vector_length(aside) < s->reach + radius;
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
