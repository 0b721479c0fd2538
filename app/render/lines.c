#include "lines.h"

#include "shader.h"

extern const unsigned char line_glsl[];

/* The attributes of shaders/line.glsl. */
typedef struct instance {
    _Alignas(16) amble_vec3 from;
    _Alignas(16) amble_vec3 to;
    _Alignas(16) float color[4];
} instance;

bool lines_open(lines *l) {
    batch_open(&l->instances, sizeof(instance));
    l->program = shader_create(line_glsl, 0);
    return l->program != 0;
}

void lines_close(lines *l) {
    glDeleteProgram(l->program);
    batch_close(&l->instances);
}

void lines_draw(lines *l, const world_line *list, size_t count) {
    if (count == 0) return;
    l->instances.count = 0;
    for (const world_line *line = list; line < list + count; line++) {
        instance made = {.from = line->from, .to = line->to};
        for (int i = 0; i < 4; i++)
            made.color[i] = (float)((line->color >> (24 - 8 * i)) & 0xffu) / 255;
        batch_add(&l->instances, &made);
    }
    batch_upload(&l->instances);
    glUseProgram(l->program);
    batch_draw_quads(&l->instances, 0, l->instances.count);
}
