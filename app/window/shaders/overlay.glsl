// Rounded panels and glyphs, placed in pixels from the top left.
VARYING vec2 at; // 0 to 1 across it
flat VARYING vec4 tint, shape;
flat VARYING vec2 size;

#ifdef VERTEX
uniform vec2 screen;
layout(location = 0) in vec4 rectangle;
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 form; // a glyph's upper and lower bits; rounding; whether it is a glyph

void main() {
    at = quad_corner();
    tint = color;
    shape = form;
    size = rectangle.zw;
    vec2 place = (rectangle.xy + at * size) / screen;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
#else
void main() {
    ivec2 cell = min(ivec2(at * vec2(5, 7)), ivec2(4, 6));
    int bit = cell.y * 5 + cell.x;
    float glyph = float((bit < 20 ? int(shape.x) >> bit : int(shape.y) >> (bit - 20)) & 1);
    float outside = length(max(abs(at - 0.5) * size - (size * 0.5 - shape.z), 0.0)) - shape.z;
    float panel = shape.z > 0.0 ? clamp(0.5 - outside, 0.0, 1.0) : 1.0;
    pixel = vec4(tint.rgb, tint.a * mix(panel, glyph, shape.w));
}
#endif
