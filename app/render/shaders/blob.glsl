// The soft shadow under a sprite. It darkens whatever the depth buffer says is there, so it follows
// slopes and stairs, and stops at a ledge.
flat VARYING vec4 center; // from the eye; w: its radius
flat VARYING vec4 plane;  // the ground's normal; w: the shadow's strength
flat VARYING vec4 box;    // half the size of a rectangle that it spreads from; the way of its width

#ifdef VERTEX
layout(location = 0) in vec4 ground;
layout(location = 1) in vec4 ground_normal;
layout(location = 2) in vec4 rectangle; // half its size; its yaw

void main() {
    center = vec4(ground.xyz - eye, ground.w);
    plane = vec4(ground_normal.xyz, ground_normal.w * (1.0 - haze_at(dot(center.xyz, forward))));
    // No higher on the screen than a disc on that ground can look, with a step to spare.
    float steepness = orthographic > 0.5 ? forward.y : normalize(center.xyz).y;
    float height = min(abs(steepness) + length(ground_normal.xz) + 0.45, 1.15);
    box = vec4(rectangle.xy, turn_by(rectangle.z)[0].xz);
    vec2 corner = (quad_corner() * 2.0 - 1.0) * (center.w + length(box.xy)) * vec2(1.15, height);
    gl_Position = to_clip(center.xyz + right * corner.x + up * corner.y);
}
#else
vec3 place_of_pixel() {
    float depth = texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r * 2.0 - 1.0;
    vec2 ndc = (gl_FragCoord.xy - viewport.xy) / viewport.zw * 2.0 - 1.0;
    vec3 aside = right * (ndc.x / projection[0][0]) + up * (ndc.y / projection[1][1]);
    if (orthographic > 0.5) return aside + forward * ((projection[3][2] - depth) / projection[2][2]);
    return (forward + aside) * (projection[3][2] / (depth + projection[2][2]));
}

void main() {
    vec3 offset = place_of_pixel() - center.xyz;
    vec3 surface = cross(dFdx(offset), dFdy(offset));
    float level = smoothstep(0.2, 0.5, abs(surface.y) / max(length(surface), 1e-12));
    float near_plane = 1.0 - smoothstep(0.6, 0.9, abs(dot(offset, plane.xyz)) / center.w);
    // A disc keeps the flat look that an oblique camera would stretch out of it.
    offset += toward_camera() * (dot(offset, toward_camera()) * (box.x > 0.0 ? 0.0 : stretch - 1.0));
    vec2 outside = abs(vec2(dot(offset.xz, box.zw), dot(offset.zx, box.zw * vec2(1, -1)))) - box.xy;
    float disc = 1.0 - smoothstep(0.35, 1.0, length(max(outside, 0.0)) / center.w);
    pixel = vec4(1.0 - vec3(0.8, 0.72, 0.52) * (plane.w * disc * near_plane * level), 1.0);
}
#endif
