#include "crowd.h"

#include "must.h"

#include <math.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { WALLS = 4, USUAL_OBSTACLES = 1020, USUAL_PLATFORMS = 64 };
enum { SHORTEST_WHIM = 30, LONGEST_WHIM = 90, JUMP_DELAY = 10, JUMP_HOLD = 5 }; /* ticks */

static const float cell_width = 2, wall_margin = 10;
static const float drop_height = 4.5f; /* clears every box and platform */
static const float resting_share = 0.1f, jumping_share = 0.2f;

/* The ground is a sum of plane waves. Two cross to make hills, and the third ripples them. */
static const struct wave {
    float height, x_per_radian, z_per_radian;
} waves[] = {{1.5f, 13, 17}, {1.5f, 13, -17}, {0.6f, 3.1f, 4.3f}};

/* Half buried, these make a step, a crate and a fence. */
static const amble_vec3 obstacle_sizes[] = {{3, 0.6f, 3}, {1.5f, 2, 1.5f}, {6, 5, 0.5f}};

typedef struct maker {
    crowd *scene;
    uint32_t cells; /* along one side */
    float reach;    /* from the middle to a wall */
    uint64_t random;
} maker;

static float between(maker *make, float low, float high) {
    make->random = make->random * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (float)(make->random >> 40) * 0x1p-24f;
}

static amble_vec3 on_ground(float x, float z) {
    amble_vec3 point = {x, 0, z};
    for (size_t i = 0; i < COUNT(waves); i++)
        point.y += waves[i].height * sinf(x / waves[i].x_per_radian + z / waves[i].z_per_radian);
    return point;
}

static amble_vec3 anywhere(maker *make) {
    float limit = make->reach - wall_margin;
    float x = between(make, -limit, limit);
    return on_ground(x, between(make, -limit, limit));
}

/* As many on this ground as keeps the density of `usual` on the usual hills. */
static uint32_t in_proportion(const crowd *scene, uint32_t usual) {
    return (uint32_t)((uint64_t)usual * scene->triangle_count / CROWD_TRIANGLES);
}

static void lay_ground(maker *make) {
    crowd *scene = make->scene;
    uint32_t row = make->cells + 1;
    scene->vertex_count = row * row;
    scene->triangle_count = 2 * make->cells * make->cells;
    scene->vertices = must_allocate(scene->vertex_count, sizeof *scene->vertices);
    scene->indices = must_allocate(scene->triangle_count, 3 * sizeof *scene->indices);
    uint32_t *index = scene->indices;
    for (uint32_t here = 0; here < scene->vertex_count; here++) {
        uint32_t x = here % row, z = here / row;
        scene->vertices[here] =
            on_ground((float)x * cell_width - make->reach, (float)z * cell_width - make->reach);
        scene->lowest = fminf(scene->lowest, scene->vertices[here].y);
        if (x == 0 || z == 0) continue;
        uint32_t west = here - 1, north = here - row;
        const uint32_t cell[] = {north - 1, west, north, north, west, here};
        for (size_t i = 0; i < COUNT(cell); i++) *index++ = cell[i];
    }
}

static void place_boxes(maker *make) {
    static const struct {
        float x, z, yaw;
    } sides[WALLS] = {{0, -1, 0}, {0, 1, 0}, {-1, 0, 90}, {1, 0, 90}};
    crowd *scene = make->scene;
    scene->box_count = WALLS + in_proportion(scene, USUAL_OBSTACLES);
    scene->boxes = must_allocate(scene->box_count, sizeof *scene->boxes);
    for (uint32_t i = 0; i < WALLS; i++) {
        amble_vec3 centre = {sides[i].x * make->reach, 5, sides[i].z * make->reach};
        scene->boxes[i] = (crowd_box){centre, {2 * make->reach, 30, 2}, sides[i].yaw};
    }
    for (uint32_t i = WALLS; i < scene->box_count; i++) {
        crowd_box *box = &scene->boxes[i];
        box->centre = anywhere(make);
        box->size = obstacle_sizes[i % COUNT(obstacle_sizes)];
        box->yaw = between(make, 0, 180);
    }
}

