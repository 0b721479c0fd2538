#include "io/fail.h"
#include "io/files/picture_codecs.h"

#include <png.h>
#include <string.h>

static void on_error(png_structp png, const char *message) {
    amio_decoding *job = png_get_error_ptr(png);
    amio_fail(&job->error, AMBLE_ERR_FORMAT, job->path, 0, "is a damaged PNG picture: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message) {
    (void)png, (void)message;
}

static void take_bytes(png_structp png, png_bytep out, size_t count) {
    amio_decoding *job = png_get_io_ptr(png);
    if (count > job->size) png_error(png, "it is cut off");
    memcpy(out, job->bytes, count);
    job->bytes += count;
    job->size -= count;
}

static void read_picture(amio_decoding *job, png_structp png, png_infop info) {
    png_set_read_fn(png, job, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours have a clearer message */
    /* Only pixels, palette and transparency count. Text and profiles could unpack to any size. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!amio_begin_pixels(job, png_get_image_width(png, info), png_get_image_height(png, info))) {
        return;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < job->image.height; y++) {
            png_read_row(png, job->image.pixels + y * job->image.width * 4, NULL);
        }
    }
}

static void read_guarded(amio_decoding *job, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)) == 0) read_picture(job, png, info);
}

void amio_decode_png(amio_decoding *job) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, job, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info) {
        read_guarded(job, png, info);
    } else {
        amio_fail_memory(&job->error, job->path);
    }
    png_destroy_read_struct(&png, &info, NULL);
}
