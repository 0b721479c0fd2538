#include "peephole.h"

#include "vector.h"

#define RADIUS 1.35f /* in heights of the subject */
#define SECONDS_TO_OPEN 0.18
#define ORTHOGRAPHIC_REACH 300.0f

/* Whether the line from `from` to `from + move` passes within `slack` of the bounds. */
static bool crosses_bounds(const bounds *p, amble_vec3 from, amble_vec3 move, float slack) {
    amble_vec3 offset = vector_between(p->middle, from);
    const float starts[3] = {offset.x, offset.y, offset.z}, moves[3] = {move.x, move.y, move.z};
    const float sizes[3] = {p->size.x, p->size.y, p->size.z};
    float enter = 0, leave = 1;
    for (int axis = 0; axis < 3; axis++) {
        float half = sizes[axis] / 2 + slack;
        if (fabsf(moves[axis]) < 1e-6f) {
            if (fabsf(starts[axis]) > half) return false;
            continue;
        }
        float middle = -starts[axis] / moves[axis], reach = half / fabsf(moves[axis]);
        enter = fmaxf(enter, middle - reach);
        leave = fminf(leave, middle + reach);
    }
    return enter <= leave;
}

static bool crosses_triangle(const amble_vec3 *corners, amble_vec3 from, amble_vec3 move) {
    amble_vec3 a = vector_between(corners[0], corners[1]),
               b = vector_between(corners[0], corners[2]);
    amble_vec3 across = vector_cross(move, b), offset = vector_between(corners[0], from);
    float volume = vector_dot(a, across);
    if (fabsf(volume) < 1e-9f) return false;
    float u = vector_dot(offset, across) / volume;
    if (u < 0 || u > 1) return false;
    amble_vec3 normal = vector_cross(offset, a);
    float v = vector_dot(move, normal) / volume, t = vector_dot(b, normal) / volume;
    return v >= 0 && u + v <= 1 && t >= 0 && t <= 1;
}

/* Only by triangles that are drawn from the side of `from + move`. */
static bool crosses_skin(const skin *one, amble_vec3 from, amble_vec3 move) {
    const amble_skin *given = &one->given;
    if (given->alpha == AMBLE_ALPHA_BLEND && given->color[3] < 0.8f) return false;
    if (!crosses_bounds(&one->whole, from, move, 0.01f)) return false;
    for (size_t run = 0; run < one->run_count; run++) {
        if (!crosses_bounds(&one->runs[run], from, move, 0.01f)) continue;
        for (size_t i = run * SKIN_RUN; i < (run + 1) * SKIN_RUN && i < given->triangle_count;
             i++) {
            amble_vec3 at[3];
            for (size_t k = 0; k < 3; k++)
                at[k] = given->vertices[given->indices[3 * i + k]].position;
            amble_vec3 face =
                vector_cross(vector_between(at[0], at[1]), vector_between(at[0], at[2]));
            bool shows = given->two_sided || one->is_inverted || vector_dot(face, move) > 0;
            if (shows && crosses_triangle(at, from, move)) return true;
        }
    }
    return false;
}

static bool blocks(const piece *p, amble_vec3 point, amble_vec3 eye) {
    amble_vec3 from = piece_to_own(p, point), move = vector_between(from, piece_to_own(p, eye));
    for (uint32_t i = 0; i < p->skin_count; i++) {
        if (crosses_skin(&p->skins[i], from, move)) return true;
    }
    if (p->skins || !crosses_bounds(&(bounds){p->middle, p->size}, from, move, 0)) return false;
    for (size_t i = 0; i < p->mesh.corner_count; i += 3) {
        if (crosses_triangle(p->mesh.corners + i, from, move)) return true;
    }
    return !p->mesh.shape;
}

/* A kerb or a low fence before its feet is left whole. */
static bool is_hidden(const peephole *h, const scene *s, const pieces *p, float height) {
    amble_vec3 head = vector_add_scaled(h->center, VECTOR_UP, 0.35f * height);
    for (size_t i = p->water_count; i < p->count; i++) {
        const piece *one = &p->list[i];
        if (one->thing == s->subject || one->is_painted) continue;
        if (blocks(one, h->center, h->eye) || blocks(one, head, h->eye)) return true;
    }
    return false;
}

static struct opening *opening_of(peephole *h, amble_id subject) {
    struct opening *oldest = h->openings;
    for (struct opening *o = h->openings; o < h->openings + PEEPHOLE_MEMORY; o++) {
        if (o->subject == subject) return o;
        if (!o->subject || (oldest->subject && o->seconds < oldest->seconds)) oldest = o;
    }
    *oldest = (struct opening){.subject = subject, .seconds = -SECONDS_TO_OPEN};
    return oldest;
}

void peephole_update(peephole *h, const scene *s, const pieces *p, uniforms *out) {
    h->radius = 0;
    if (!s->subject) return;
    const amble_view *view = &s->view;
    float height = s->subject->shape ? 2 : fmaxf(s->subject->height, 2 * s->subject->radius);
    h->center = view->subject_middle;
    h->eye = view->orthographic ? vector_add_scaled(h->center, view->forward, -ORTHOGRAPHIC_REACH)
                                : view->eye;
    struct opening *o = opening_of(h, view->subject);
    float step = (float)(fabs(s->seconds - o->seconds) / SECONDS_TO_OPEN);
    o->part = clamped(o->part + (is_hidden(h, s, p, height) ? step : -step), 0, 1);
    o->seconds = s->seconds;
    h->radius = RADIUS * height * o->part * (2 - o->part);

    out->hole_center = vector_between(view->eye, h->center);
    out->hole_radius = RADIUS * height;
    out->hole_opening = h->radius / out->hole_radius;
    out->hole_floor = out->hole_center.y - 0.42f * (s->subject->shape ? 1 : s->subject->height);
    out->hole_margin = 0.3f * s->subject->radius;
}

bool peephole_reaches(const peephole *h, const piece *p, const bounds *part) {
    float top = p->thing->position.y + part->middle.y + part->size.y / 2;
    if (h->radius <= 0 || top < h->center.y - h->radius) return false;
    amble_vec3 from = piece_to_own(p, h->center);
    return crosses_bounds(part, from, vector_between(from, piece_to_own(p, h->eye)), h->radius);
}
