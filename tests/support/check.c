#include "check.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static char current_case[256];

void check_case(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(current_case, sizeof current_case, format, arguments);
    va_end(arguments);
}

int check_forget_case(void **fixture) {
    (void)fixture;
    current_case[0] = '\0';
    return 0;
}

void check_fail(const char *file, int line, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    print_error("%s%s%s\n", current_case, current_case[0] ? ": " : "", cause);
    _fail(file, line);
    abort(); /* not reached: _fail jumps out of the test */
}

void check_same(uint64_t actual, uint64_t expected, const char *text, const char *file, int line) {
    if (actual == expected) return;
    check_fail(file, line, "%s is %" PRIu64 ", not %" PRIu64, text, actual, expected);
}

void check_status(amble_status actual, amble_status expected, const char *text, const char *file,
                  int line) {
    if (actual == expected) return;
    check_fail(file, line, "%s gives \"%s\", not \"%s\"", text, amble_status_text(actual),
               amble_status_text(expected));
}

void check_between(double actual, double low, double high, const char *text, const char *file,
                   int line) {
    if (actual >= low && actual <= high) return;
    check_fail(file, line, "%s is %.7g, not %.7g to %.7g", text, actual, low, high);
}

static bool is_near(double actual, double expected, double tolerance) {
    return fabs(actual - expected) <= tolerance;
}

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line) {
    if (is_near(actual, expected, tolerance)) return;
    check_fail(file, line, "%s is %.7g, not within %g of %.7g", text, actual, tolerance, expected);
}

void check_vec_near(amble_vec3 actual, amble_vec3 expected, double tolerance, const char *text,
                    const char *file, int line) {
    if (is_near(actual.x, expected.x, tolerance) && is_near(actual.y, expected.y, tolerance) &&
        is_near(actual.z, expected.z, tolerance)) {
        return;
    }
    check_fail(file, line, "%s is (%.7g, %.7g, %.7g), not within %g of (%.7g, %.7g, %.7g)", text,
               actual.x, actual.y, actual.z, tolerance, expected.x, expected.y, expected.z);
}
