#include "vectors.h"

#include <math.h>

amble_vec3 vec(double x, double y, double z) {
    return (amble_vec3){(float)x, (float)y, (float)z};
}

amble_vec3 vec_plus(amble_vec3 a, amble_vec3 b) {
    return vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

amble_vec3 vec_minus(amble_vec3 a, amble_vec3 b) {
    return vec_plus(a, vec_times(b, -1));
}

amble_vec3 vec_times(amble_vec3 v, double factor) {
    return vec(v.x * factor, v.y * factor, v.z * factor);
}

double vec_length(amble_vec3 v) {
    return hypot(hypot(v.x, v.z), v.y);
}

amble_vec3 vec_unit(amble_vec3 v) {
    double length = vec_length(v);
    return vec_times(v, length > 0 ? 1 / length : 0);
}

amble_vec3 vec_level(amble_vec3 v) {
    return vec(v.x, 0, v.z);
}

amble_vec3 vec_turned(amble_vec3 v, double degrees) {
    double sine = sin(to_radians(degrees));
    double cosine = cos(to_radians(degrees));
    return vec(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
}

double to_radians(double degrees) {
    return degrees * acos(-1.0) / 180;
}
