#include "served.h"

#include "level.h"
#include "must.h"
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

static const char log_path[] = "serve.log";

static void become_server(void *unused) {
    (void)unused;
    int log = open(log_path, O_WRONLY | O_APPEND);
    if (log >= 0 && dup2(log, STDOUT_FILENO) >= 0) {
        execl(BENCH_PROGRAM, "amble", "serve", LEVEL_PATH, "--bind", "127.0.0.1", "--port", "0",
              "--log-every", "1", (char *)NULL);
    }
    process_fail(BENCH_PROGRAM, strerror(errno));
}

void served_start(served *self) {
    *self = (served){.log = fopen(log_path, "w+")};
    if (!self->log) give_up(log_path, strerror(errno));
    self->process = process_start(become_server, NULL);
    while (!self->port) {
        if (process_any_died()) give_up("amble serve", "it did not start");
        process_rest(0.01);
        served_read(self);
    }
}

static double number_in(const json_t *entry, const char *key) {
    return json_number_value(json_object_get(entry, key));
}

static void take_entry(served *self, const json_t *entry) {
    const char *event = json_string_value(json_object_get(entry, "event"));
    if (!event) return;
    if (strcmp(event, "listening") == 0) self->port = (uint32_t)number_in(entry, "port");
    if (strcmp(event, "left") == 0) self->load.departures++;
    if (strcmp(event, "load") != 0) return;
    double seconds = number_in(entry, "seconds");
    self->load.entries++;
    self->load.seconds += seconds;
    self->load.ticks += seconds * number_in(entry, "ticks_per_second");
    self->load.processor_seconds += seconds * number_in(entry, "core_share");
    self->memory_bytes = number_in(entry, "memory_bytes");
}

void served_read(served *self) {
    char line[4096];
    long start = ftell(self->log);
    for (; fgets(line, sizeof line, self->log) && strchr(line, '\n'); start = ftell(self->log)) {
        json_t *entry = json_loads(line, 0, NULL);
        take_entry(self, entry);
        json_decref(entry);
    }
    fseek(self->log, start, SEEK_SET); /* the last line may be half written */
}

bool served_stop(served *self) {
    fclose(self->log);
    return process_finish(self->process);
}
