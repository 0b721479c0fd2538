#include "junk.h"

#include <stdlib.h>

static const double arena = 9;

double between(uint64_t *seed, double low, double high) {
    return low + (high - low) * random_below(seed, 1000001) / 1000000;
}

amble_vec3 within(uint64_t *seed, double reach, double low, double high) {
    double x = between(seed, -reach, reach);
    double y = between(seed, low, high);
    return vec(x, y, between(seed, -reach, reach));
}

static void add_sheet(course *c, uint64_t *seed, amble_vec3 at) {
    amble_vec3 a = vec_plus(at, within(seed, 3, -1, 1));
    amble_vec3 b = vec_plus(at, within(seed, 3, -1, 3));
    amble_vec3 d = vec_plus(at, within(seed, 3, -1, 3));
    /* One in three is a sliver, a line or a doubled triangle. */
    uint32_t kind = random_below(seed, 9);
    if (kind == 0) d = vec_plus(b, within(seed, 0.001, 0, 0.001));
    if (kind == 1) d = b;
    course_quad(c, a, b, d, kind == 2 ? b : vec_plus(a, vec_minus(d, b)));
}

static void add_junk(course *c, uint64_t *seed) {
    amble_vec3 at = within(seed, arena, 0, 1);
    amble_vec3 size = vec_plus(vec(1.6, 0, 1.6), within(seed, 1.59, 0.01, 2));
    uint32_t kind = random_below(seed, 5);
    if (kind == 0) {
        double rise = between(seed, 0.1, 0.45);
        double tread = between(seed, 0.1, 0.6);
        for (int i = 0; i < 4; i++)
            course_block(c, vec(at.x + i * tread, 0, at.z),
                         vec(at.x + 3, (i + 1) * rise, at.z + 2));
    } else if (kind == 1) {
        at.y *= at.y * 3;
        scene_add_box(&c->scene, course_to_world(c, at), size, (float)between(seed, 0, 360));
    } else {
        add_sheet(c, seed, at);
    }
}

static void add_platform(course *c, uint64_t *seed) {
    amble_vec3 size = vec_plus(vec(2.5, 0, 2.5), within(seed, 2, 0.05, 1));
    amble_vec3 from = within(seed, arena, -0.5, 3);
    amble_vec3 to = vec_plus(from, within(seed, 5, -2, 2));
    double turn = random_below(seed, 2) ? 0 : between(seed, -200, 200);
    amble_platform_config config = course_path(c, size, from, to, turn);
    config.speed = (float)between(seed, 2, 25);
    scene_add_platform(&c->scene, &config);
}

course random_course(uint64_t *seed, bool moving) {
    course c = course_on_floor(random_below(seed, PLACING_COUNT));
    for (int side = 0; side < 4; side++) {
        course_quad(&c, vec_turned(vec(12, 0, -12), 90 * side),
                    vec_turned(vec(12, 0, 12), 90 * side), vec_turned(vec(12, 30, 12), 90 * side),
                    vec_turned(vec(12, 30, -12), 90 * side));
    }
    for (uint32_t count = 10 + random_below(seed, 40); count; count--) add_junk(&c, seed);
    for (uint32_t count = moving ? random_below(seed, 5) : 0; count; count--)
        add_platform(&c, seed);
    scene_tune(&c.scene, "actors_collide", moving && random_below(seed, 2));
    return c;
}

amble_id add_wanderer(course *c, uint64_t *seed) {
    amble_actor_config config;
    amble_actor_defaults(c->scene.world, &config, sizeof config);
    config.position = course_to_world(c, within(seed, arena, 7, 9));
    if (random_below(seed, 2)) {
        config.radius = (float)between(seed, 0.15, 1);
        config.height = config.radius * (float)between(seed, 2, 5);
        config.step_height = config.height * (float)between(seed, 0, 0.3);
        config.slope_limit = (float)between(seed, 25, 65);
    }
    amble_id id;
    assert_ok(amble_actor_add(c->scene.world, &config, &id));
    return id;
}

static uint64_t setting(const char *name, uint64_t otherwise) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : otherwise;
}

void for_each_seed(void (*try_seed)(uint64_t seed)) {
    uint64_t first = setting("AMBLE_FIRST_SEED", 1);
    for (uint64_t i = 0; i < setting("AMBLE_SEEDS", 16); i++) try_seed(first + i);
}
