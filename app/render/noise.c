#include "noise.h"

float noise_random(uint32_t a, uint32_t b) {
    uint32_t bits = a * 0x9e3779b1u + b * 0x85ebca77u + 0xc2b2ae3du;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return (float)((bits ^ (bits >> 15)) >> 8) / (float)(1u << 24);
}

static float blend(float from, float to, float t) {
    return from + (to - from) * t * t * (3 - 2 * t);
}

float noise_smooth(float x, float y, uint32_t period) {
    uint32_t column = (uint32_t)x, row = (uint32_t)y;
    float across = x - (float)column, down = y - (float)row;
    uint32_t left = column % period + period, right = (column + 1) % period + period;
    uint32_t top = row % period, bottom = (row + 1) % period;
    return blend(blend(noise_random(left, top), noise_random(right, top), across),
                 blend(noise_random(left, bottom), noise_random(right, bottom), across), down);
}
