#include "two_levels.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define FLOOR "`amble`: 1, `boxes`: [{`center`: [0, -0.5, 0], `size`: [1990, 1, 1990]}],"

void write_yard(const char *path, const char *more) {
    char text[1024];
    snprintf(text, sizeof text,
             "{" FLOOR "`id`: `yard`,"
             "`actors`: [{`name`: `fox`, `position`: [0, 0, 0], `seat`: 0},"
             "           {`position`: [-1, 0, 0], `follows`: `fox`}],"
             "`doors`: [{`center`: [4.5, 1, 0], `size`: [1, 8, 4], `level`: `house.json`,"
             "           `spawn`: `hall`}]%s}",
             more);
    write_text(path, text);
}

int two_levels_enter(void **fixture) {
    if (scratch_enter(fixture) != 0) return -1;
    write_yard("yard.json", ", `switches`: [{`name`: `lever`}]");
    write_text("house.json", "{" FLOOR "`id`: `house`,"
                             "`spawns`: [{`name`: `hall`, `position`: [0, 0, 0]}]}");
    write_text("other.json",
               "{" FLOOR "`actors`: [{`name`: `fox`, `position`: [0, 0, 0], `seat`: 0}]}");
    write_text("a.keys", "1 0 down Right\n5 - switch lever on\n8 0 tap Space\n13 0 yaw 2\n"
                         "60 0 up Right\n70 0 stick 0.3 -1\n90 0 tap Space\n");
    return 0;
}

char *output_of(const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    outcome result = run_amble(line);
    if (result.status || *result.err) fail_with("%s: %d: %s", line, result.status, result.err);
    return strdup(result.out);
}

void assert_same_output(char *first, char *second) {
    assert_that(*first);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

void assert_refused(const char *arguments, const char *message) {
    outcome result = run_amble(arguments);
    assert_has(result.err, message);
    assert_text(result.out, "");
    assert_same(result.status, 1);
}

size_t size_of_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? (size_t)about.st_size : 0;
}

void copy_file(const char *from, const char *to, size_t size, size_t flipped) {
    char *bytes = read_text(from);
    if (flipped < size) bytes[flipped] = (char)~bytes[flipped];
    write_bytes(to, bytes, size);
    free(bytes);
}

void assert_same_files(const char *first, const char *second) {
    char *a = read_text(first), *b = read_text(second);
    assert_same(size_of_file(first), size_of_file(second));
    assert_memory_equal(a, b, size_of_file(first));
    free(a);
    free(b);
}
