#include "course.h"

#include "figures.h"

#include <math.h>

const placing placings[PLACING_COUNT] = {
    {"as described", 60, 0, {0, 0, 0}, false},
    {"of triangles", 60, 0, {0, 0, 0}, true},
    {"turned, at 20 Hz", 20, 37, {3, -7, 11}, false},
    {"turned, at 240 Hz", 240, 200, {-40, 12, 9}, false},
    {"of turned triangles, at 20 Hz", 20, 135, {5, 5, 5}, true},
    {"of turned triangles, at 140 Hz", 140, -71.5, {-9, 30, 60}, true},
    {"far out", 60, 19, {880, 900, -870}, false},
    {"of triangles, far out", 60, 291, {-875, -910, 860}, true},
};

course course_at(placing at) {
    course c = {scene_empty(NULL), at};
    scene_tune(&c.scene, "tick_rate", c.at.tick_rate);
    assert_ok(amble_camera_set_yaw(c.scene.world, 0, (float)c.at.yaw));
    return c;
}

course course_empty(size_t placing_index) {
    return course_at(placings[placing_index]);
}

course course_on_floor(size_t placing_index) {
    course c = course_empty(placing_index);
    c.scene.floor = course_block(&c, vec(-80, -1, -80), vec(80, 0, 80));
    return c;
}

void course_free(course *c) {
    scene_free(&c->scene);
}

amble_vec3 course_to_world(const course *c, amble_vec3 place) {
    return vec_plus(c->at.origin, vec_turned(place, c->at.yaw));
}

amble_id course_block(course *c, amble_vec3 min, amble_vec3 max) {
    if (!c->at.meshes) {
        return scene_add_box(&c->scene, course_to_world(c, vec_times(vec_plus(min, max), 0.5)),
                             vec_minus(max, min), (float)c->at.yaw);
    }
    amble_vec3 corners[BOX_CORNERS];
    for (uint32_t i = 0; i < BOX_CORNERS; i++)
        corners[i] = course_to_world(c, box_corner(min, max, i));
    return scene_add_mesh(&c->scene, corners, BOX_CORNERS, box_indices, BOX_TRIANGLES);
}

amble_id course_bar(course *c, double from_x, double to_x, double top) {
    return course_block(c, vec(from_x, 0, -40), vec(to_x, top, 40));
}

amble_id course_quad(course *c, amble_vec3 a, amble_vec3 b, amble_vec3 d, amble_vec3 e) {
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const amble_vec3 corners[] = {course_to_world(c, a), course_to_world(c, b),
                                  course_to_world(c, d), course_to_world(c, e)};
    return scene_add_mesh(&c->scene, corners, 4, indices, 2);
}

void course_slope(course *c, double from_x, double from_y, double to_x, double to_y, int cuts) {
    double dx = (to_x - from_x) / cuts, dy = (to_y - from_y) / cuts, dz = 60.0 / cuts;
    for (int i = 0; i < cuts; i++) {
        for (int j = 0; j < cuts; j++) {
            double x = from_x + i * dx, y = from_y + i * dy, z = j * dz - 30;
            course_quad(c, vec(x, y, z), vec(x, y, z + dz), vec(x + dx, y + dy, z + dz),
                        vec(x + dx, y + dy, z));
        }
    }
}

amble_platform_config course_path(course *c, amble_vec3 size, amble_vec3 from, amble_vec3 to,
                                  double turn) {
    const amble_vec3 nodes[] = {course_to_world(c, from), course_to_world(c, to)};
    const float angles[] = {(float)c->at.yaw, (float)(c->at.yaw + turn)};
    amble_platform_config config = scene_platform_config(&c->scene, size, nodes, angles, 2);
    if (!c->at.meshes) return config;
    amble_vec3 corners[BOX_CORNERS];
    for (uint32_t i = 0; i < BOX_CORNERS; i++)
        corners[i] = box_corner(vec_times(size, -0.5), vec_times(size, 0.5), i);
    assert_ok(amble_mesh_define(c->scene.defs, corners, BOX_CORNERS, box_indices, BOX_TRIANGLES,
                                &config.shape));
    return config;
}

amble_id course_shuttle(course *c, amble_vec3 size, amble_vec3 from, amble_vec3 to, double frames) {
    amble_platform_config config = course_path(c, size, from, to, 0);
    config.mode = AMBLE_PLATFORM_LOOP;
    config.speed = (float)(1000 / frames);
    return scene_add_platform(&c->scene, &config);
}

void course_hero(course *c, amble_vec3 place) {
    scene_add_hero(&c->scene, course_to_world(c, place));
}

void course_sized_hero(course *c, amble_vec3 place, double radius, double step_height) {
    scene_tune(&c->scene, "height", fmax(2, 3 * radius));
    scene_tune(&c->scene, "radius", radius);
    scene_tune(&c->scene, "step_height", step_height);
    course_hero(c, place);
}

void course_steer(course *c, double degrees, double strength) {
    scene_stick(&c->scene, strength * cos(to_radians(degrees)),
                strength * sin(to_radians(degrees)));
}

amble_vec3 course_place_of(const course *c, amble_id actor) {
    return vec_turned(vec_minus(scene_actor(&c->scene, actor).position, c->at.origin), -c->at.yaw);
}

amble_vec3 course_place(const course *c) {
    return course_place_of(c, c->scene.hero);
}

journey course_run(course *c, double frames) {
    journey went = {.lowest = course_place(c), .highest = course_place(c)};
    for (long tick = lround(frames * c->at.tick_rate / 60); tick > 0; tick--) {
        amble_vec3 before = scene_hero(&c->scene).position;
        scene_run(&c->scene, 1);
        amble_actor_info hero = scene_hero(&c->scene);
        amble_vec3 place = course_place(c), low = went.lowest, high = went.highest;
        went.lowest = vec(fminf(low.x, place.x), fminf(low.y, place.y), fminf(low.z, place.z));
        went.highest = vec(fmaxf(high.x, place.x), fmaxf(high.y, place.y), fmaxf(high.z, place.z));
        double moved = vec_length(vec_minus(hero.position, before));
        went.length += moved;
        went.longest_tick = fmax(went.longest_tick, moved);
        went.airborne_ticks += !hero.grounded;
        went.stopped_ticks += hero.hit_wall;
    }
    return went;
}
