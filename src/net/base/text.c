#include "base/text.h"

#include <string.h>

/* Returns the length of the first character, or 0 if it is not well formed. */
static size_t read_character(amnet_span text, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = text.bytes[0];
    *code = lead;
    if (lead < 0x80) return 1;
    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > text.size) return 0;
    *code = lead & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text.bytes[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | (text.bytes[i] & 0x3Fu);
    }
    bool is_surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[length] || *code > 0x10FFFF || is_surrogate ? 0 : length;
}

static bool is_break(uint32_t code) {
    return (code >= '\t' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

static bool is_control(uint32_t code) {
    static const uint32_t ranges[][2] = {{0, 0x1F},        {0x7F, 0x9F},     {0x061C, 0x061C},
                                         {0x200E, 0x200F}, {0x202A, 0x202E}, {0x2066, 0x206F},
                                         {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xFFFE, 0xFFFF}};
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++) {
        if (code >= ranges[i][0] && code <= ranges[i][1]) return true;
    }
    return false;
}

void amnet_clean_text(amnet_span text, char *out, size_t limit) {
    size_t size = 0;
    for (amnet_reader reader = {text, false}; reader.rest.size;) {
        uint32_t code;
        size_t length = read_character(reader.rest, &code);
        amnet_span shown = amnet_get(&reader, length ? length : 1);
        if (length && is_break(code)) {
            shown = amnet_text(" ");
        } else if (!length || is_control(code)) {
            shown = amnet_text("\xEF\xBF\xBD");
        }
        if (size + shown.size > limit) break;
        memcpy(out + size, shown.bytes, shown.size);
        size += shown.size;
    }
    out[size] = 0;
}

amnet_span amnet_text(const char *text) {
    return (amnet_span){(const uint8_t *)(text ? text : ""), text ? strlen(text) : 0};
}
