#include "describe.h"

#include "blame.h"
#include "json_text.h"
#include "keeper.h"
#include "report.h"
#include "safe_file.h"

#include <amble/recording.h>
#include <amble/save.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* See docs/formats.md. */
#define SAVE_MARK "\211AMSAV\r\n"
#define RECORDING_MARK "\211AMREC\r\n"
enum { MARK_SIZE = sizeof SAVE_MARK - 1 };

static bool starts_with(const char *path, const char *mark) {
    /* What is read from a pipe would be lost to the level's loader. */
    struct stat about;
    FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    char start[MARK_SIZE];
    bool found = fread(start, MARK_SIZE, 1, file) == 1 && memcmp(start, mark, MARK_SIZE) == 0;
    fclose(file);
    return found;
}

bool is_save_or_recording(const char *path) {
    return starts_with(path, SAVE_MARK) || starts_with(path, RECORDING_MARK);
}

/* Rows of a table, or members of a JSON object. */
static void put_key(bool json, const char *key) {
    printf(json ? ", \"%s\": " : "\n%-13s", key);
}

static void put_words(bool json, const char *key, const char *text) {
    put_key(json, key);
    if (json) {
        put_string("", text);
    } else {
        print_escaped(stdout, text);
    }
}

static void put_count(bool json, const char *key, uint32_t count) {
    put_key(json, key);
    put_whole("", count);
}

static void put_head(bool json, const char *type, const char *id) {
    printf(json ? "{\"type\": \"%s\"" : "type         %s", type);
    put_words(json, "id", id);
}

static void put_tail(bool json, uint64_t build_hash, uint32_t format, uint32_t simulation) {
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, build_hash);
    put_words(json, "build_hash", hash);
    put_count(json, "format", format);
    put_count(json, "simulation", simulation);
    puts(json ? "}" : "");
}

static bool describe_save(const options *given, const void *bytes, size_t size) {
    amble_save_info info;
    amble_error error;
    if (!blame_file(amble_save_get(bytes, size, &info, sizeof info, &error), given->level,
                    &error)) {
        report_error(&error);
        return false;
    }
    put_head(given->json, "save", info.id);
    put_words(given->json, "level", info.where);
    put_count(given->json, "tick", info.tick);
    put_tail(given->json, info.build_hash, info.format, info.simulation_version);
    return true;
}

static bool describe_recording(const options *given, const void *bytes, size_t size) {
    amble_replay_info info;
    amble_error error;
    if (!blame_file(amble_recording_get(bytes, size, &info, sizeof info, &error), given->level,
                    &error)) {
        report_error(&error);
        return false;
    }
    bool sound = !warn_of_recording(given->level, &info);
    put_head(given->json, "recording", info.id);
    put_count(given->json, "first_tick", info.first_tick);
    put_count(given->json, "ticks", info.steps);
    put_key(given->json, "cut_short");
    put_bool("", info.cut_short);
    put_tail(given->json, info.build_hash, info.format, info.simulation_version);
    return sound || !given->strict;
}

int describe_file(const options *given) {
    size_t size;
    amble_error error;
    void *bytes = safe_file_read(given->level, &size, &error);
    if (!bytes) report_error(&error);
    bool passed =
        bytes && (starts_with(given->level, SAVE_MARK) ? describe_save
                                                       : describe_recording)(given, bytes, size);
    free(bytes);
    return passed ? STATUS_OK : STATUS_FAILED;
}
