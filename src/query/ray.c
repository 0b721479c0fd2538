/* A ray against one part. */
#include "query/nearest.h"

/* A strike that is only beside a face, or on a sliver, yields to a true one at the same place. */
static amb_strike strike_at(const amb_probe *ray, double distance, wide3 normal, bool is_true) {
    distance = amb_wide_abs(distance); /* never -0 */
    return (amb_strike){distance, is_true ? distance : distance + AMB_CRACK,
                        amb_wide_along(ray->center, ray->direction, distance), normal, 0};
}

/* Whether a triangle is so narrow that the rounding of its corners decides its normal. */
static bool is_sliver(const wide3 *corners, wide3 face) {
    wide3 u = amb_wide_sub(corners[1], corners[0]), v = amb_wide_sub(corners[2], corners[0]);
    double squared_length = amb_wide_max(amb_wide_dot(u, u), amb_wide_dot(v, v));
    return amb_wide_dot(face, face) < squared_length * AMB_CRACK * AMB_CRACK;
}

static bool strikes_triangle(const amb_probe *ray, const amb_part *part, amb_strike *strike) {
    wide3 face = amb_face_of(part->corners);
    double closing = amb_wide_dot(face, ray->direction);
    if (closing == 0) return false;
    double distance = amb_wide_dot(face, amb_wide_sub(part->corners[0], ray->center)) / closing;
    if (distance < 0 || distance > ray->length + AMB_HAIR) return false;
    wide3 normal = amb_wide_unit(amb_wide_scale(face, closing > 0 ? -1 : 1));
    /* One that begins exactly on a floor is above it. */
    if ((distance == 0 && normal.y < 0) || amb_wide_dot(normal, normal) == 0) return false;

    wide3 point = amb_wide_along(ray->center, ray->direction, distance);
    double beside =
        amb_is_over_face(part->corners, face, point) ? 0 : amb_nearest_to(part, point, 0).gap;
    *strike = strike_at(ray, amb_wide_min(distance, ray->length), normal,
                        beside <= AMB_HAIR && !is_sliver(part->corners, face));
    return beside <= AMB_CRACK;
}

static wide3 facing_ray(const amb_probe *ray, int axis) {
    wide3 normal = amb_wide(0, 0, 0);
    normal.on[axis] = ray->direction.on[axis] > 0 ? -1 : 1;
    return normal;
}

/* For a ray that begins in a box or on it. In the skin, the nearest face that it does not run along
 * decides whether it goes in or out. */
static bool strikes_from_within(const amb_probe *ray, const amb_part *box, amb_strike *strike) {
    amb_nearest way_out = amb_nearest_to(box, ray->center, 0);
    if (way_out.gap < -AMBLE_SKIN) {
        *strike = (amb_strike){0, AMB_INSIDE, way_out.point, way_out.normal, -way_out.gap};
        return true;
    }
    double to_leave = DBL_MAX, entered_by = DBL_MAX;
    for (int axis = 0; axis < 3; axis++) {
        if (ray->direction.on[axis] == 0) continue;
        double ahead = ray->direction.on[axis] > 0 ? ray->center.on[axis] : -ray->center.on[axis];
        to_leave = amb_wide_min(to_leave, box->half.on[axis] - ahead);
        if (box->half.on[axis] + ahead >= entered_by) continue;
        entered_by = box->half.on[axis] + ahead;
        *strike = strike_at(ray, 0, facing_ray(ray, axis), way_out.gap <= AMB_HAIR);
    }
    return entered_by <= AMBLE_SKIN && entered_by < to_leave;
}

static bool strikes_box(const amb_probe *ray, const amb_part *box, amb_strike *strike) {
    double enter = 0, leave = DBL_MAX;
    int face = -1;
    for (int axis = 0; axis < 3; axis++) {
        double speed = amb_wide_abs(ray->direction.on[axis]), half = box->half.on[axis];
        double ahead = ray->direction.on[axis] < 0 ? -ray->center.on[axis] : ray->center.on[axis];
        if (speed == 0) {
            if (amb_wide_abs(ahead) > half + AMB_CRACK) return false;
            continue;
        }
        leave = amb_wide_min(leave, (half + AMB_CRACK - ahead) / speed);
        double to_face = (-half - ahead) / speed;
        /* At the seam of a floor, it is the top that counts. */
        if (to_face <= (axis == 1 ? amb_wide_max(enter - AMB_HAIR, 0) : enter + AMB_HAIR)) continue;
        enter = to_face;
        face = axis;
    }
    if (enter > leave || enter > ray->length + AMB_HAIR) return false;
    if (face < 0) return strikes_from_within(ray, box, strike);
    wide3 point = amb_wide_along(ray->center, ray->direction, enter);
    *strike = strike_at(ray, amb_wide_min(enter, ray->length), facing_ray(ray, face),
                        amb_nearest_to(box, point, 0).gap <= AMB_HAIR);
    return true;
}

bool amb_ray_strikes(const amb_probe *probe, const amb_part *part, amb_strike *strike) {
    if (part->is_triangle) return strikes_triangle(probe, part, strike);
    if (part->radius == 0) return strikes_box(probe, part, strike);
    if (!amb_capsule_strikes(probe, part, strike)) return false;
    strike->rank = amb_wide_min(strike->rank, strike->distance);
    return true;
}
