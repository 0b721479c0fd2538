/* Fixed random numbers, and smooth noise made of them. */
#ifndef APP_RENDER_NOISE_H
#define APP_RENDER_NOISE_H

#include <stdint.h>

/* From 0 to 1, and always the same for the same two numbers. */
float noise_random(uint32_t a, uint32_t b);

/* From 0 to 1, with a hill or a hollow about every unit. It repeats after `period` units. Neither
 * `x` nor `y` may be negative. */
float noise_smooth(float x, float y, uint32_t period);

#endif
