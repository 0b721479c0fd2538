#include "import/models/curve.h"

#include "import/models/space.h"

enum { FEWEST_LEGS = 12, MOST_LEGS_AN_EDGE = 8 };

static const double usual_leg = 1, units_a_frame = 3.0 / 60;
static const double corner_cosine = 0.8; /* a bend of 37 degrees */

static double distance(amble_vec3 a, amble_vec3 b) {
    amble_vec3 way = amio_subtract(b, a);
    return sqrt((double)amio_dot(way, way));
}

static double length_of(const amble_vec3 *points, size_t edges) {
    double length = 0;
    for (size_t i = 0; i < edges; i++) length += distance(points[i], points[i + 1]);
    return length;
}

static bool is_corner(const amble_vec3 *at) {
    return amio_dot(amio_subtract(at[0], at[-1]), amio_subtract(at[1], at[0])) <
           corner_cosine * distance(at[-1], at[0]) * distance(at[0], at[1]);
}

static amble_vec3 between(amble_vec3 a, amble_vec3 b, float part) {
    amble_vec3 way = amio_subtract(b, a);
    return amio_add(a, (amble_vec3){way.x * part, way.y * part, way.z * part});
}

/* Adds the far end of each leg of a stretch that has no corner. */
static void cut_stretch(amio_builder *builder, const amble_vec3 *points, size_t edges, double leg,
                        amio_list *out) {
    double length = length_of(points, edges), passed = 0;
    size_t legs = (size_t)floor(length / leg + 0.5), cut = 1;
    for (size_t i = 0; i < edges; i++) {
        double edge = distance(points[i], points[i + 1]);
        for (; cut < legs; cut++) {
            double along = length * (double)cut / (double)legs - passed;
            if (along >= edge) break;
            amble_vec3 place = between(points[i], points[i + 1], (float)(along / edge));
            amio_builder_push(builder, out, &place, sizeof place);
        }
        passed += edge;
    }
    amio_builder_push(builder, out, &points[edges], sizeof *points);
}

double amio_even_out_curve(amio_builder *builder, amio_list *points) {
    const amble_vec3 *given = points->items;
    size_t edges = points->count - 1;
    bool is_curve = false;
    for (size_t i = 1; i < edges; i++) is_curve |= !is_corner(&given[i]);
    double length = length_of(given, edges);
    if (!is_curve || length < units_a_frame) return 0;
    double leg =
        fmax(fmin(usual_leg, length / FEWEST_LEGS), length / ((double)edges * MOST_LEGS_AN_EDGE));
    amio_list even = {0};
    amio_builder_push(builder, &even, given, sizeof *given);
    for (size_t first = 0, last = 1; last <= edges; last++) {
        if (last < edges && !is_corner(&given[last])) continue;
        cut_stretch(builder, given + first, last - first, leg, &even);
        first = last;
    }
    amio_list_free(points);
    *points = even;
    return 1000 / ceil(leg / units_a_frame);
}
