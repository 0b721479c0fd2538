#include "reloader.h"

#include "keeping/safe_file.h"
#include "watch.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* In milliseconds. */
enum {
    SHORTEST_REST = 50, /* between two sweeps */
    LONGEST_REST = 250,
    STILL_FOR = 100,   /* before a load, since one save may be several writes and several files */
    PATIENCE = 450,    /* the same if a file looks unfinished */
    ERROR_DELAY = 350, /* in which the rest of a save may yet mend it */
};
enum { REST_PER_SWEEP = 50, STACK_BYTES = 8 << 20 };

typedef struct order {
    bool restart;
    char path[PATH_ROOM];
} order;

typedef struct paths {
    char level[PATH_ROOM], hero[PATH_ROOM];
    bool on_disk; /* else the level comes from the source's own files */
} paths;

struct reloader {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *wake;

    /* Under the lock. */
    bool quit;
    order asked;
    const amble_game *played; /* null from when `result` is ready until it is answered */
    bool ready;

    /* The thread's own, but for `result` while it is ready. */
    game_source source;
    paths chosen;
    watch files;
    Uint64 load_at, complain_at; /* 0 for never */
    reload result;
};

/* A level also tells of files that are read after loading, on the thread that plays it. */
static _Thread_local watch *noticing;

static void notice_on_disk(void *user, const char *path) {
    (void)user;
    if (noticing) watch_add(noticing, path);
}

/* See builtin_files. */
static void notice_if_absolute(void *user, const char *path) {
    if (path[0] == '/') notice_on_disk(user, path);
}

static bool load(const reloader *r, const paths *from, const amble_game *played, watch *files,
                 reload *out) {
    game_source source = r->source;
    source.level = from->level;
    source.hero = from->hero[0] ? from->hero : NULL;
    if (from->on_disk) source.files = (amble_files){0};
    source.files.notice = from->on_disk ? notice_on_disk : notice_if_absolute;
    noticing = files;
    bool loaded = edition_load(&out->fresh, &source, &out->error) &&
                  amble_game_keep_files(out->fresh.game, played, &out->error) == AMBLE_OK;
    noticing = NULL;
    if (!loaded) edition_close(&out->fresh);
    return loaded;
}

static void name_file(reloader *r, const char *path) {
    const char *slash = strrchr(path, '/');
    SDL_utf8strlcpy(r->result.file, slash ? slash + 1 : path, sizeof r->result.file);
}

/* Returns whether anything has changed, which puts off the load. */
static bool look_for_changes(reloader *r) {
    change found = watch_sweep(&r->files);
    if (!found.path) return false;
    name_file(r, found.path);
    r->load_at = SDL_GetTicks64() + (found.unfinished ? PATIENCE : STILL_FOR);
    r->complain_at = 0;
    return true;
}

/* Each of these three returns whether there is a result. */
static bool load_again(reloader *r, const amble_game *played) {
    watch_close(&r->files);
    r->load_at = 0;
    bool loaded = load(r, &r->chosen, played, &r->files, &r->result);
    /* What was read while a save went on may be half of one edition and half of the next. */
    if (look_for_changes(r)) {
        edition_close(&r->result.fresh);
        return false;
    }
    if (!loaded) r->complain_at = SDL_GetTicks64() + ERROR_DELAY;
    return loaded;
}

static bool is_sheet(const amble_game *game) {
    amble_level_source source = {0};
    amble_level_get_source(amble_game_level(game), &source, sizeof source);
    return source.type == AMBLE_FILE_SHEET;
}

static bool open_file(reloader *r, const char *path, const amble_game *played) {
    paths wanted = r->chosen;
    watch files = {0};
    wanted.on_disk = true;
    SDL_strlcpy(wanted.level, path, sizeof wanted.level);
    name_file(r, path);
    /* Only loading it tells what it is. */
    bool loaded = load(r, &wanted, played, &files, &r->result);
    bool is_worn = loaded && is_sheet(r->result.fresh.game);
    if (is_worn) {
        edition_close(&r->result.fresh);
        watch_close(&files);
        wanted = r->chosen;
        SDL_strlcpy(wanted.hero, path, sizeof wanted.hero);
        loaded = load(r, &wanted, played, &files, &r->result);
    }
    r->result.asked_for = true;
    r->result.afresh = loaded && !is_worn;
    watch_close(loaded ? &r->files : &files);
    if (!loaded) return true;
    r->files = files;
    r->chosen = wanted;
    r->load_at = r->complain_at = 0;
    return true;
}

