// A line of constant width on the screen.
flat VARYING vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec4 from;
layout(location = 1) in vec4 to;
layout(location = 2) in vec4 color;

// Moves an end that is behind the near plane up to it.
vec4 clipped(vec4 end, vec4 other) {
    float before = end.z + end.w, other_before = other.z + other.w;
    return before < 0.0 && other_before > 0.0 ? mix(end, other, before / (before - other_before)) : end;
}

// A little toward the eye, so that a line on the ground shows.
vec4 lifted(vec3 place) {
    return to_clip(orthographic > 0.5 ? place - eye - forward * 0.05 : (place - eye) * 0.996);
}

void main() {
    vec2 corner = quad_corner();
    vec4 a = clipped(lifted(from.xyz), lifted(to.xyz)), b = clipped(lifted(to.xyz), lifted(from.xyz));
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * viewport.zw + vec2(1e-4, 0.0));
    float width = max(viewport.w / 400.0, 1.5);
    gl_Position = mix(a, b, corner.x);
    gl_Position.xy += vec2(-along.y, along.x) * (corner.y * 2.0 - 1.0) * width / viewport.zw * gl_Position.w;
    tint = color;
}
#else
void main() {
    pixel = vec4(tint.rgb, tint.a * (is_hidden(gl_FragCoord.z) ? 0.3 : 1.0));
}
#endif
