#include "program.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char **environ;

pid_t start_amble(const char *arguments, const char *out_path) {
    char line[256], *argv[16] = {AMBLE_PROGRAM};
    snprintf(line, sizeof line, "%s", arguments);
    size_t count = 1;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        assert_that(count + 1 < COUNT(argv));
        argv[count++] = word;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, out_path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, "stderr", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child;
    assert_same(posix_spawn(&child, argv[0], &actions, NULL, argv, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

static outcome await_amble(pid_t child) {
    static char *err;
    int status;
    assert_that(waitpid(child, &status, 0) == child && WIFEXITED(status));
    free(err);
    err = read_text("stderr");
    return (outcome){WEXITSTATUS(status), "", err};
}

outcome run_amble_into(const char *arguments, const char *path) {
    return await_amble(start_amble(arguments, path));
}

outcome run_amble_with_room(const char *arguments, size_t bytes) {
    struct rlimit usual;
    assert_same(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_same(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max}), 0);
    pid_t child = start_amble(arguments, "/dev/null");
    assert_same(setrlimit(RLIMIT_FSIZE, &usual), 0);
    return await_amble(child);
}

outcome run_amble(const char *arguments) {
    static char *out;
    outcome result = run_amble_into(arguments, "stdout");
    free(out);
    result.out = out = read_text("stdout");
    return result;
}

const json_t *lines_of(const char *arguments) {
    static json_t *lines;
    outcome result = run_amble(arguments);
    if (result.status != 0) fail_with("exit status %d: %s", result.status, result.err);
    json_decref(lines);
    lines = json_array();
    for (const char *line = result.out, *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        assert_that(end);
        json_error_t error;
        json_t *value = json_loadb(line, (size_t)(end - line), JSON_REJECT_DUPLICATES, &error);
        if (!value) fail_with("%s in %s", error.text, line);
        json_array_append_new(lines, value);
    }
    return lines;
}

const json_t *value_at(const json_t *root, const char *path) {
    char keys[128];
    snprintf(keys, sizeof keys, "%s", path);
    for (char *key = strtok(keys, "."); key; key = strtok(NULL, ".")) {
        root = json_is_array(root) ? json_array_get(root, strtoul(key, NULL, 10))
                                   : json_object_get(root, key);
    }
    if (!root) fail_with("there is nothing at %s", path);
    return root;
}

double number_at(const json_t *root, const char *path) {
    assert_that(json_is_number(value_at(root, path)));
    return json_number_value(value_at(root, path));
}

const char *json_at(const json_t *root, const char *path) {
    static char text[1024];
    size_t length = json_dumpb(value_at(root, path), text, sizeof text - 1,
                               JSON_ENCODE_ANY | JSON_REAL_PRECISION(7));
    assert_that(length < sizeof text);
    text[length] = '\0';
    return text;
}
