#include "watch.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef __APPLE__
#define NANOSECONDS(facts, time) (facts).time##timensec
#else
#define NANOSECONDS(facts, time) (facts).time##tim.tv_nsec
#endif

/* Timestamps may be as coarse as two seconds. A file that is younger than this could be saved again
 * and keep them, so its contents are compared too. */
enum { YOUNG_SECONDS = 3, CHUNK_WORDS = 4096 };

/* All zero if there is no plain file. */
typedef struct stamp {
    int64_t inode, size;
    int64_t written, written_ns; /* a copy may set this back, or keep it */
    int64_t changed, changed_ns;
} stamp;

typedef struct watched {
    char *path; /* null in a free slot */
    stamp first, last;
    bool young;
    uint64_t contents; /* a hash, while it is young */
} watched;

static uint64_t mixed(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

static uint64_t hash_contents(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return 0;
    uint64_t hash = 1, words[CHUNK_WORDS + 1];
    for (size_t got; (got = fread(words, 1, sizeof words - sizeof *words, file)) > 0;) {
        memset((char *)words + got, 0, sizeof *words);
        for (size_t i = 0; i * sizeof *words < got; i++) hash = mixed(hash, words[i]);
        if (feof(file) || ferror(file)) break;
    }
    fclose(file);
    return hash;
}

static stamp stamp_of(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) return (stamp){0};
    return (stamp){(int64_t)facts.st_ino,    facts.st_size,  facts.st_mtime,
                   NANOSECONDS(facts, st_m), facts.st_ctime, NANOSECONDS(facts, st_c)};
}

/* Returns whether it has changed. */
static bool look_again(watched *file, time_t now) {
    stamp seen = stamp_of(file->path);
    bool changed = memcmp(&seen, &file->last, sizeof seen) != 0;
    bool young = seen.changed && llabs(now - seen.changed) <= YOUNG_SECONDS;
    uint64_t contents = young || file->young ? hash_contents(file->path) : 0;
    changed |= file->young && contents != file->contents;
    file->last = seen;
    file->young = young;
    file->contents = contents;
    return changed;
}

static watched *slot_of(const watch *w, const char *path) {
    uint64_t hash = 0;
    for (const char *at = path; *at; at++) hash = mixed(hash, (unsigned char)*at);
    for (;; hash++) {
        watched *slot = &w->slots[hash & (w->capacity - 1)];
        if (!slot->path || strcmp(slot->path, path) == 0) return slot;
    }
}

static bool make_room(watch *w) {
    if (2 * w->count < w->capacity) return true;
    watch wider = *w;
    wider.capacity = w->capacity ? 2 * w->capacity : 64;
    wider.slots = calloc(wider.capacity, sizeof *wider.slots);
    if (!wider.slots) return false;
    for (size_t i = 0; i < w->capacity; i++) {
        if (w->slots[i].path) *slot_of(&wider, w->slots[i].path) = w->slots[i];
    }
    free(w->slots);
    *w = wider;
    return true;
}

void watch_add(watch *w, const char *path) {
    watched *file = make_room(w) ? slot_of(w, path) : NULL;
    if (!file || file->path) return;
    file->path = strdup(path);
    if (!file->path) return;
    w->count++;
    look_again(file, time(NULL));
    file->first = file->last;
    struct stat facts;
    w->has_pipe |= !file->last.changed && stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode);
}

static bool is_unfinished(const watched *file) {
    bool gone = file->first.changed && !file->last.changed;
    return gone || (file->last.inode == file->first.inode && file->last.size < file->first.size);
}

change watch_sweep(watch *w) {
    change found = {0};
    time_t now = time(NULL);
    for (size_t i = 0; i < w->capacity && !w->has_pipe; i++) {
        watched *file = &w->slots[i];
        if (!file->path) continue;
        if (look_again(file, now)) found.path = file->path;
        found.unfinished |= is_unfinished(file);
    }
    return found;
}

void watch_close(watch *w) {
    for (size_t i = 0; i < w->capacity; i++) free(w->slots[i].path);
    free(w->slots);
    *w = (watch){0};
}
