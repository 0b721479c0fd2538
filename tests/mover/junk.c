#include "junk.h"

#include "oddities.h"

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

static void add_fence(course *c) {
    for (int side = 0; side < 4; side++) {
        course_quad(c, vec_turned(vec(12, 0, -12), 90 * side),
                    vec_turned(vec(12, 0, 12), 90 * side), vec_turned(vec(12, 30, 12), 90 * side),
                    vec_turned(vec(12, 30, -12), 90 * side));
    }
}

course random_course(uint64_t *seed) {
    course c = course_on_floor(random_below(seed, PLACING_COUNT));
    add_fence(&c);
    for (uint32_t count = 10 + random_below(seed, 40); count; count--) add_junk(&c, seed);
    scene_tune(&c.scene, "actors_collide", false);
    return c;
}

static placing random_placing(uint64_t *seed) {
    placing at = {.name = "anywhere"};
    /* The slowest rates make the longest moves, so they get more than their share. */
    at.tick_rate = 20 + random_below(seed, random_below(seed, 2) ? 221 : 41);
    at.yaw = random_below(seed, 4) ? between(seed, 0, 360) : 0;
    double reach = random_below(seed, 2) ? 960 : 10;
    at.origin = within(seed, reach, -reach, reach);
    return at;
}

course wild_course(uint64_t *seed, bool moving) {
    course c = course_at(random_placing(seed));
    c.at.meshes = random_below(seed, 2);
    course_block(&c, vec(-14, -1, -14), vec(14, 0, 14));
    add_fence(&c);
    for (uint32_t count = 10 + random_below(seed, 30); count; count--) {
        c.at.meshes = random_below(seed, 2);
        if (random_below(seed, 3)) {
            add_junk(&c, seed);
        } else {
            add_oddity(&c, seed, within(seed, arena, 0, 0));
        }
    }
    for (uint32_t count = moving ? random_below(seed, 5) : 0; count; count--) {
        c.at.meshes = random_below(seed, 2);
        add_platform(&c, seed);
    }
    scene_tune(&c.scene, "actors_collide", moving && random_below(seed, 2));
    return c;
}

amble_actor_config random_build(const amble_world *world, uint64_t *seed) {
    amble_actor_config config;
    amble_actor_defaults(world, &config, sizeof config);
    if (random_below(seed, 2)) {
        config.radius = (float)between(seed, 0.15, 1);
        config.height = config.radius * (float)between(seed, 2, 5);
        config.step_height = config.height * (float)between(seed, 0, 0.3);
        config.slope_limit = (float)between(seed, 25, 65);
    }
    return config;
}

amble_id add_wanderer(course *c, uint64_t *seed) {
    amble_vec3 place = course_to_world(c, within(seed, arena, 7, 9));
    amble_actor_config config = random_build(c->scene.world, seed);
    config.position = place;
    amble_id id;
    assert_ok(amble_actor_add(c->scene.world, &config, &id));
    return id;
}
