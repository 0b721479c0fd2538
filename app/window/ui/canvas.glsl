// The shapes of canvas.h, placed in pixels from the top left.
const int BOX = 0, PICTURE = 1, TRIANGLE = 2, HOLE = 3;

VARYING vec2 at; // pixels from its middle, before it is turned
flat VARYING vec4 tint, detail;
flat VARYING vec2 half_size;
flat VARYING int kind;

#ifdef VERTEX
layout(location = 0) in vec4 place; // its middle, and half its size
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 form;  // radius and blur, then a picture's corner or a hole's middle
layout(location = 3) in vec4 turn;  // cosine, sine, kind
uniform vec2 screen;

void main() {
    kind = int(turn.z);
    tint = color;
    detail = form;
    half_size = place.zw;
    float rim = kind == BOX || kind == TRIANGLE ? form.y + 1.0 : 0.0;
    at = (quad_corner() * 2.0 - 1.0) * (half_size + rim);
    vec2 turned = vec2(at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x);
    vec2 share = (place.xy + turned) / screen;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
#else
uniform sampler2D atlas;

float outside_box(float radius) {
    vec2 past = abs(at) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// Its tip is in the middle of the right side.
float outside_triangle() {
    vec2 across = normalize(vec2(half_size.y, 2.0 * half_size.x));
    return max(dot(vec2(at.x - half_size.x, abs(at.y)), across), -half_size.x - at.x);
}

void main() {
    if (kind == PICTURE) {
        pixel = tint * texelFetch(atlas, ivec2(detail.zw + at + half_size), 0);
        return;
    }
    float outside = kind == BOX        ? outside_box(detail.x)
                    : kind == TRIANGLE ? outside_triangle()
                                       : detail.x - length(at - detail.zw);
    float blur = detail.y + 0.5;
    pixel = vec4(tint.rgb, tint.a * (1.0 - smoothstep(-blur, blur, outside)));
}
#endif
