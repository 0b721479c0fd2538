#include "overlay.h"

#include "render/shader.h"

#include <ctype.h>
#include <string.h>

extern const unsigned char overlay_glsl[], font_text[];

enum { UPPER_BITS = 20 }; /* a glyph travels as two floats, each of which holds its bits exactly */

/* The attributes of shaders/overlay.glsl. */
typedef struct quad {
    float x, y, width, height;
    float color[4];
    float upper_bits, lower_bits, rounding, is_glyph;
} quad;

/* The font is in blocks: a line of characters, then seven lines with the dots under each. */
static void read_font(overlay *o, const char *line) {
    const char *characters = line;
    for (int number = 0; *line; number++) {
        size_t length = strcspn(line, "\n");
        int row = number % (GLYPH_HEIGHT + 1) - 1;
        if (row < 0) characters = line;
        for (size_t i = 0; row >= 0 && i < length; i++) {
            if (line[i] != '#') continue;
            size_t column = i % GLYPH_ADVANCE;
            uint64_t dot = (uint64_t)1 << ((size_t)row * GLYPH_WIDTH + column);
            o->glyphs[(unsigned char)characters[i - column] % GLYPH_COUNT] |= dot;
        }
        line += length + (line[length] ? 1 : 0);
    }
}

bool overlay_open(overlay *o) {
    read_font(o, (const char *)font_text);
    batch_open(&o->quads, sizeof(quad));
    o->program = shader_create_plain(overlay_glsl);
    return o->program != 0;
}

void overlay_close(overlay *o) {
    glDeleteProgram(o->program);
    batch_close(&o->quads);
}

static quad make_quad(rectangle where, uint32_t color) {
    quad made = {.x = (float)where.x,
                 .y = (float)where.y,
                 .width = (float)where.width,
                 .height = (float)where.height};
    for (int i = 0; i < 4; i++) made.color[i] = (float)((color >> (24 - 8 * i)) & 0xffu) / 255;
    return made;
}

void overlay_panel(overlay *o, rectangle where, int rounding, uint32_t color) {
    quad panel = make_quad(where, color);
    panel.rounding = (float)rounding;
    batch_add(&o->quads, &panel);
}

/* A character of several bytes takes one place. */
static bool starts_character(char byte) {
    return ((unsigned char)byte & 0xc0u) != 0x80u;
}

void overlay_text(overlay *o, int x, int y, int dot, const char *text, uint32_t color) {
    for (; *text; text++) {
        if (!starts_character(*text)) continue;
        int code = toupper((unsigned char)*text);
        uint64_t bits = code < GLYPH_COUNT ? o->glyphs[code] : 0;
        if (!bits && code != ' ') bits = o->glyphs['?'];
        quad glyph = make_quad((rectangle){x, y, GLYPH_WIDTH * dot, GLYPH_HEIGHT * dot}, color);
        glyph.upper_bits = (float)(bits & ((1u << UPPER_BITS) - 1));
        glyph.lower_bits = (float)(bits >> UPPER_BITS);
        glyph.is_glyph = 1;
        batch_add(&o->quads, &glyph);
        x += GLYPH_ADVANCE * dot;
    }
}

int overlay_text_width(const char *text, int dot) {
    int characters = 0;
    for (; *text; text++) characters += starts_character(*text);
    return (characters * GLYPH_ADVANCE - 1) * dot;
}

void overlay_flush(overlay *o) {
    glUseProgram(o->program);
    GLint view[4];
    glGetIntegerv(GL_VIEWPORT, view);
    glUniform2f(glGetUniformLocation(o->program, "screen"), (float)view[2], (float)view[3]);
    batch_upload(&o->quads);
    batch_draw_quads(&o->quads, 0, o->quads.count);
    o->quads.count = 0;
}
