#include "io/fail.h"
#include "io/files/picture_codecs.h"

#include <setjmp.h>
#include <stdio.h> /* jpeglib.h needs it first */

#include <jpeglib.h>

#include <jerror.h>

/* Each scan goes over the whole picture, and can be a few bytes long. Real files have about ten. */
enum { SCAN_LIMIT = 100 };

typedef struct decoder {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    amio_decoding *job;
} decoder;

static void give_up(decoder *d, const char *cause) {
    amio_fail(&d->job->error, AMBLE_ERR_FORMAT, d->job->path, 0,
              "is a JPEG picture that cannot be read: %s", cause);
    longjmp(d->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg->client_data, message);
}

/* When the data runs out, libjpeg only warns, and makes up the rest of the picture. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER)) {
        give_up(jpeg->client_data, "it is cut off");
    }
}

static void on_progress(j_common_ptr jpeg) {
    decoder *d = jpeg->client_data;
    if (d->jpeg.input_scan_number > SCAN_LIMIT) give_up(d, "it has too many scans");
}

/* Turns a row of grey, RGB or CMYK into RGBA, in place. CMYK is stored inverted. */
static void widen(uint8_t *row, size_t width, size_t channels) {
    for (size_t x = width; x-- > 0;) {
        const uint8_t *from = row + x * channels;
        unsigned light = channels == 4 ? from[3] : 255;
        uint8_t color[3];
        for (size_t i = 0; i < 3; i++) color[i] = from[channels == 1 ? 0 : i];
        for (size_t i = 0; i < 3; i++) row[4 * x + i] = (uint8_t)((color[i] * light + 127) / 255);
        row[4 * x + 3] = 255;
    }
}

static void read_picture(decoder *d) {
    struct jpeg_decompress_struct *jpeg = &d->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &d->progress;
    jpeg_mem_src(jpeg, d->job->bytes, (unsigned long)d->job->size);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space == JCS_UNKNOWN) give_up(d, "its colours are not grey, RGB or CMYK");
    if (!amio_begin_pixels(d->job, jpeg->image_width, jpeg->image_height)) return;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = d->job->image.pixels + (size_t)jpeg->output_scanline * jpeg->image_width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
        widen(row, jpeg->image_width, (size_t)jpeg->output_components);
    }
}

static void read_guarded(decoder *d) {
    if (setjmp(d->escape) == 0) read_picture(d);
}

void amio_decode_jpeg(amio_decoding *job) {
    decoder d = {.job = job, .progress.progress_monitor = on_progress};
    d.jpeg.err = jpeg_std_error(&d.errors);
    d.jpeg.client_data = &d;
    d.errors.error_exit = on_error;
    d.errors.emit_message = on_message;
    read_guarded(&d);
    jpeg_destroy_decompress(&d.jpeg);
}
