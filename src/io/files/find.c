#include "io/files/find.h"

#include "io/files/bytes.h"
#include "io/files/disk.h"
#include "io/files/letters.h"
#include "io/files/limits.h"
#include "io/files/path.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_SIZE = 256, /* of one folder or file, on any system */
    FOLDERS_UP = 3,
    LONGEST_TAIL = 6,
    ANY_SPELLING = AMIO_MARKS_APART | AMIO_LOWER_CASE
};

typedef struct search {
    const amble_files *files;
    const char *from;
    json_t *listings;           /* for each folder, its names by their folded spellings */
    char path[AMIO_PATH_LIMIT]; /* being tried */
    char spare[AMIO_RESPELL_GROWTH * AMIO_PATH_LIMIT];
} search;

typedef char folded_name[AMIO_RESPELL_GROWTH * NAME_SIZE];

/* Of several that match, the first in the order of bytes wins, so that all machines agree. */
static void add_to_listing(void *listing, const char *name) {
    if (strlen(name) >= NAME_SIZE) return;
    folded_name folded;
    amio_respell(name, ANY_SPELLING, folded);
    const char *rival = json_string_value(json_object_get(listing, folded));
    if (rival && strcmp(rival, name) < 0) return;
    json_object_set_new_nocheck(listing, folded, json_string_nocheck(name));
}

static const json_t *listing_of(const search *s, const char *folder) {
    json_t *listing = json_object_get(s->listings, folder);
    if (listing) return listing;
    listing = json_object();
    if (json_object_set_new_nocheck(s->listings, folder, listing) != 0) return NULL;
    amio_list_folder(folder, add_to_listing, listing);
    return listing;
}

/* Replaces the last part of the path, from `start`, with the disk's spelling of it. */
static bool respell_last(search *s, size_t start) {
    if (amio_entry_at(s->path).kind != AMIO_NOTHING) return true;
    folded_name folded;
    amio_respell(s->path + start, ANY_SPELLING, folded);
    s->path[start] = '\0';
    const char *found = json_string_value(json_object_get(listing_of(s, s->path), folded));
    if (found) memcpy(s->path + start, found, strlen(found) + 1);
    return found != NULL;
}

static bool respell_on_disk(search *s, size_t start) {
    memcpy(s->spare, s->path + start, strlen(s->path + start) + 1);
    for (const char *rest = s->spare;;) {
        size_t length = strcspn(rest, "/");
        if (length >= NAME_SIZE || start + NAME_SIZE >= sizeof s->path) return false;
        memcpy(s->path + start, rest, length);
        s->path[start + length] = '\0';
        if (length && !respell_last(s, start)) return false;
        if (!rest[length]) return amio_file_exists(s->files, s->path);
        start = strlen(s->path);
        s->path[start++] = '/';
        rest += length + 1;
    }
}

/* A host cannot list its folders, so it is asked for the likely spellings. */
static bool respell_for_host(search *s, size_t start) {
    for (unsigned how = 0; how < AMIO_SPELLINGS; how++) {
        amio_respell(s->path + start, how, s->spare);
        size_t size = strlen(s->spare) + 1;
        if (start + size > sizeof s->path || strcmp(s->spare, s->path + start) == 0) continue;
        memcpy(s->path + start, s->spare, size);
        if (amio_file_exists(s->files, s->path)) return true;
    }
    return false;
}

/* Tries `tail` in `place`, which is empty or ends in a slash, `up` folders above the naming file.
 */
static bool try_path(search *s, int up, const char *place, const char *tail) {
    int start = amio_is_absolute(tail) ? 0 : (int)(amio_file_name(s->from) - s->from);
    int length = snprintf(s->path, sizeof s->path, "%.*s%.*s%s%s", start, s->from, 3 * up,
                          "../../../", place, tail);
    if (length < 0 || (size_t)length >= sizeof s->path) return false;
    if (amio_file_exists(s->files, s->path)) return true;
    bool hosted = s->files && s->files->open;
    return hosted ? respell_for_host(s, (size_t)start) : respell_on_disk(s, (size_t)start);
}

/* A name that leads nowhere never means the file that it stands in. */
static bool try_guess(search *s, int up, const char *place, const char *tail) {
    return !amio_is_absolute(tail) && try_path(s, up, place, tail) && strcmp(s->path, s->from) != 0;
}

/* Tries ever shorter tails of `name`. One that still has a folder may start at a project's root,
 * further up. A bare name says too little for that. */
static bool try_tails(search *s, const char *name) {
    static const char *const usual[] = {"textures/", "images/", "tilesets/", "sprites/"};
    size_t parts = 1;
    for (const char *at = name; *at; at++) parts += *at == '/';
    const char *tail = name;
    for (; parts > 1; parts--, tail = strchr(tail, '/') + 1) {
        if (parts > LONGEST_TAIL || strncmp(tail, "../", 3) == 0) continue;
        for (int up = tail == name ? 1 : 0; up <= FOLDERS_UP; up++) {
            if (try_guess(s, up, "", tail)) return true;
        }
    }
    if (tail != name && try_guess(s, 0, "", tail)) return true;
    for (int up = 0; up <= 1; up++) {
        for (size_t i = 0; i < sizeof usual / sizeof usual[0]; i++) {
            if (try_guess(s, up, usual[i], tail)) return true;
        }
    }
    return false;
}

static bool try_all(search *s, const char *name, const char *decoded) {
    bool differs = strcmp(name, decoded) != 0;
    return try_path(s, 0, "", name) || (differs && try_path(s, 0, "", decoded)) ||
           try_tails(s, name) || (differs && try_tails(s, decoded));
}

char *amio_find_among(const amble_files *files, json_t **listings, const char *from,
                      const char *name) {
    char *written = amio_path_beside(from, name);
    if (!written || strlen(written) >= AMIO_PATH_LIMIT || amio_file_exists(files, written)) {
        return written;
    }
    search *s = malloc(sizeof *s);
    char *plain = amio_plain_path(name), *decoded = plain ? amio_path_from_uri(plain) : NULL;
    if (!*listings) *listings = json_object();
    if (!s || !decoded || !*listings) {
        free(written);
        written = NULL;
    } else {
        s->files = files;
        s->from = from;
        s->listings = *listings;
        const char *local = strncmp(decoded, "file:/", 6) == 0 ? decoded + 5 : decoded;
        if (try_all(s, plain, local)) {
            free(written);
            written = strdup(s->path);
        }
    }
    free(decoded);
    free(plain);
    free(s);
    return written;
}

char *amio_find_file(const amble_files *files, const char *from, const char *name) {
    json_t *listings = NULL;
    char *path = amio_find_among(files, &listings, from, name);
    json_decref(listings);
    return path;
}
