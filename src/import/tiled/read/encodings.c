#include "import/tiled/read/encodings.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define TOO_MANY SIZE_MAX /* a count of bytes or cells, when nobody has counted them all */

static size_t cell_count(const amio_tmx_patch *patch) {
    return (size_t)patch->width * patch->height;
}

static void check_count(const amio_tmx_patch *patch, size_t count) {
    if (count == TOO_MANY) {
        amio_tmx_fail(&patch->node, "has more cells than the %zu that its size of %u x %u needs",
                      cell_count(patch), patch->width, patch->height);
    } else if (count != cell_count(patch)) {
        amio_tmx_fail(&patch->node, "has %zu cells, but its size of %u x %u needs %zu", count,
                      patch->width, patch->height, cell_count(patch));
    }
}

static bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

static void refuse_cell(const amio_tmx_patch *patch, const char *text, const char *at) {
    amio_tmx_node node = patch->node;
    amio_xml moved;
    if (node.xml) {
        moved = *node.xml;
        for (; text < at; text++) moved.line += *text == '\n';
        node.xml = &moved;
    }
    size_t length = strcspn(at, ",\n");
    amio_tmx_fail(&node, "a cell must be a gid from 0 to %u, not \"%.*s\"", UINT32_MAX,
                  length < 20 ? (int)length : 20, at);
}

static void read_csv(const amio_tmx_patch *patch, const char *text, uint32_t *gids) {
    size_t count = 0, room = cell_count(patch);
    const char *at = text;
    for (;; count++) {
        while (is_space(*at)) at++;
        if (!*at) break;
        const char *start = at, *digits = at += *at == '-';
        int64_t gid = 0;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++) gid = gid * 10 + (*at - '0');
        if (*start == '-') gid = -gid;
        bool ends = !*at || *at == ',' || is_space(*at);
        if (at == digits || !ends || gid < INT32_MIN || gid > UINT32_MAX) {
            refuse_cell(patch, text, start);
            return;
        }
        if (count < room) gids[count] = (uint32_t)gid;
        while (is_space(*at)) at++;
        at += *at == ',';
    }
    check_count(patch, count);
}

static void read_array(const amio_tmx_patch *patch, const json_t *array, uint32_t *gids) {
    size_t count = json_array_size(array);
    check_count(patch, count);
    for (size_t i = 0; i < count && !amio_failed(patch->node.builder); i++) {
        const json_t *cell = json_array_get(array, i);
        double gid = json_is_number(cell) ? json_number_value(cell) : 0.5;
        if (amio_is_gid(gid)) {
            gids[i] = (uint32_t)(int64_t)gid;
        } else {
            amio_tmx_fail(&patch->node, "data[%zu] must be a gid from 0 to %u", i, UINT32_MAX);
        }
    }
}

uint8_t *amio_tmx_decode_base64(const amio_tmx_node *node, const char *text, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; /* one above, so that 0 is no digit */
    for (uint8_t i = 0; i < 64; i++) values[(uint8_t)digits[i]] = i + 1;
    uint8_t *bytes = amio_builder_allocate(node->builder, strlen(text) / 4 + 1, 3);
    uint32_t bits = 0, bit_count = 0;
    for (*size = 0; bytes && *text; text++) {
        uint8_t value = values[(uint8_t)*text];
        if (value) {
            bits = (bits & 0xFF) << 6 | (value - 1U);
            bit_count += 6;
            if (bit_count >= 8) bytes[(*size)++] = (uint8_t)(bits >> (bit_count -= 8));
        } else if (!is_space(*text) && *text != '=') {
            amio_tmx_fail(node, "its data is not base64 at \"%.12s\"", text);
            free(bytes);
            return NULL;
        }
    }
    return bytes;
}

/* These two return how many bytes there are, and never unpack more than fit. */
static size_t unpack_zlib(const amio_tmx_patch *patch, const uint8_t *packed, size_t size,
                          uint8_t *out, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = out;
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK) result = inflate(&stream, Z_FINISH);
    bool too_many = result == Z_BUF_ERROR && stream.avail_in > 0;
    if (result == Z_MEM_ERROR) {
        amio_builder_has(patch->node.builder, NULL);
    } else if (result != Z_STREAM_END && !too_many) {
        amio_tmx_fail(&patch->node, "its %s data is damaged: %s", patch->compression,
                      stream.msg ? stream.msg : "it is cut off");
    }
    inflateEnd(&stream);
    return too_many ? TOO_MANY : room - stream.avail_out;
}

static size_t unpack_zstd(const amio_tmx_patch *patch, const uint8_t *packed, size_t size,
                          uint8_t *out, size_t room) {
    size_t result = ZSTD_decompress(out, room, packed, size);
    if (!ZSTD_isError(result)) return result;
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) {
        amio_builder_has(patch->node.builder, NULL);
    } else if (ZSTD_getErrorCode(result) != ZSTD_error_dstSize_tooSmall) {
        amio_tmx_fail(&patch->node, "its zstd data is damaged: %s", ZSTD_getErrorName(result));
    }
    return TOO_MANY;
}

static size_t unpack(const amio_tmx_patch *patch, const uint8_t *packed, size_t size, uint8_t *out,
                     size_t room) {
    const char *method = patch->compression;
    if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0) {
        return unpack_zlib(patch, packed, size, out, room);
    }
    if (strcmp(method, "zstd") == 0) return unpack_zstd(patch, packed, size, out, room);
    if (*method) {
        amio_tmx_fail(&patch->node, "\"compression\" must be zlib, gzip or zstd, not \"%.40s\"",
                      method);
    }
    memcpy(out, packed, size < room ? size : room);
    return size;
}

static void read_base64(const amio_tmx_patch *patch, const char *text, uint32_t *gids) {
    size_t size;
    uint8_t *packed = amio_tmx_decode_base64(&patch->node, text, &size), *bytes = (uint8_t *)gids;
    if (!packed) return;
    size = unpack(patch, packed, size, bytes, cell_count(patch) * 4);
    free(packed);
    if (size != TOO_MANY && size % 4) {
        amio_tmx_fail(&patch->node, "has %zu bytes of cells, but its size of %u x %u needs %zu",
                      size, patch->width, patch->height, cell_count(patch) * 4);
    }
    check_count(patch, size == TOO_MANY ? size : size / 4);
    if (amio_failed(patch->node.builder)) return;
    for (size_t i = 0; i < size / 4; i++, bytes += 4) {
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                  (uint32_t)bytes[3] << 24;
    }
}

bool amio_tmx_decode_gids(const amio_tmx_patch *patch, uint32_t *gids) {
    const amio_tmx_node *node = &patch->node;
    const json_t *data = json_object_get(node->json, "data");
    const char *text = node->xml ? node->xml->text : json_string_value(data);
    if (json_is_array(data)) {
        read_array(patch, data, gids);
    } else if (!text) {
        amio_tmx_fail(node, "\"data\" must be an array of gids, or a string in base64");
    } else if (strcmp(patch->encoding, "base64") == 0) {
        read_base64(patch, text, gids);
    } else if (!*patch->encoding || strcmp(patch->encoding, "csv") == 0) {
        read_csv(patch, text, gids);
    } else {
        amio_tmx_fail(node, "\"encoding\" must be csv or base64, not \"%.40s\"", patch->encoding);
    }
    return !amio_failed(node->builder);
}
