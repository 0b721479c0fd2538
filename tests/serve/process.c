#include "process.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* No process outlives this, so no wait does, even if the test crashes. */
enum { LIFETIME_SECONDS = 120, CALL_ROOM = 512 };

static process processes[32];
static size_t process_count;
static json_t *kept;

#define FORMAT_INTO(text, format)                         \
    do {                                                  \
        va_list arguments;                                \
        va_start(arguments, format);                      \
        vsnprintf(text, sizeof(text), format, arguments); \
        va_end(arguments);                                \
    } while (0)

int processes_begin(void **fixture) {
    kept = json_array();
    char folder[] = "XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) return -1;
    write_text("yard.json", "{`amble`: 1, `id`: `yard`, `switches`: [{`name`: `lever`}],"
                            "`boxes`: [{`center`: [0, -0.5, 0], `size`: [1990, 1, 1990]}],"
                            "`spawns`: [{`name`: `well`, `position`: [-20, 0, 30]}],"
                            "`doors`: [{`center`: [-4, 1, 0], `size`: [2, 2, 8],"
                            "           `level`: `cellar.json`, `spawn`: `stairs`}],"
                            "`actors`: [{`name`: `hero`, `position`: [0, 0, 0], `seat`: 0}]}");
    write_text("cellar.json", "{`amble`: 1, `id`: `cellar`,"
                              "`boxes`: [{`center`: [0, -0.5, 0], `size`: [1990, 1, 1990]}],"
                              "`spawns`: [{`name`: `stairs`, `position`: [0, 0, 0]}]}");
    return check_forget_case(fixture);
}

int processes_end(void **fixture) {
    (void)fixture;
    while (process_count) stop(&processes[--process_count], SIGKILL);
    json_decref(kept);
    return chdir("..");
}

static json_t *keep(json_t *value) {
    json_array_append_new(kept, value);
    return value;
}

static void redirect(int number, const char *path, int flags) {
    int file = open(path, flags | O_CLOEXEC, 0600);
    dup2(file < 0 ? open("/dev/null", O_RDWR) : file, number);
}

static _Noreturn void become(char *call) {
    char *argv[48] = {AMBLE_PROGRAM}, *variables[48] = {0};
    size_t count = 1, variable_count = 0;
    for (char *word = strtok(call, " "); word; word = strtok(NULL, " ")) {
        if (strncmp(word, "AMBLE_", 6) == 0) {
            variables[variable_count++] = word;
        } else {
            argv[count++] = word;
        }
    }
    extern char **environ;
    for (char **at = environ; *at && variable_count + 1 < COUNT(variables); at++) {
        if (strstr(*at, "SAN_") || strstr(*at, "_PATH=")) variables[variable_count++] = *at;
    }
    alarm(LIFETIME_SECONDS);
    execve(argv[0], argv, variables);
    _exit(127);
}

enum { TO_FILE = -2 };

process *start_into(int output, const char *call) {
    assert_that(process_count < COUNT(processes));
    process *p = &processes[process_count++];
    *p = (process){0};
    snprintf(p->out, sizeof p->out, "%zu.out", process_count);
    snprintf(p->err, sizeof p->err, "%zu.err", process_count);
    write_text(p->out, "");
    write_text(p->err, "");
    pid_t child = fork();
    assert_that(child >= 0);
    p->id = child;
    if (child) return p;
    redirect(STDIN_FILENO, "stdin", O_RDONLY);
    redirect(STDOUT_FILENO, p->out, O_WRONLY);
    redirect(STDERR_FILENO, p->err, O_WRONLY);
    if (output >= 0) dup2(output, STDOUT_FILENO);
    if (output == -1) close(STDOUT_FILENO);
    char words[CALL_ROOM];
    snprintf(words, sizeof words, "%s", call);
    become(words);
}

process *start(const char *format, ...) {
    char call[CALL_ROOM];
    FORMAT_INTO(call, format);
    return start_into(TO_FILE, call);
}

process *await_listening(process *server) {
    server->port = (unsigned)number_in(await_entry(server, "{`event`: `listening`}"), "port");
    return server;
}

process *serve(const char *more) {
    return await_listening(start("serve yard.json --port 0 --timeout 60 %s", more));
}

