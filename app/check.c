/* `amble check` */
#include "commands.h"
#include "json_text.h"
#include "report.h"
#include "session.h"

#include <math.h>
#include <stdlib.h>

#define RADIANS_PER_DEGREE 0.017453292519943295

/* What the solids and platforms amount to, as they stand at the start. */
typedef struct census {
    uint64_t boxes, meshes, triangles;
    bool has_bounds;
    amble_vec3 min, max;
} census;

static void widen(census *sum, const amble_solid_config *solid, const amble_vec3 *corners,
                  size_t count) {
    double cosine = cos(solid->yaw * RADIANS_PER_DEGREE),
           sine = sin(solid->yaw * RADIANS_PER_DEGREE);
    for (const amble_vec3 *corner = corners; corner < corners + count; corner++) {
        amble_vec3 at = {(float)(solid->position.x + corner->x * cosine + corner->z * sine),
                         solid->position.y + corner->y,
                         (float)(solid->position.z + corner->z * cosine - corner->x * sine)};
        if (!sum->has_bounds) sum->min = sum->max = at;
        sum->has_bounds = true;
        amble_vec3 min = sum->min, max = sum->max;
        sum->min = (amble_vec3){fminf(min.x, at.x), fminf(min.y, at.y), fminf(min.z, at.z)};
        sum->max = (amble_vec3){fmaxf(max.x, at.x), fmaxf(max.y, at.y), fmaxf(max.z, at.z)};
    }
}

/* False if memory ran out. */
static bool count_solid(const session *game, amble_id id, census *sum) {
    amble_solid_config solid;
    amble_shape_info shape;
    amble_solid_get(game->world, id, &solid, sizeof solid);
    amble_shape_get(game->defs, solid.shape, &shape, sizeof shape);
    if (amble_id_kind(id) == AMBLE_KIND_SOLID) {
        sum->boxes += shape.type == AMBLE_SHAPE_BOX;
        sum->meshes += shape.type == AMBLE_SHAPE_MESH;
    }
    if (shape.type == AMBLE_SHAPE_BOX) {
        amble_vec3 min = shape.min, max = shape.max;
        amble_vec3 corners[] = {min, {min.x, min.y, max.z}, {max.x, max.y, min.z}, max};
        widen(sum, &solid, corners, 4);
        return true;
    }
    size_t corner_count = (size_t)shape.triangle_count * 3;
    amble_vec3 *corners = calloc(corner_count + 1, sizeof *corners);
    if (!corners) return false;
    sum->triangles += amble_shape_triangles(game->defs, solid.shape, corners, shape.triangle_count);
    widen(sum, &solid, corners, corner_count);
    free(corners);
    return true;
}

static bool count_solids(const session *game, uint32_t kind, census *sum) {
    for (amble_id id = 0; (id = amble_next(game->world, kind, id)) != 0;) {
        if (!count_solid(game, id, sum)) return false;
    }
    return true;
}

static void print_counts(const session *game, const census *sum, bool json) {
    const struct {
        const char *name;
        uint64_t count;
    } rows[] = {{"boxes", sum->boxes},
                {"meshes", sum->meshes},
                {"triangles", sum->triangles},
                {"switches", amble_count(game->world, AMBLE_KIND_SWITCH)},
                {"platforms", amble_count(game->world, AMBLE_KIND_PLATFORM)},
                {"actors", amble_count(game->world, AMBLE_KIND_ACTOR)},
                {"seats", amble_count(game->world, AMBLE_KIND_SEAT)}};
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        printf(json ? ", \"%s\": " : "\n%-11s", rows[i].name);
        put_whole("", rows[i].count);
    }
}

static void print_json(const session *game, const census *sum) {
    put_string("{\"id\": ", amble_level_id(game->level));
    print_counts(game, sum, true);
    if (sum->has_bounds) {
        put_vector(", \"bounds\": [", sum->min);
        put_vector(", ", sum->max);
        putchar(']');
    } else {
        put_string(", \"bounds\": ", NULL);
    }
    fputs(", \"warnings\": [", stdout);
    for (uint32_t i = 0; amble_level_warning(game->level, i); i++) {
        const amble_error *warning = amble_level_warning(game->level, i);
        put_string(i ? ", {\"field\": " : "{\"field\": ", warning->field);
        put_string(", \"cause\": ", warning->cause);
        putchar('}');
    }
    puts("]}");
}

static void print_table(const session *game, const census *sum) {
    fputs("id         ", stdout);
    print_escaped(stdout, amble_level_id(game->level));
    print_counts(game, sum, false);
    if (sum->has_bounds) {
        put_vector("\nbounds     ", sum->min);
        put_vector(" to ", sum->max);
    }
    uint32_t warnings = 0;
    while (amble_level_warning(game->level, warnings)) warnings++;
    put_whole("\nwarnings   ", warnings);
    putchar('\n');
}

int check_command(const options *given) {
    session game;
    if (!session_open(&game, given)) return STATUS_FAILED;
    census sum = {0};
    bool ok = count_solids(&game, AMBLE_KIND_SOLID, &sum) &&
              count_solids(&game, AMBLE_KIND_PLATFORM, &sum);
    if (!ok) {
        report("%s: there is not enough memory to measure it", given->level);
    } else if (given->json) {
        print_json(&game, &sum);
    } else {
        print_table(&game, &sum);
    }
    session_close(&game);
    return ok ? STATUS_OK : STATUS_FAILED;
}
