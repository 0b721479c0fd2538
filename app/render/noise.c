#include "noise.h"

#include "shader.h"

#include <math.h>

enum { SIDE = 256 };

/* A fixed random number from 0 to 1 for each point of a grid that repeats after `cells`. */
static float lattice(uint32_t x, uint32_t y, uint32_t cells) {
    uint32_t bits = (x % cells) * 0x9e3779b1u + (y % cells) * 0x85ebca77u + cells * 0xc2b2ae3du;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return (float)(bits >> 8) / (float)(1u << 24);
}

static float blend(float from, float to, float t) {
    return from + (to - from) * t * t * (3 - 2 * t);
}

static float octave(uint32_t x, uint32_t y, uint32_t cells) {
    uint32_t column = x * cells / SIDE, row = y * cells / SIDE;
    float across = (float)(x * cells % SIDE) / SIDE, down = (float)(y * cells % SIDE) / SIDE;
    return blend(
        blend(lattice(column, row, cells), lattice(column + 1, row, cells), across),
        blend(lattice(column, row + 1, cells), lattice(column + 1, row + 1, cells), across), down);
}

GLuint noise_create(void) {
    GLuint texture = texture_create(GL_TEXTURE_2D, UNIT_NOISE, GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (uint32_t y = 0; y < SIDE; y++) {
        uint8_t row[SIDE][4] = {{0}};
        for (uint32_t x = 0; x < SIDE; x++) {
            float soft =
                0.6f * octave(x, y, 6) + 0.28f * octave(x, y, 17) + 0.12f * octave(x, y, 90);
            float cloudy = 0.56f * octave(x, y, 7) + 0.26f * octave(x, y, 15) +
                           0.12f * octave(x, y, 33) + 0.06f * octave(x, y, 61);
            row[x][0] = (uint8_t)lroundf(soft * 255);
            /* Only the range of a cloud's edge is kept, or eight bits would make it ragged. */
            row[x][1] = (uint8_t)lroundf(fminf(fmaxf(cloudy * 5 - 2.3f, 0), 1) * 255);
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)y, SIDE, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
    }
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}
