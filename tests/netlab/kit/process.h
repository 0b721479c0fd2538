/* Child processes, and the memory through which they take orders and report. */
#ifndef AMBLE_TESTS_PROCESS_H
#define AMBLE_TESTS_PROCESS_H

#include <amble/base.h>

#include <stdbool.h>
#include <sys/types.h>

/* Zeroed, and seen by every process that starts afterwards. */
void *shared_allocate(size_t size);
void shared_release(void *memory, size_t size);

/* Runs `work` in a new process, which ends when that returns. */
pid_t process_start(void (*work)(void *argument), void *argument);

/* For a child's loop: sleeps, and returns false once it is asked to end or its parent is gone. */
bool process_rest(double seconds);

/* Asks it to end, and waits. Returns whether it ended well, as it does not after a leak. */
bool process_finish(pid_t process);

/* Gives it no chance to say goodbye. */
void process_kill(pid_t process);

/* Whether any child has ended unasked. */
bool process_any_died(void);

/* Ends this process with a message. A child must not use cmocka's assertions, which would jump to
 * its copy of the test runner. */
_Noreturn void process_fail(const char *what, const char *why);
#define must(call) process_check(call, #call)
void process_check(amble_status status, const char *call);

double process_clock(void);

/* The bytes that this process has from malloc now, ENet's included; 0 where there is no telling. */
size_t heap_in_use(void);

#endif
