#include "import/models/space.h"

#include "io/angles.h"

amble_vec3 amio_unit_or(amble_vec3 vector, amble_vec3 otherwise) {
    double x = vector.x, y = vector.y, z = vector.z, length = sqrt(x * x + y * y + z * z);
    if (length == 0 || !isfinite(length)) return otherwise;
    return (amble_vec3){(float)(x / length), (float)(y / length), (float)(z / length)};
}

amble_vec3 amio_face_normal(amble_vec3 a, amble_vec3 b, amble_vec3 c) {
    return amio_unit_or(amio_cross(amio_subtract(b, a), amio_subtract(c, a)), (amble_vec3){0});
}

void amio_bounds_widen(amio_bounds *bounds, amble_vec3 point) {
    if (!bounds->any) *bounds = (amio_bounds){true, point, point};
    amble_vec3 *min = &bounds->min, *max = &bounds->max;
    if (point.x < min->x) min->x = point.x;
    if (point.y < min->y) min->y = point.y;
    if (point.z < min->z) min->z = point.z;
    if (point.x > max->x) max->x = point.x;
    if (point.y > max->y) max->y = point.y;
    if (point.z > max->z) max->z = point.z;
}

amble_vec3 amio_bounds_middle(const amio_bounds *bounds) {
    amble_vec3 sum = amio_add(bounds->min, bounds->max);
    return (amble_vec3){sum.x / 2, sum.y / 2, sum.z / 2};
}

amio_matrix amio_matrix_of_pose(amble_vec3 position, double yaw, double scale) {
    double sine = amio_sine(yaw) * scale, cosine = amio_cosine(yaw) * scale;
    return (amio_matrix){
        {{cosine, 0, sine, position.x}, {0, scale, 0, position.y}, {-sine, 0, cosine, position.z}}};
}

amio_matrix amio_matrix_of_parts(const double move[3], const double turn[4],
                                 const double scale[3]) {
    double x = turn[0], y = turn[1], z = turn[2], w = turn[3];
    double norm = x * x + y * y + z * z + w * w, k = norm > 0 ? 2 / norm : 0;
    amio_matrix out = {{{1 - k * (y * y + z * z), k * (x * y - z * w), k * (x * z + y * w)},
                        {k * (x * y + z * w), 1 - k * (x * x + z * z), k * (y * z - x * w)},
                        {k * (x * z - y * w), k * (y * z + x * w), 1 - k * (x * x + y * y)}}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) out.at[row][column] *= scale[column];
        out.at[row][3] = move[row];
    }
    return out;
}

amio_matrix amio_matrix_product(const amio_matrix *outer, const amio_matrix *inner) {
    amio_matrix out;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            double sum = column == 3 ? outer->at[row][3] : 0;
            for (int i = 0; i < 3; i++) sum += outer->at[row][i] * inner->at[i][column];
            out.at[row][column] = sum;
        }
    }
    return out;
}

static float apply_row(const double row[4], amble_vec3 point) {
    return (float)(row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3]);
}

amble_vec3 amio_matrix_point(const amio_matrix *matrix, amble_vec3 point) {
    return (amble_vec3){apply_row(matrix->at[0], point), apply_row(matrix->at[1], point),
                        apply_row(matrix->at[2], point)};
}

static double cofactor(const amio_matrix *matrix, int row, int column) {
    const double *next = matrix->at[(row + 1) % 3], *last = matrix->at[(row + 2) % 3];
    int right = (column + 1) % 3, left = (column + 2) % 3;
    return next[right] * last[left] - next[left] * last[right];
}

bool amio_matrix_mirrors(const amio_matrix *matrix) {
    double determinant = 0;
    for (int i = 0; i < 3; i++) determinant += matrix->at[0][i] * cofactor(matrix, 0, i);
    return determinant < 0;
}

amio_matrix amio_matrix_for_normals(const amio_matrix *matrix) {
    amio_matrix out = {0};
    double sign = amio_matrix_mirrors(matrix) ? -1 : 1;
    for (int i = 0; i < 9; i++) out.at[i / 3][i % 3] = sign * cofactor(matrix, i / 3, i % 3);
    return out;
}

/* Tools keep rotations as floats, so a turn of 90 arrives as 89.99999; hence the rounding. */
double amio_matrix_yaw(const amio_matrix *matrix) {
    const double(*at)[4] = matrix->at;
    bool stands_on_end = fabs(at[1][0]) > fabs(at[0][0]) + fabs(at[2][0]);
    double yaw =
        stands_on_end ? amio_arctangent(at[0][2], at[2][2]) : amio_arctangent(-at[2][0], at[0][0]);
    return round(yaw * 1000) / 1000;
}
