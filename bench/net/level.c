#include "level.h"

#include "crowd.h"
#include "must.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void write_vector(FILE *file, const char *before, amble_vec3 v) {
    fprintf(file, "%s[%.9g, %.9g, %.9g]", before, v.x, v.y, v.z);
}

static void write_ground(FILE *file, const crowd *scene) {
    fputs("\"meshes\": [{\"vertices\": [", file);
    for (uint32_t i = 0; i < scene->vertex_count; i++) {
        write_vector(file, i ? ", " : "", scene->vertices[i]);
    }
    fputs("],\n\"triangles\": [", file);
    for (size_t i = 0; i < scene->triangle_count; i++) {
        const uint32_t *corners = &scene->indices[3 * i];
        fprintf(file, "%s[%u, %u, %u]", i ? ", " : "", corners[0], corners[1], corners[2]);
    }
    fputs("]}],\n", file);
}

static void write_things(FILE *file, const crowd *scene) {
    fputs("\"boxes\": [", file);
    for (uint32_t i = 0; i < scene->box_count; i++) {
        fprintf(file, "%s{\"yaw\": %.9g", i ? "},\n" : "", scene->boxes[i].yaw);
        write_vector(file, ", \"center\": ", scene->boxes[i].centre);
        write_vector(file, ", \"size\": ", scene->boxes[i].size);
    }
    fputs("}],\n\"platforms\": [", file);
    for (uint32_t i = 0; i < scene->platform_count; i++) {
        fprintf(file, "%s{\"speed\": %g", i ? "]},\n" : "", 1000.0 / CROWD_LEG_TICKS);
        write_vector(file, ", \"size\": ", scene->platforms[i].size);
        write_vector(file, ", \"nodes\": [", scene->platforms[i].ends[0]);
        write_vector(file, ", ", scene->platforms[i].ends[1]);
    }
    fputs("]}],\n\"actors\": [", file);
    for (uint32_t i = 0; i < scene->recipe.actors; i++) {
        fprintf(file, "%s{\"name\": \"player%u\", \"seat\": %u", i ? "},\n" : "", i, i);
        fputs(", \"animations\": {\"stand\": {\"frames\": 32}, \"walk\": {\"frames\": 64}}", file);
        write_vector(file, ", \"position\": ", scene->starts[i]);
    }
    fputs("}]", file);
}

void level_write(uint32_t players) {
    crowd *scene = crowd_create(
        (crowd_recipe){.actors = players, .ticks = 1, .seed = 1, .triangles = CROWD_TRIANGLES});
    FILE *file = fopen(LEVEL_PATH, "w");
    if (!file) give_up(LEVEL_PATH, strerror(errno));
    fputs("{\"amble\": 1, \"tuning\": {\"analog\": \"full\", \"actors_collide\": true},\n", file);
    write_ground(file, scene);
    write_things(file, scene);
    fputs("}\n", file);
    if (fclose(file) != 0) give_up(LEVEL_PATH, strerror(errno));
    crowd_destroy(scene);
}

amble_game *level_load(void) {
    amble_game *game;
    amble_error error;
    if (amble_game_load(LEVEL_PATH, NULL, NULL, &game, &error)) give_up(LEVEL_PATH, error.cause);
    return game;
}
