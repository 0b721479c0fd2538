// Solids and platforms.
VARYING vec3 from_eye;
VARYING vec3 local;   // in its own frame
VARYING vec3 pattern; // the world's frame, but a platform carries its pattern with it
flat VARYING vec3 normal, local_normal, half_size;
flat VARYING vec3 base;
flat VARYING vec3 style; // whether it is a platform, a platform that is on, and uncoloured

#ifdef VERTEX
layout(location = 0) in vec4 pose;   // position, yaw
layout(location = 1) in vec4 extent; // scale; whether it is a box
layout(location = 2) in vec4 color;  // alpha is 0 if the level gives none
layout(location = 3) in vec4 role;   // whether it is a platform; its signal
layout(location = 4) in vec3 corner;
layout(location = 5) in vec3 face;

// Grass on what is level and sandstone on what is steep, shifting with height to tell floors apart.
vec3 default_color(float level) {
    if (role.x > 0.5) return vec3(0.98, 0.74, 0.28);
    return mix(vec3(0.84, 0.70, 0.54), vec3(0.52, 0.76, 0.38), smoothstep(0.55, 0.72, level));
}

void main() {
    mat3 turn = turned(pose.w);
    local = corner * extent.xyz;
    from_eye = (pose.xyz - eye) + turn * local;
    pattern = role.x > 0.5 ? local : pose.xyz + turn * local;
    local_normal = face;
    normal = turn * face;
    if (dot(normal, from_eye) > 0.0) normal = -normal; // meshes have two sides
    half_size = extent.w > 0.5 ? extent.xyz * 0.5 : vec3(1e7);
    base = mix(default_color(normal.y), color.rgb, color.a);
    style = vec3(role.xy, (1.0 - color.a) * (1.0 - role.x));
    gl_Position = to_clip(from_eye);
}
#else
// Squares of 1 and -1, which fade to 0 rather than shimmer where a pixel covers much of one.
float checker(vec2 at, vec2 footprint) {
    vec2 wave = (abs(fract(at * 0.5 + 0.25) - 0.5) - 0.25) * 4.0;
    vec2 edge = clamp(wave / max(footprint, 1e-4), -1.0, 1.0);
    return edge.x * edge.y * clamp(1.5 - 1.5 * max(footprint.x, footprint.y), 0.0, 1.0);
}

// Tops are chequered and sides are laid in courses, so that motion and height show on any colour.
vec3 patterned(vec3 color) {
    vec3 footprint = fwidth(pattern);
    bool top = normal.y > 0.6;
    float mottle = 0.0;
#ifdef FINE
    vec2 across = top ? pattern.xz : vec2(pattern.x + pattern.z, pattern.y * 2.5);
    mottle = texture(noise, across / 23.0).r - 0.5;
#endif
    float squares = top ? checker(pattern.xz, footprint.xz)
                        : checker(vec2(0.5, pattern.y * 2.0), vec2(0.0, footprint.y * 2.0));
    color *= 1.0 + 0.022 * squares + mottle * vec3(0.16, 0.09, 0.02);
    return color + style.z * max(normal.y, 0.0) * sin(pattern.y * 0.7) * vec3(0.09, 0.035, 0.0);
}

// A box's edges catch the light, and a platform's deck has a line inlaid that glows while it is on.
vec3 trimmed(vec3 color) {
    vec3 room = half_size - abs(local) + abs(local_normal) * 1e7;
    float inset = min(room.x, min(room.y, room.z));
    float blur = clamp(fwidth(inset), 1e-4, 1.0);
    float rim = clamp((0.045 - inset) / blur + 0.5, 0.0, 1.0) * min(0.06 / blur, 1.0);
    rim *= step(0.02, half_size.y); // a thin box is paint on the floor, and should show no seams
    color = mix(color, vec3(1.0, 0.99, 0.9), rim * (local.y > 0.0 ? 0.22 : 0.06));
    float inlay = clamp((0.06 - abs(inset - 0.3)) / blur + 0.5, 0.0, 1.0);
    vec3 inlay_color = mix(color * 0.72, vec3(1.1, 1.08, 0.95), style.y);
    return mix(color, inlay_color, inlay * style.x * step(0.5, local_normal.y));
}

void main() {
    vec3 color = trimmed(patterned(base));
    float facing = max(dot(normal, sun), 0.0);
    float sunshine = sunshine_at(eye + from_eye + normal * (shadow_texel * 2.0));
    vec3 sky_light = mix(vec3(0.62, 0.56, 0.66), vec3(0.66, 0.72, 0.86), normal.y * 0.5 + 0.5);
    // Shade is lit a little from the eye, or a room under a roof would be all one colour.
    float range = length(from_eye);
    sky_light += mix(0.2, 0.08, sunshine) * (-dot(normal, from_eye) / range - 0.35);
    color *= sky_light + vec3(0.46, 0.39, 0.2) * facing * sunshine;
    pixel = vec4(mix(color, HAZE, haze_at(range)), 1.0);
}
#endif
