#include "recording_file.h"

#include "blame.h"

static void stop(recording_file *r) {
    amble_recorder_destroy(r->recorder);
    *r = (recording_file){0};
}

bool recording_file_open(recording_file *out, amble_game *game, const char *path,
                         amble_error *error) {
    *out = (recording_file){0};
    const void *bytes;
    size_t size;
    bool opened =
        blame_writing(amble_recorder_create(game, NULL, &out->recorder), path, error) &&
        blame_writing(amble_recorder_take(out->recorder, false, &bytes, &size), path, error) &&
        safe_file_start(&out->file, path, bytes, size, error);
    if (!opened) stop(out);
    return opened;
}

static bool write_out(recording_file *r, bool last, amble_error *error) {
    if (!r->recorder) return true;
    const void *bytes;
    size_t size;
    amble_status taken = amble_recorder_take(r->recorder, last, &bytes, &size);
    /* Also when memory has run out, it gives all that came before. */
    bool written =
        safe_file_append(&r->file, bytes, size, error) && blame_writing(taken, r->file.path, error);
    if (written && !last) return true;
    bool finished = safe_file_finish(&r->file, written ? error : &(amble_error){0});
    stop(r);
    return written && finished;
}

bool recording_file_flush(recording_file *r, amble_error *error) {
    return write_out(r, false, error);
}

bool recording_file_close(recording_file *r, amble_error *error) {
    return write_out(r, true, error);
}