static bool work(reloader *r, const order *asked, const amble_game *played) {
    if (asked->path[0]) return open_file(r, asked->path, played);
    if (asked->restart && !r->files.has_pipe) {
        r->result.afresh = true;
        name_file(r, r->chosen.level);
        return load_again(r, played);
    }
    if (look_for_changes(r)) return false;
    Uint64 now = SDL_GetTicks64();
    if (r->load_at && now >= r->load_at) return load_again(r, played);
    if (!r->complain_at || now < r->complain_at) return false;
    r->complain_at = 0;
    return true;
}

/* Sweeps take a small part of a core, as long as that is soon enough. */
static Uint32 rest_after(const reloader *r, Uint64 worked) {
    if (r->load_at || r->complain_at) return SHORTEST_REST;
    return (Uint32)SDL_clamp(worked * REST_PER_SWEEP, SHORTEST_REST, LONGEST_REST);
}

static int run(void *user) {
    reloader *r = user;
    SDL_LockMutex(r->lock);
    while (!r->quit) {
        Uint64 start = SDL_GetTicks64();
        const amble_game *played = r->played;
        if (played) {
            order asked = r->asked;
            r->asked = (order){0};
            SDL_UnlockMutex(r->lock);
            bool ready = work(r, &asked, played);
            SDL_LockMutex(r->lock);
            r->ready = ready;
            if (ready) r->played = NULL;
        }
        if (!r->quit)
            SDL_CondWaitTimeout(r->wake, r->lock, rest_after(r, SDL_GetTicks64() - start));
    }
    SDL_UnlockMutex(r->lock);
    return 0;
}

static bool start(reloader *r) {
    r->lock = SDL_CreateMutex();
    r->wake = SDL_CreateCond();
    if (r->lock && r->wake)
        r->thread = SDL_CreateThreadWithStackSize(run, "reload", STACK_BYTES, r);
    return r->thread != NULL;
}

reloader *reloader_open(const game_source *source, edition *first, amble_error *error) {
    *error = (amble_error){.status = AMBLE_ERR_MEMORY, .cause = "cannot start watching the files"};
    reloader *r = calloc(1, sizeof *r);
    if (!r) return NULL;
    r->source = *source;
    r->chosen.on_disk = !source->files.open;
    SDL_strlcpy(r->chosen.level, source->level, sizeof r->chosen.level);
    if (source->hero) SDL_strlcpy(r->chosen.hero, source->hero, sizeof r->chosen.hero);
    reload loaded = {0};
    if (!load(r, &r->chosen, NULL, &r->files, &loaded)) *error = loaded.error;
    r->played = loaded.fresh.game;
    if (r->played && start(r)) {
        *first = loaded.fresh;
        return r;
    }
    edition_close(&loaded.fresh);
    reloader_close(r);
    return NULL;
}

void reloader_close(reloader *r) {
    if (!r) return;
    if (r->thread) {
        SDL_LockMutex(r->lock);
        r->quit = true;
        SDL_CondSignal(r->wake);
        SDL_UnlockMutex(r->lock);
        SDL_WaitThread(r->thread, NULL);
    }
    edition_close(&r->result.fresh);
    watch_close(&r->files);
    SDL_DestroyCond(r->wake);
    SDL_DestroyMutex(r->lock);
    free(r);
}

bool reloader_take(reloader *r, reload *out) {
    SDL_LockMutex(r->lock);
    bool ready = r->ready;
    if (ready) {
        *out = r->result;
        r->result = (reload){0};
        r->ready = false;
    }
    SDL_UnlockMutex(r->lock);
    return ready;
}

void reloader_resume(reloader *r, const amble_game *played) {
    SDL_LockMutex(r->lock);
    r->played = played;
    SDL_CondSignal(r->wake);
    SDL_UnlockMutex(r->lock);
}

void reloader_restart(reloader *r) {
    SDL_LockMutex(r->lock);
    r->asked.restart = true;
    SDL_UnlockMutex(r->lock);
}

void reloader_open_file(reloader *r, const char *path) {
    SDL_LockMutex(r->lock);
    SDL_strlcpy(r->asked.path, path, sizeof r->asked.path);
    SDL_UnlockMutex(r->lock);
}
