/* Tells whether files have changed. It asks the file system about each path, which works alike on
 * every system and disk, and however an editor replaces a file. */
#ifndef APP_WINDOW_RELOAD_WATCH_H
#define APP_WINDOW_RELOAD_WATCH_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is empty. */
typedef struct watch {
    struct watched *slots; /* a hash table */
    size_t count, capacity;
    bool has_pipe; /* which cannot be read twice, so that no change is ever told */
} watch;

/* Notes how a file is now, unless it is watched already. It need not exist. Call it before reading
 * the file, so that no save falls between the two. */
void watch_add(watch *w, const char *path);

typedef struct change {
    const char *path; /* of one of the files; null if none has changed. It lasts as the watch. */
    bool unfinished;  /* one is gone or has been cut short in place, so more may be on its way */
} change;

/* What has changed since the last call, or since it was added. */
change watch_sweep(watch *w);

void watch_close(watch *w);

#endif