/* Each rises aslant from just above the ground. */
static void place_platforms(maker *make) {
    crowd *scene = make->scene;
    scene->platform_count = in_proportion(scene, USUAL_PLATFORMS);
    scene->platforms = must_allocate(scene->platform_count, sizeof *scene->platforms);
    for (uint32_t i = 0; i < scene->platform_count; i++) {
        amble_vec3 bottom = anywhere(make);
        bottom.y += 0.1f;
        amble_vec3 top = bottom;
        top.x += between(make, -6, 6);
        top.y += 3;
        top.z += between(make, -6, 6);
        scene->platforms[i] = (crowd_platform){{bottom, top}, {4, 0.5f, 4}};
    }
}

static void place_actors(maker *make) {
    crowd *scene = make->scene;
    scene->starts = must_allocate(scene->recipe.actors, sizeof *scene->starts);
    for (uint32_t i = 0; i < scene->recipe.actors; i++) {
        scene->starts[i] = anywhere(make);
        scene->starts[i].y += drop_height;
    }
}

/* What a player keeps to for about a second: one stick position, and perhaps one jump. */
typedef struct whim {
    uint32_t began, ends;
    bool jumps;
} whim;

/* Returns whether the player does anything in this tick, and then fills in `input`. */
static bool play(maker *make, whim *now, uint32_t tick, crowd_input *input) {
    if (tick < now->ends) {
        uint32_t age = tick - now->began;
        input->gesture = age == JUMP_DELAY ? CROWD_JUMP_DOWN : CROWD_JUMP_UP;
        return now->jumps && (age == JUMP_DELAY || age == JUMP_DELAY + JUMP_HOLD);
    }
    now->began = tick;
    now->ends = tick + (uint32_t)between(make, SHORTEST_WHIM, LONGEST_WHIM + 1);
    now->jumps = between(make, 0, 1) < jumping_share;
    input->gesture = CROWD_STICK;
    if (between(make, 0, 1) >= resting_share) {
        float bearing = between(make, 0, 6.2831853f);
        input->right = sinf(bearing);
        input->up = cosf(bearing);
    }
    return true;
}

static void record_inputs(maker *make) {
    crowd *scene = make->scene;
    uint32_t players = scene->recipe.idle ? 0 : scene->recipe.actors, ticks = scene->recipe.ticks;
    size_t most_whims = (size_t)players * (ticks / SHORTEST_WHIM + 1), count = 0;
    scene->inputs = must_allocate(most_whims, 3 * sizeof *scene->inputs);
    scene->first_input = must_allocate((size_t)ticks + 1, sizeof *scene->first_input);
    whim *whims = must_allocate(players, sizeof *whims);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (uint32_t actor = 0; actor < players; actor++) {
            crowd_input input = {.actor = actor};
            if (play(make, &whims[actor], tick, &input)) scene->inputs[count++] = input;
        }
        scene->first_input[tick + 1] = count;
    }
    free(whims);
}

crowd *crowd_create(crowd_recipe recipe) {
    crowd *scene = must_allocate(1, sizeof *scene);
    scene->recipe = recipe;
    scene->rules = (crowd_rules){.radius = 0.5f,
                                 .height = 2,
                                 .step_height = 0.35f,
                                 .slope_limit = 50,
                                 .speed = 6.5f,
                                 .jump_speed = 10,
                                 .gravity = 40,
                                 .max_fall_speed = 20};
    uint32_t cells = (uint32_t)ceil(sqrt(recipe.triangles / 2.0));
    maker make = {scene, cells, (float)cells * cell_width / 2, recipe.seed};
    lay_ground(&make);
    place_boxes(&make);
    place_platforms(&make);
    place_actors(&make);
    record_inputs(&make);
    return scene;
}

void crowd_destroy(crowd *scene) {
    free(scene->vertices);
    free(scene->indices);
    free(scene->boxes);
    free(scene->platforms);
    free(scene->starts);
    free(scene->inputs);
    free(scene->first_input);
    free(scene);
}

amble_vec3 crowd_platform_place(const crowd_platform *platform, uint32_t ticks) {
    uint32_t leg = ticks / CROWD_LEG_TICKS;
    amble_vec3 from = platform->ends[leg % 2], to = platform->ends[1 - leg % 2];
    float time = (float)(ticks % CROWD_LEG_TICKS) / CROWD_LEG_TICKS;
    float way = time * time * (3 - 2 * time);
    return (amble_vec3){from.x + (to.x - from.x) * way, from.y + (to.y - from.y) * way,
                        from.z + (to.z - from.z) * way};
}