process *join(const process *server, const char *more) {
    return start("run yard.json --connect 127.0.0.1:%u --timeout 60 %s", server->port, more);
}

static bool has_ended(process *p, int flags) {
    int status;
    if (p->id && waitpid(p->id, &status, flags) == p->id) {
        p->id = 0;
        p->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !p->id;
}

int finish(process *p) {
    assert_that(has_ended(p, 0));
    return p->status;
}

int stop(process *p, int signal_number) {
    if (p->id) kill(p->id, signal_number);
    return finish(p);
}

void check_exit(process *p, int expected, const char *file, int line) {
    if (finish(p) == expected) return;
    check_fail(file, line, "exit status %d, not %d: %s", p->status, expected, err_of(p));
}

static const char *contents(const char *path) {
    char *text = read_text(path);
    const json_t *copy = keep(json_string_nocheck(text));
    free(text);
    return json_string_value(copy);
}

const char *out_of(const process *p) {
    return contents(p->out);
}

const char *err_of(const process *p) {
    return contents(p->err);
}

const json_t *json_lines(const char *text) {
    json_t *lines = keep(json_array());
    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        json_error_t error;
        json_t *value = json_loadb(text, (size_t)(end - text), JSON_REJECT_DUPLICATES, &error);
        if (!value) fail_with("%s in %.*s", error.text, (int)(end - text), text);
        json_array_append_new(lines, value);
    }
    return lines;
}

static bool fits(const json_t *entry, json_t *pattern) {
    for (void *at = json_object_iter(pattern); at; at = json_object_iter_next(pattern, at)) {
        const json_t *value = json_object_get(entry, json_object_iter_key(at));
        if (!json_equal(value, json_object_iter_value(at))) return false;
    }
    return true;
}

const json_t *find_entry(const process *p, const char *format, ...) {
    char text[CALL_ROOM];
    FORMAT_INTO(text, format);
    json_t *pattern = json_loads(quoted(text), 0, NULL);
    assert_that(pattern);
    keep(pattern);
    const json_t *lines = json_lines(out_of(p));
    for (size_t i = 0; i < json_array_size(lines); i++) {
        if (fits(json_array_get(lines, i), pattern)) return json_array_get(lines, i);
    }
    return NULL;
}

/* Between two looks. It forgets what the first kept. */
static void pause_after(size_t mark) {
    while (json_array_size(kept) > mark) json_array_remove(kept, mark);
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

const json_t *await_entry(process *p, const char *format, ...) {
    char text[CALL_ROOM];
    FORMAT_INTO(text, format);
    for (size_t mark = json_array_size(kept);; pause_after(mark)) {
        bool ended = has_ended(p, WNOHANG);
        const json_t *entry = find_entry(p, "%s", text);
        if (entry) return entry;
        if (ended) fail_with("it ended without %s: %s%.3000s", text, err_of(p), out_of(p));
    }
}

void await_err(process *p, const char *text) {
    for (size_t mark = json_array_size(kept);; pause_after(mark)) {
        bool ended = has_ended(p, WNOHANG);
        if (strstr(err_of(p), text)) return;
        if (ended) fail_with("it ended without \"%s\": %s", text, err_of(p));
    }
}

double number_in(const json_t *object, const char *key) {
    if (!json_is_number(json_object_get(object, key))) fail_with("there is no number %s", key);
    return json_number_value(json_object_get(object, key));
}

const char *text_in(const json_t *object, const char *key) {
    if (!json_is_string(json_object_get(object, key))) fail_with("there is no text %s", key);
    return json_string_value(json_object_get(object, key));
}

int silent_socket(const char *address, unsigned *port) {
    struct sockaddr_in at = {.sin_family = AF_INET, .sin_port = htons((uint16_t)*port)};
    inet_pton(AF_INET, address, &at.sin_addr);
    int number = socket(AF_INET, SOCK_DGRAM, 0);
    assert_that(number >= 0);
    fcntl(number, F_SETFD, FD_CLOEXEC);
    socklen_t size = sizeof at;
    if (bind(number, (struct sockaddr *)&at, size) != 0) {
        close(number);
        return -1;
    }
    getsockname(number, (struct sockaddr *)&at, &size);
    *port = ntohs(at.sin_port);
    return number;
}
