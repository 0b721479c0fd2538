// Comes before every shader of the world. Colours are mixed as they are seen, in sRGB: the look is
// drawn rather than physical. Places are taken from the eye, which keeps their precision.

layout(std140) uniform Frame {
    mat4 view, projection;
    mat4 sun_projection; // from the world to the shadow map's clip space
    vec4 viewport;       // its corner and its size, in pixels
    vec4 relief_area;    // the corner of the maps from above, and 1 over their size
    vec3 eye;         float seconds;
    vec3 right;       float orthographic;
    vec3 up;          float pivot_distance;
    vec3 forward;     float shadow_texel; // in world units
    vec3 sun;         float indoors;
    vec3 sky;         float relief_low;   // the height that the relief's 0 stands for
    vec3 horizon;     float relief_range;
    vec3 sunlight;    float hole_floor;   // nothing lower is cut
    vec3 shade;       float hole_margin;  // nor anything that is less far before the subject
    vec3 hole_center; float hole_radius;
    float hole_opening; // 0 to 1
    float picture_width, picture_height; // of all views together, once finished
    float pixels_high;                   // this view, once finished
    float stretch;                       // of the picture's height, by an oblique camera
    float haziness;                      // 0 or 1
};

uniform sampler2DShadow shadow_map;
uniform sampler2D scene_depth; // of the ground

#ifndef VERTEX
// Whether the ground hides this pixel of the finished picture, if it is at `depth`.
bool is_hidden(float depth) {
    return depth > textureLod(scene_depth, gl_FragCoord.xy / vec2(picture_width, picture_height), 0.0).r;
}
#endif

vec4 to_clip(vec3 from_eye) {
    return projection * vec4(mat3(view) * from_eye, 1.0);
}

// As the camera or the sun sees it.
vec4 projected(vec3 from_eye) {
#ifdef CASTER
    return sun_projection * vec4(eye + from_eye, 1.0);
#else
    return to_clip(from_eye);
#endif
}

mat3 turn_by(float yaw) {
    float c = cos(radians(yaw)), s = sin(radians(yaw));
    return mat3(c, 0, -s, 0, 1, 0, s, 0, c);
}

// Along the ground, toward the camera.
vec3 toward_camera() {
    return vec3(-right.z, 0.0, right.x);
}

vec2 on_relief(vec3 from_eye) {
    return (eye.xz - relief_area.xy + from_eye.xz) * relief_area.zw;
}

// `depth` is along `forward`.
float haze_at(float depth) {
    float beyond = max(depth - pivot_distance - 6.0, 0.0);
    return beyond * beyond / (beyond * beyond + 110.0 * beyond + 7000.0) * haziness;
}

vec3 in_shadow_map(vec3 from_eye) {
    return (sun_projection * vec4(eye + from_eye, 1.0)).xyz * 0.5 + 0.5;
}

// 1 in sunshine and 0 in shadow. Shadows fade out toward the edge of the map.
float sunshine_at(vec3 at) {
#ifdef FINE
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < 9; i++) {
        lit += textureLod(shadow_map, at + vec3(vec2(i % 3 - 1, i / 3 - 1) * texel, 0.0), 0.0) / 9.0;
    }
#else
    float lit = textureLod(shadow_map, at, 0.0);
#endif
    vec3 off = at - 0.5;
    // A room's light comes from many sides, so its shadows are pale.
    return max(lit, clamp(dot(off, off) * 14.0 - 2.5, 0.55 * indoors, 1.0));
}

// A room is brightest round whoever is in it.
float room_light(vec3 from_eye) {
    vec3 from_pivot = from_eye - forward * pivot_distance;
    return 1.0 - indoors * min(dot(from_pivot, from_pivot) * 0.0015, 0.2);
}

// Where a point is seen, from the camera's subject, in radii of the hole.
vec2 seen_from_subject(vec3 from_eye) {
    float scale = mix(dot(hole_center, forward) / max(dot(from_eye, forward), 0.01), 1.0, orthographic);
    vec3 aside = from_eye * scale - hole_center;
    return vec2(dot(aside, right), dot(aside, up) * stretch) / max(hole_radius, 1e-4);
}

// 1 in the heart of the hole, down to 0 at its rim.
float in_hole(vec2 seen, float opening) {
    return clamp((opening - length(seen)) * 3.0, 0.0, 1.0);
}

#ifndef VERTEX
// A threshold from 0 to 1 that spreads evenly over any few pixels.
float dither() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int mixed = at.x ^ at.y;
    return (float((mixed & 1) << 3 | (at.y & 1) << 2 | (mixed & 2) | (at.y & 2) >> 1) + 0.5) / 16.0;
}

bool is_peeped_through(vec3 from_eye) {
    bool before = dot(from_eye - hole_center, toward_camera()) > hole_margin && from_eye.y > hole_floor;
    return before && in_hole(seen_from_subject(from_eye), hole_opening) > dither();
}
#endif
