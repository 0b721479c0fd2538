/* A server, its players and whatever else a test starts, each in a process of its own. */
#ifndef AMBLE_TESTS_LAB_H
#define AMBLE_TESTS_LAB_H

#include "check.h"
#include "player.h"
#include "process.h"
#include "relay.h"

enum { LAB_HELPERS = 8 };

/* As a timeout: long enough that nobody is lost because the machine is busy. */
#define LAB_NEVER 120.0f

typedef struct lab {
    host host;
    relay relay;
    player players[FERRY_SEATS]; /* in the order of joining */
    uint32_t player_count;
    uint32_t port; /* where players connect: the relay's, if there is one */
    pid_t host_process, player_processes[FERRY_SEATS], helpers[LAB_HELPERS];
    uint32_t helper_count;
} lab;

/* LAB_TEST defines a test of a fresh lab called `l`, and LAB_RUN lists it. Whatever is still
 * running afterwards is killed. */
#define LAB_TEST(name)             \
    static void name##_in(lab *l); \
    TEST(name) {                   \
        name##_in(*fixture);       \
    }                              \
    static void name##_in(lab *l)
#define LAB_RUN(name) cmocka_unit_test_setup_teardown(name, lab_open, lab_close)
int lab_open(void **fixture);
int lab_close(void **fixture);

/* Waits for a condition. It fails if a process dies, or after a minute. */
#define await(condition)                                 \
    for (double began_ = process_clock(); !(condition);) \
    lab_wait(began_, #condition, __FILE__, __LINE__)
void lab_wait(double began, const char *condition, const char *file, int line);

/* Fill in the host's settings first, if any differ. */
void lab_serve(lab *l);
void lab_start_relay(lab *l, weather sky);
pid_t lab_start_helper(lab *l, void (*work)(void *shared), void *shared);

/* The player who comes next, whose settings may be changed until then. */
player *lab_next_player(lab *l);
player *lab_start_player(lab *l);

/* Starts that many players, and waits until each plays. The first of all gets seat 0. */
void lab_seat_players(lab *l, uint32_t count);

void lab_kill_host(lab *l);
void lab_kill_player(lab *l, uint32_t index);

/* Has all but the first player mash keys. The first sits still, so that any slip of theirs shows.
 */
void lab_mash(lab *l);

/* Waits until the server has stepped that many more ticks. */
void lab_run(lab *l, uint32_t ticks);

/* The least that a process has on its heap over a few ticks, which leaves out what is under way. */
double lab_settled_heap(lab *l, const atomic_size_t *heap);

/* Has everybody let go, and checks that all went well for every player who is alive: each was never
 * interrupted or mended, ends on the server's hash with no key held, has had every press heard by
 * the server, and drew the riders on their deck. */
void lab_assert_all_played_on(lab *l);

/* Ends every process, and checks that each ended well. */
void lab_finish(lab *l);

#endif
