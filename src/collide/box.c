#include "collide/piece.h"

static vec3 into_box(const amb_box *box, vec3 point) {
    return amb_rotate(amb_turn_back(box->turn), amb_sub(point, box->center));
}

/* How far `value` lies beyond -half..half, with its sign. */
static float overshoot(float value, float half) {
    return value - amb_clamp(value, -half, half);
}

/* For a capsule whose axis, from `low` up to `high`, reaches into the box. */
static amb_contact deep_contact(const amb_box *box, vec3 low, float high) {
    const struct {
        vec3 normal;
        float depth;
    } exits[] = {
        {{0, 1, 0}, box->half.y - low.y},  {{1, 0, 0}, box->half.x - low.x},
        {{-1, 0, 0}, box->half.x + low.x}, {{0, 0, 1}, box->half.z - low.z},
        {{0, 0, -1}, box->half.z + low.z}, {{0, -1, 0}, box->half.y + high},
    };
    size_t nearest = 0;
    for (size_t i = 1; i < sizeof exits / sizeof exits[0]; i++) {
        if (exits[i].depth < exits[nearest].depth) nearest = i;
    }
    return (amb_contact){.normal = exits[nearest].normal, .gap = -exits[nearest].depth};
}

amb_contact amb_box_contact(const amb_box *box, vec3 feet, float radius, float height) {
    vec3 center = amb_add(feet, amb_up(radius));
    vec3 low = into_box(box, center);
    float high = low.y + (height - 2 * radius);
    float nearest_y = amb_clamp(box->half.y, low.y, high);
    vec3 away = amb_vec(overshoot(low.x, box->half.x), overshoot(nearest_y, box->half.y),
                        overshoot(low.z, box->half.z));

    amb_contact contact = {.normal = amb_unit(away), .gap = amb_length(away)};
    if (amb_is_zero(contact.normal)) contact = deep_contact(box, low, high);
    contact.on_face =
        amb_max(amb_max(amb_abs(away.x), amb_abs(away.y)), amb_abs(away.z)) >= contact.gap;
    contact.normal = amb_rotate(box->turn, contact.normal);
    contact.point =
        amb_along(amb_add(center, amb_up(nearest_y - low.y)), contact.normal, -contact.gap);
    contact.gap -= radius;
    return contact;
}

/* How far (x, z) lies outside the box, seen from above. */
static vec3 outside_by(const amb_box *box, float x, float z) {
    vec3 local = into_box(box, amb_vec(x, 0, z));
    return amb_vec(overshoot(local.x, box->half.x), 0, overshoot(local.z, box->half.z));
}

bool amb_box_rest(const amb_box *box, float x, float z, float radius, amb_rest *rest) {
    vec3 above = amb_vec(x, box->center.y + box->half.y, z);
    vec3 away = outside_by(box, x, z);
    if (amb_is_zero(away)) {
        *rest = (amb_rest){.point = above, .normal = amb_up(1), .feet = above.y, .on_face = true};
        return true;
    }
    return amb_rest_on_point(amb_sub(above, amb_rotate(box->turn, away)), x, z, radius, rest);
}

bool amb_box_column(const amb_box *box, float x, float z, amb_column *column) {
    vec3 away = outside_by(box, x, z);
    if (amb_abs(away.x) > AMB_SEAM_WIDTH || amb_abs(away.z) > AMB_SEAM_WIDTH) return false;
    *column = (amb_column){box->center.y - box->half.y, box->center.y + box->half.y, amb_up(1)};
    return true;
}
