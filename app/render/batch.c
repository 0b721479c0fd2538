#include "batch.h"

#include "grow.h"
#include "shader.h"

#include <stdlib.h>
#include <string.h>

#define VECTOR_SIZE (4 * sizeof(float))

unsigned draw_call_count;

void batch_open(batch *b, size_t instance_size) {
    *b = (batch){.stride = instance_size};
    glGenVertexArrays(1, &b->vertex_array);
    glGenBuffers(1, &b->buffer);
    glBindVertexArray(b->vertex_array);
    for (GLuint i = 0; i < b->stride / VECTOR_SIZE; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
}

void batch_close(batch *b) {
    glDeleteVertexArrays(1, &b->vertex_array);
    glDeleteBuffers(1, &b->buffer);
    free(b->instances);
}

bool batch_add(batch *b, const void *instance) {
    unsigned char *grown = grow(b->instances, &b->capacity, b->count + 1, b->stride);
    if (!grown) return false;
    b->instances = grown;
    memcpy(b->instances + b->count++ * b->stride, instance, b->stride);
    return true;
}

void batch_upload(const batch *b) {
    glBindBuffer(GL_ARRAY_BUFFER, b->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(b->count * b->stride), b->instances, GL_STREAM_DRAW);
}

void batch_bind(const batch *b, size_t first) {
    glBindVertexArray(b->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, b->buffer);
    for (GLuint i = 0; i < b->stride / VECTOR_SIZE; i++) {
        const void *offset = buffer_offset(first * b->stride + i * VECTOR_SIZE);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, (GLsizei)b->stride, offset);
    }
}

void batch_draw_quads(const batch *b, size_t first, size_t count) {
    if (count == 0) return;
    batch_bind(b, first);
    draw_call_count++;
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
}
