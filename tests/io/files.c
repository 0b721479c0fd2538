#include "files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[] = "scratch-XXXXXX";

int scratch_enter(void **fixture) {
    (void)fixture;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place) {
    (void)info, (void)type, (void)place;
    return remove(path);
}

int scratch_leave(void **fixture) {
    (void)fixture;
    return chdir("..") ? -1 : nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void copy_quoted(char *out, size_t capacity, const char *text) {
    assert_that(strlen(text) < capacity);
    memcpy(out, text, strlen(text) + 1);
    for (char *at = strchr(out, '`'); at; at = strchr(at, '`')) *at = '"';
}

const char *quoted(const char *text) {
    static char copy[8192];
    copy_quoted(copy, sizeof copy, text);
    return copy;
}

void write_bytes(const char *path, const void *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    assert_that(file);
    assert_same(fwrite(bytes, 1, length, file), length);
    assert_same(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, quoted(text), strlen(text));
}

char *read_text(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_that(file && fseek(file, 0, SEEK_END) == 0);
    long length = ftell(file);
    assert_that(length >= 0 && fseek(file, 0, SEEK_SET) == 0);
    char *text = calloc((size_t)length + 1, 1);
    assert_that(text);
    assert_same(fread(text, 1, (size_t)length, file), length);
    fclose(file);
    return text;
}

void check_text(const char *actual, const char *expected, bool whole, const char *file, int line) {
    char wanted[2048];
    copy_quoted(wanted, sizeof wanted, expected);
    if (whole ? strcmp(actual, wanted) == 0 : strstr(actual, wanted) != NULL) return;
    check_fail(file, line, "got\n%.900s\nwhich %s\n%s", actual, whole ? "is not" : "lacks", wanted);
}
