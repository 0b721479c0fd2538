#include "oddities.h"

#include "junk.h"

#include <math.h>

/* Half are within two degrees of the default slope limit. */
static double random_slope(uint64_t *seed) {
    return tan(to_radians(random_below(seed, 2) ? between(seed, 48, 52) : between(seed, 5, 80)));
}

/* With a landing at its top, and flanks that are open or closed. */
static void add_ramp(course *c, uint64_t *seed) {
    double top = between(seed, 0.3, 3), run = fmin(top / random_slope(seed), 5);
    double width = between(seed, 0.5, 3);
    course_quad(c, vec(0, 0, 0), vec(0, 0, width), vec(run, top, width), vec(run, top, 0));
    course_block(c, vec(run, 0, 0), vec(run + 1, top, width));
    for (uint32_t flanks = random_below(seed, 3), i = 0; i < flanks; i++) {
        double z = i * width;
        course_quad(c, vec(0, 0, z), vec(run, top, z), vec(run, 0, z), vec(run, 0, z));
    }
}

/* Two walls that meet in a V, upright or leaning. */
static void add_corner(course *c, uint64_t *seed) {
    double half = between(seed, 4, 70), lean = random_below(seed, 2) ? 0 : between(seed, -1, 4);
    for (int side = -1; side <= 1; side += 2) {
        amble_vec3 end = vec_turned(vec(4, 0, 0), side * half), top = vec(-lean, 3, 0);
        course_quad(c, vec(0, 0, 0), end, vec_plus(end, top), top);
    }
}

/* Two slopes that meet in a crease, which may itself rise. */
static void add_gutter(course *c, uint64_t *seed) {
    amble_vec3 end = vec(3, random_below(seed, 2) ? between(seed, 0, 4) : 0, 0);
    for (int side = -1; side <= 1; side += 2) {
        amble_vec3 rim = vec(0, 1.5, side * fmin(1.5 / random_slope(seed), 3));
        course_quad(c, vec(0, 0, 0), end, vec_plus(end, rim), rim);
    }
}

/* A ceiling that comes down past the head. */
static void add_overhang(course *c, uint64_t *seed) {
    double high = between(seed, 1.9, 3.5), low = between(seed, 0, 2.1);
    double run = between(seed, 0.5, 4);
    course_quad(c, vec(0, high, 0), vec(0, high, 3), vec(run, low, 3), vec(run, low, 0));
}

/* A low, tilted floor of strips, each cut in other places than its neighbours. */
static void add_patchwork(course *c, uint64_t *seed) {
    double base = between(seed, 0, 0.4), tilt = between(seed, 0, 0.5);
    for (int strip = 0; strip < 3; strip++) {
        double near = base + strip * tilt, far = near + tilt;
        for (uint32_t cuts = 1 + random_below(seed, 4), i = 0; i < cuts; i++) {
            double from = 3.0 * i / cuts, to = 3.0 * (i + 1) / cuts;
            course_quad(c, vec(strip, near, from), vec(strip, near, to), vec(strip + 1, far, to),
                        vec(strip + 1, far, from));
        }
    }
}

void add_oddity(course *c, uint64_t *seed, amble_vec3 at) {
    static void (*const makers[])(course *, uint64_t *) = {add_ramp,   add_ramp,     add_corner,
                                                           add_gutter, add_overhang, add_patchwork};
    course spot = *c;
    spot.at.origin = course_to_world(c, at);
    spot.at.yaw = between(seed, 0, 360);
    makers[random_below(seed, COUNT(makers))](&spot, seed);
}
