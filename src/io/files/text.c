#include "io/files/text.h"

#include "io/fail.h"
#include "io/files/letters.h"
#include "io/files/limits.h"

#include <stdlib.h>
#include <string.h>

typedef enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;

/* Without a mark, UTF-16 shows in the zero half of its first character, which is ASCII. */
static encoding detect_encoding(const unsigned char *bytes, size_t length) {
    if (length < 2) return UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1])) return UTF16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1])) return UTF16_BIG;
    return UTF8;
}

static uint32_t utf16_unit(const unsigned char *at, encoding order) {
    return order == UTF16_BIG ? (uint32_t)at[0] << 8 | at[1] : (uint32_t)at[1] << 8 | at[0];
}

static size_t convert_utf16(const unsigned char *bytes, size_t length, encoding order, char *out) {
    size_t written = 0;
    for (size_t i = 0; i + 2 <= length; i += 2) {
        uint32_t code = utf16_unit(bytes + i, order);
        uint32_t next = i + 4 <= length ? utf16_unit(bytes + i + 2, order) : 0;
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        written += amio_put_utf8(out + written, code);
    }
    return written;
}

/* Drops byte-order marks at the start, and turns CRLF and CR into LF. */
static void tidy(amio_text *text) {
    char *bytes = text->bytes;
    bytes[text->length] = '\0';
    size_t from = 0, to = 0;
    while (strncmp(bytes + from, "\xEF\xBB\xBF", 3) == 0) from += 3;
    for (; from < text->length; from++) {
        if (bytes[from] != '\r') {
            bytes[to++] = bytes[from];
        } else if (bytes[from + 1] != '\n') {
            bytes[to++] = '\n';
        }
    }
    bytes[to] = '\0';
    text->length = to;
}

amble_status amio_decode_text(const char *bytes, size_t length, const char *path, amio_text *out,
                              amble_error *error) {
    *out = (amio_text){0};
    if (length > AMIO_TEXT_LIMIT) return amio_fail_size(error, path, AMIO_TEXT_LIMIT);
    encoding found = detect_encoding((const unsigned char *)bytes, length);
    if (found != UTF8 && length % 2) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                         "is cut off, or is not text in UTF-8 or UTF-16");
    }
    amio_text text = {malloc((found == UTF8 ? length : length / 2 * 3) + 1), length};
    if (!text.bytes) return amio_fail_memory(error, path);
    if (found == UTF8) {
        memcpy(text.bytes, bytes, length);
    } else {
        text.length = convert_utf16((const unsigned char *)bytes, length, found, text.bytes);
    }
    tidy(&text);
    size_t first_zero = strlen(text.bytes);
    if (first_zero < text.length) {
        uint32_t line = amio_line_at(&text, first_zero);
        free(text.bytes);
        return amio_fail(error, AMBLE_ERR_FORMAT, path, line,
                         "has a zero byte, so it is not text in UTF-8 or UTF-16");
    }
    *out = text;
    return AMBLE_OK;
}

static amble_status read_text(const amble_files *files, const char *path, amio_source source,
                              amio_text *out, amble_error *error) {
    amio_text raw;
    *out = (amio_text){0};
    amble_status status = amio_read_source(files, path, source, &raw, error);
    if (!raw.bytes) return status;
    status = amio_decode_text(raw.bytes, raw.length, path, out, error);
    free(raw.bytes);
    return status;
}

amble_status amio_read_text(const amble_files *files, const char *path, amio_text *out,
                            amble_error *error) {
    return read_text(files, path, AMIO_TEXT_FILE, out, error);
}

amble_status amio_read_text_or_pipe(const amble_files *files, const char *path, amio_text *out,
                                    amble_error *error) {
    return read_text(files, path, AMIO_TEXT_OR_PIPE, out, error);
}

uint32_t amio_line_at(const amio_text *text, size_t offset) {
    uint32_t line = 1;
    for (size_t i = 0; i < offset && i < text->length; i++) line += text->bytes[i] == '\n';
    return line;
}
