#include "io/fail.h"
#include "io/files/limits.h"
#include "io/files/picture_codecs.h"

#include <stdlib.h>
#include <string.h>

#define SAVE_AS_PNG "; save it as a PNG"

static bool has_mark(const amio_decoding *job, size_t offset, const char *mark) {
    return job->size >= offset + strlen(mark) && !memcmp(job->bytes + offset, mark, strlen(mark));
}

/* What is wrong with a file that is neither a PNG nor a JPEG. */
static const char *fault_of(const amio_decoding *job) {
    static const struct {
        size_t offset;
        const char *mark, *fault;
    } others[] = {
        {0, "GIF8", "is a GIF picture" SAVE_AS_PNG},
        {8, "WEBP", "is a WebP picture" SAVE_AS_PNG},
        {0, "8BPS", "is a Photoshop document" SAVE_AS_PNG},
        {0, "gimp xcf", "is a GIMP document" SAVE_AS_PNG},
        {0, "II*", "is a TIFF picture" SAVE_AS_PNG},
        {0, "DDS ", "is a DDS texture" SAVE_AS_PNG},
        {0, "\xABKTX", "is a KTX texture" SAVE_AS_PNG},
        {4, "ftyp", "is an AVIF or HEIC picture" SAVE_AS_PNG},
        {0, "qoif", "is a QOI picture" SAVE_AS_PNG},
        {0, "<svg", "is an SVG drawing" SAVE_AS_PNG},
        {0, "version https://git-lfs", "is only a Git LFS pointer; run `git lfs pull`"},
        {0, "\x89PNG", "is a PNG picture that was cut off, or damaged by being copied as text"},
        {4, "\xE0\xA5", "is Aseprite's own file; use File > Export Sprite Sheet, with JSON data"},
        {0, "BM", "is a BMP picture" SAVE_AS_PNG},
    };
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        if (has_mark(job, others[i].offset, others[i].mark)) return others[i].fault;
    }
    return job->size ? "is not a PNG or JPEG picture" : "the file is empty";
}

bool amio_begin_pixels(amio_decoding *job, uint32_t width, uint32_t height) {
    if (width > AMIO_PICTURE_SIDE_LIMIT || height > AMIO_PICTURE_SIDE_LIMIT ||
        width * height > AMIO_PICTURE_PIXEL_LIMIT) {
        amio_fail(&job->error, AMBLE_ERR_FORMAT, job->path, 0,
                  "is %ux%u pixels, and the limit is %d a side and %d million in all", width,
                  height, AMIO_PICTURE_SIDE_LIMIT, AMIO_PICTURE_PIXEL_LIMIT / 1000000);
        return false;
    }
    job->image = (amble_image){width, height, NULL};
    if (!job->wants_pixels) return false;
    job->image.pixels = malloc((size_t)width * height * 4);
    if (!job->image.pixels) amio_fail_memory(&job->error, job->path);
    return job->image.pixels != NULL;
}

static amble_status run(amio_decoding job, amble_image *out, amble_error *error) {
    if (has_mark(&job, 0, AMIO_PNG_SIGNATURE)) {
        amio_decode_png(&job);
    } else if (has_mark(&job, 0, "\xFF\xD8\xFF")) {
        amio_decode_jpeg(&job);
    } else {
        amio_fail(&job.error, AMBLE_ERR_FORMAT, job.path, 0, "%s", fault_of(&job));
    }
    if (job.error.status != AMBLE_OK) {
        free(job.image.pixels);
        job.image = (amble_image){0};
        if (error) *error = job.error;
    }
    *out = job.image;
    return job.error.status;
}

amble_status amio_measure_picture(const void *bytes, size_t size, const char *path,
                                  amble_image *out, amble_error *error) {
    return run((amio_decoding){.bytes = bytes, .size = size, .path = path}, out, error);
}

amble_status amio_decode_picture(const void *bytes, size_t size, const char *path, amble_image *out,
                                 amble_error *error) {
    amio_decoding job = {.bytes = bytes, .size = size, .path = path, .wants_pixels = true};
    return run(job, out, error);
}
