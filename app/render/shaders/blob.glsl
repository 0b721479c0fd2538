// The soft shadow under an actor. It darkens whatever the depth buffer says is there, so it follows
// slopes and stairs, and stops at a ledge.
flat VARYING vec4 center; // from the eye; w: its radius
flat VARYING vec4 plane;  // the ground's normal; w: the shadow's strength

uniform sampler2D scene_depth;

#ifdef VERTEX
layout(location = 0) in vec4 foot; // w: the body's radius
layout(location = 2) in vec4 ground;
layout(location = 3) in vec4 ground_normal; // w: 0 if there is no ground

void main() {
    // It shrinks and pales with height, but never so far that a landing cannot be aimed.
    float aloft = clamp((foot.y - ground.y) / (8.0 * foot.w), 0.0, 1.0);
    center = vec4(ground.xyz - eye, foot.w * mix(1.45, 1.0, aloft));
    plane = vec4(ground_normal.xyz, mix(0.62, 0.42, aloft) * (1.0 - haze_at(length(center.xyz))));
    vec2 corner = (quad_corner() * 2.0 - 1.0) * center.w * 1.5 * ground_normal.w;
    gl_Position = to_clip(center.xyz + right * corner.x + up * corner.y);
}
#else
void main() {
    float depth = texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r * 2.0 - 1.0;
    vec2 ndc = gl_FragCoord.xy / vec2(width, height) * 2.0 - 1.0;
    vec3 offset = ray_through(ndc) * (projection[3][2] / (depth + projection[2][2])) - center.xyz;
    vec3 surface = cross(dFdx(offset), dFdy(offset));
    float level = smoothstep(0.2, 0.5, abs(surface.y) / max(length(surface), 1e-12));
    float near_plane = 1.0 - smoothstep(0.6, 0.9, abs(dot(offset, plane.xyz)) / center.w);
    float disc = 1.0 - smoothstep(0.45, 1.0, length(offset.xz) / center.w);
    pixel = vec4(1.0 - vec3(0.76, 0.76, 0.6) * (plane.w * disc * near_plane * level), 1.0);
}
#endif
