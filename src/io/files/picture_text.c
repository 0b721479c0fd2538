/* The text in a PNG. libpng would unpack every chunk of text, and reach those after the pixels only
 * by decoding them, so the one that is wanted is sought here. */
#include "io/fail.h"
#include "io/files/limits.h"
#include "io/files/picture_codecs.h"
#include "io/list.h"

#include <png.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { CHUNK_FRAME = 12, STEP = 1 << 14 }; /* a chunk's length, type and checksum */

typedef struct span {
    const uint8_t *at;
    size_t size;
} span;

static bool skip(span *data, size_t count) {
    if (count > data->size) return false;
    *data = (span){data->at + count, data->size - count};
    return true;
}

static bool skip_string(span *data) {
    const uint8_t *zero = memchr(data->at, 0, data->size);
    return zero && skip(data, (size_t)(zero - data->at) + 1);
}

static amble_status fail_damaged(amble_error *error, const char *path) {
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the text in this PNG is damaged");
}

static amble_status fail_long(amble_error *error, const char *path) {
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                     "the text in this PNG is longer than the limit of %d MiB",
                     AMIO_PICTURE_TEXT_LIMIT / AMIO_MIB);
}

static amble_status unpack(span data, const char *path, amio_text *out, amble_error *error) {
    z_stream stream = {.next_in = data.at, .avail_in = (uInt)data.size};
    amio_list text = {0};
    int result = inflateInit(&stream);
    while (result == Z_OK && text.count <= AMIO_PICTURE_TEXT_LIMIT) {
        stream.next_out = amio_list_add(&text, 1, STEP + 1);
        stream.avail_out = STEP;
        result = stream.next_out ? inflate(&stream, Z_NO_FLUSH) : Z_MEM_ERROR;
        text.count = stream.total_out;
    }
    inflateEnd(&stream);
    bool too_long = text.count > AMIO_PICTURE_TEXT_LIMIT;
    if (result == Z_STREAM_END && !too_long) {
        *out = (amio_text){text.items, text.count};
        out->bytes[out->length] = '\0';
        return AMBLE_OK;
    }
    amio_list_free(&text);
    if (result == Z_MEM_ERROR) return amio_fail_memory(error, path);
    return too_long ? fail_long(error, path) : fail_damaged(error, path);
}

/* `data` is what follows the keyword, and `type` is the first letter of the chunk's. */
static amble_status take_text(uint8_t type, span data, const char *path, amio_text *out,
                              amble_error *error) {
    bool packed = type == 'z' || (type == 'i' && data.size && data.at[0]);
    bool whole = skip(&data, type == 'i' ? 2 : type == 'z');
    /* The language, and the keyword in it. */
    for (int i = 0; type == 'i' && i < 2; i++) whole = whole && skip_string(&data);
    if (!whole) return fail_damaged(error, path);
    if (packed) return unpack(data, path, out, error);
    if (data.size > AMIO_PICTURE_TEXT_LIMIT) return fail_long(error, path);
    return amio_copy_bytes(data.at, data.size, path, out, error);
}

amble_status amio_png_text(const void *bytes, size_t size, const char *keyword, const char *path,
                           amio_text *out, amble_error *error) {
    *out = (amio_text){0};
    span file = {bytes, size};
    size_t signature = strlen(AMIO_PNG_SIGNATURE), key_size = strlen(keyword) + 1;
    if (!skip(&file, signature) || memcmp(bytes, AMIO_PNG_SIGNATURE, signature) != 0) {
        return AMBLE_OK;
    }
    while (file.size >= CHUNK_FRAME) {
        const uint8_t *type = file.at + 4;
        span data = {file.at + 8, png_get_uint_32(file.at)};
        if (!skip(&file, CHUNK_FRAME) || !skip(&file, data.size)) {
            return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                             "is a damaged PNG picture: it is cut off");
        }
        if (!memcmp(type, "IEND", 4)) break;
        bool text =
            !memcmp(type, "tEXt", 4) || !memcmp(type, "zTXt", 4) || !memcmp(type, "iTXt", 4);
        if (text && data.size >= key_size && !memcmp(data.at, keyword, key_size)) {
            skip(&data, key_size);
            return take_text(type[0], data, path, out, error);
        }
    }
    return AMBLE_OK;
}
