/* Servers and clients as real processes on loopback, in a scratch folder. */
#ifndef AMBLE_TESTS_PROCESS_H
#define AMBLE_TESTS_PROCESS_H

#include "files.h"

#include <jansson.h>
#include <sys/types.h>

/* All that these functions give lasts until the test ends, when what still runs is killed. */
#define RUN_PROCESSES(name) cmocka_unit_test_setup_teardown(name, processes_begin, processes_end)
int processes_begin(void **fixture);
int processes_end(void **fixture);

typedef struct process {
    pid_t id; /* 0 once it has ended */
    int status;
    char out[32], err[32]; /* files */
    unsigned port;         /* of a server */
} process;

#define FORMATTED(index) __attribute__((format(printf, index, (index) + 1)))

/* Runs the program. The call is split at spaces, and words such as AMBLE_PORT=1 are
 * its whole share of amble's variables. Its input is the file "stdin", if there is one. */
process *start(const char *format, ...) FORMATTED(1);

/* The same with standard output on that descriptor, or closed if it is -1. */
process *start_into(int output, const char *call);

/* Serve or join "yard.json", which has one seat, a lever, a spawn and a door to "cellar.json". The
 * first waits until it listens. */
process *serve(const char *more);
process *join(const process *server, const char *more);
process *await_listening(process *server);

/* Wait for the exit status; the second sends a signal first. Death by a signal gives 128 more. */
int finish(process *p);
int stop(process *p, int signal_number);

#define assert_exit(p, expected) check_exit(p, expected, __FILE__, __LINE__)
void check_exit(process *p, int expected, const char *file, int line);

const char *out_of(const process *p);
const char *err_of(const process *p);
void await_err(process *p, const char *text);

/* An array of the whole lines so far, which must all be JSON. */
const json_t *json_lines(const char *text);

/* The first entry that has every member of `pattern`, which is as for quoted(). The first gives
 * null if there is none, and the second waits for one. */
const json_t *find_entry(const process *p, const char *format, ...) FORMATTED(2);
const json_t *await_entry(process *p, const char *format, ...) FORMATTED(2);

double number_in(const json_t *object, const char *key);
const char *text_in(const json_t *object, const char *key);

/* A UDP socket that never answers, or -1. Port 0 takes any, and is changed to it. */
int silent_socket(const char *address, unsigned *port);

#endif
