#include "renderer.h"

#include "actors.h"
#include "ground.h"
#include "noise.h"
#include "report.h"
#include "sun.h"
#include "target.h"
#include "vector.h"

#include <stdlib.h>
#include <string.h>

extern const unsigned char sky_glsl[];

struct renderer {
    int samples;
    GLuint uniforms, noise, sky_program, no_attributes;
    scene scene;
    target target;
    sun sun;
    ground ground;
    actors actors;
};

renderer *renderer_create(bool fine) {
    renderer *r = calloc(1, sizeof *r);
    if (!r) {
        report("out of memory");
        return NULL;
    }
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    r->samples = fine && most_samples >= 4 ? 4 : 0;
    glGenBuffers(1, &r->uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, r->uniforms);
    glGenVertexArrays(1, &r->no_attributes);
    blend_by_alpha();
    glDepthFunc(GL_LEQUAL);
    r->noise = noise_create();
    sun_open(&r->sun, fine);
    r->sky_program = shader_create(sky_glsl, fine);
    if (r->sky_program && ground_open(&r->ground, fine) && actors_open(&r->actors)) {
        return r;
    }
    renderer_destroy(r);
    return NULL;
}

void renderer_destroy(renderer *r) {
    if (!r) return;
    actors_close(&r->actors);
    ground_close(&r->ground);
    sun_close(&r->sun);
    target_close(&r->target);
    scene_close(&r->scene);
    glDeleteProgram(r->sky_program);
    glDeleteTextures(1, &r->noise);
    glDeleteVertexArrays(1, &r->no_attributes);
    glDeleteBuffers(1, &r->uniforms);
    free(r);
}

static void upload_uniforms(const renderer *r) {
    const amble_view *view = &r->scene.view;
    frame_uniforms frame = {.eye = view->eye,
                            .right = view->right,
                            .up = view->up,
                            .forward = view->forward,
                            .seconds = (float)r->scene.seconds,
                            .width = (float)r->target.width,
                            .height = (float)r->target.height,
                            .pivot_distance =
                                vector_length(vector_between(view->eye, view->pivot))};
    memcpy(frame.view, view->view, sizeof frame.view);
    memcpy(frame.projection, view->projection, sizeof frame.projection);
    sun_aim(&r->sun, view, &frame);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, r->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

static void draw_world(const renderer *r) {
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    sun_begin_shadows(&r->sun);
    ground_draw_casters(&r->ground);
    sun_end_shadows();

    glBindFramebuffer(GL_FRAMEBUFFER, r->target.drawn);
    glViewport(0, 0, r->target.width, r->target.height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    ground_draw(&r->ground);
    /* After the ground, so that it costs only the pixels where it shows. */
    glUseProgram(r->sky_program);
    glBindVertexArray(r->no_attributes);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);

    target_copy_depth(&r->target);
    glEnable(GL_BLEND);
    actors_draw(&r->actors);
    glDisable(GL_DEPTH_TEST);
}

void renderer_note_tick(renderer *r, const amble_game *game) {
    (void)r;
    (void)game;
}

bool renderer_begin(renderer *r, int width, int height) {
    draw_call_count = 0;
    return target_resize(&r->target, width, height, r->samples);
}

bool renderer_draw_view(renderer *r, const view_request *request) {
    if (!scene_update(&r->scene, request)) return false;
    upload_uniforms(r);
    ground_gather(&r->ground, &r->scene);
    actors_gather(&r->actors, &r->scene);
    draw_world(r);
    return true;
}

const amble_view *renderer_view(const renderer *r) {
    return &r->scene.view;
}

void renderer_finish(renderer *r) {
    target_finish(&r->target);
}

uint32_t renderer_draw_calls(const renderer *r) {
    (void)r;
    return draw_call_count;
}
