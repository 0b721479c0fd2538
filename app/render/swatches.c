#include "swatches.h"

#include "noise.h"
#include "vector.h"

/* Tops are chequered and sides laid in courses, so that motion and height show on any colour. */
static float brightness(int swatch, float u, float v) {
    float mottle = 0.035f * noise_smooth(u * 12, v * 12, 12);
    switch (swatch) {
    case SWATCH_SQUARES:
        return 0.93f + 0.035f * (float)(((int)(u * 4) + (int)(v * 4)) % 2) + mottle;
    case SWATCH_COURSES:
        return 0.92f + 0.045f * (float)((int)(v * 8) % 2) + mottle;
    case SWATCH_DECK: {
        float inset = 0.5f - fmaxf(fabsf(u - 0.5f), fabsf(v - 0.5f));
        return 0.84f + 0.16f * clamped(3 - 160 * fabsf(inset - 0.1f), 0, 1);
    }
    default:
        return 0.8f + 0.2f * clamped(1 - 14 * fabsf(noise_smooth(u * 5, v * 7, 5) - 0.5f), 0, 1) *
                          sinf(v * FULL_TURN / 2);
    }
}

void swatch_paint(image *picture, int swatch) {
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            float grey = brightness(swatch, ((float)x + 0.5f) / (float)picture->width,
                                    ((float)y + 0.5f) / (float)picture->height);
            uint8_t *pixel = image_at(picture, x, y);
            pixel[0] = pixel[1] = pixel[2] = (uint8_t)(grey * 255);
            pixel[3] = 255;
        }
    }
}
