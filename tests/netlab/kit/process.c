#include "process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#define HEAP_IS_SANITIZED
#endif
#endif
#if defined(__APPLE__)
#include <malloc/malloc.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

static volatile sig_atomic_t asked_to_end;
static pid_t parent;

void *shared_allocate(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) process_fail("mmap", strerror(errno));
    return memory;
}

void shared_release(void *memory, size_t size) {
    munmap(memory, size);
}

static void note_request(int number) {
    (void)number;
    asked_to_end = 1;
}

static void become_child(pid_t of) {
    /* cmocka catches these, and would run the remaining tests in the child. */
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGSYS};
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) signal(faults[i], SIG_DFL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_request}, NULL);
    parent = of;
}

pid_t process_start(void (*work)(void *argument), void *argument) {
    sigset_t held, before;
    sigemptyset(&held);
    sigaddset(&held, SIGTERM);
    sigprocmask(SIG_BLOCK, &held, &before);
    fflush(NULL);
    pid_t self = getpid(), child = fork();
    if (child < 0) process_fail("fork", strerror(errno));
    if (child == 0) become_child(self);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (child > 0) return child;
    work(argument);
    exit(EXIT_SUCCESS);
}

bool process_rest(double seconds) {
    time_t whole = (time_t)seconds;
    if (seconds > 0) {
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
    return !asked_to_end && (parent == 0 || getppid() == parent);
}

static bool end_with(pid_t process, int number) {
    int status = 0;
    if (process <= 0) return true;
    kill(process, number);
    return waitpid(process, &status, 0) == process && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool process_finish(pid_t process) {
    return end_with(process, SIGTERM);
}

void process_kill(pid_t process) {
    end_with(process, SIGKILL);
}

bool process_any_died(void) {
    /* It is left to be waited for, so that its id is not given to another process meanwhile. */
    siginfo_t ended = {0};
    return waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;
}

void process_fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    _exit(EXIT_FAILURE);
}

void process_check(amble_status status, const char *call) {
    if (status != AMBLE_OK) process_fail(call, amble_status_text(status));
}

double process_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

size_t heap_in_use(void) {
#if defined(HEAP_IS_SANITIZED)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__APPLE__)
    return mstats().bytes_used;
#elif defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}
