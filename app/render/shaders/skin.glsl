// A model's triangles of one material. Its picture has its alpha premultiplied.
VARYING vec3 from_eye, in_shadow;
VARYING vec2 facing; // how squarely its front faces the sun, and how much light it gets in shade
centroid VARYING vec2 uv; // never past a triangle's edge, where a palette has other colours
centroid VARYING vec4 tint;
flat VARYING vec4 glow;
flat VARYING vec3 rules; // the least alpha; whether it is blended; the sign of its back's normal

uniform sampler2D skin;

#ifdef VERTEX
layout(location = 0) in vec4 pose; // position, yaw
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 emission; // w: how far it lights itself
layout(location = 3) in vec4 manner;   // two rules; whether it has one side; the highest floor
layout(location = 8) in vec3 position;
layout(location = 9) in vec3 own_normal;
layout(location = 10) in vec2 own_uv;
layout(location = 11) in vec4 own_color;

void main() {
    mat3 turn = turn_by(pose.w);
    from_eye = (pose.xyz - eye) + turn * position;
    gl_Position = projected(from_eye);
    gl_ClipDistance[0] = manner.w - pose.y - position.y;
    vec3 normal = turn * own_normal;
    uv = own_uv;
    tint = color * own_color;
    glow = emission;
    // A floor that is wound wrongly is lit from above, whichever way its normals point.
    rules = vec3(manner.xy, manner.z * normal.y > 0.0 ? 1.0 : -1.0);
    facing = vec2(dot(normal, sun) / max(sun.y, 0.4), dot(normal, vec3(-0.05, 0.1, 0.08)));
    in_shadow = in_shadow_map(from_eye + normal * (sign(facing.x) * shadow_texel * 2.0));
}
#else
vec4 own_color() {
#ifdef TEXTURED
    vec4 texel = texture(skin, uv);
#ifdef HOLED
    texel.rgb /= max(texel.a, 0.002);
#endif
    return texel * tint;
#else
    return tint;
#endif
}

void main() {
    vec4 color = own_color();
#ifdef HOLED
    if (color.a < rules.x) discard;
#endif
#ifndef CASTER
    float alpha = 1.0;
#ifdef HOLED
    if (is_peeped_through(from_eye)) discard;
    alpha = mix(1.0, color.a, rules.y);
#endif
    vec2 lit = facing * (gl_FrontFacing ? 1.0 : rules.z);
    vec3 light = mix(shade * (0.93 + lit.y), sunlight, clamp(lit.x, 0.0, 1.0) * sunshine_at(in_shadow));
    vec3 shown = color.rgb * mix(light * room_light(from_eye), vec3(1.0), glow.a) + glow.rgb;
    pixel = vec4(mix(min(shown, 1.0), horizon, haze_at(dot(from_eye, forward))), 1.0) * alpha;
#endif
}
#endif
