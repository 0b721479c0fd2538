// An actor's picture. It faces the screen, so that no pitch squashes it, but it is given the depth
// of an upright card at the front of the body, so that it never leans into the wall behind it.
VARYING vec3 from_eye;
VARYING vec2 uv;
flat VARYING vec4 card, floor_plane; // a point p from the eye is on one where dot(xyz, p) = w
flat VARYING vec3 light;
flat VARYING vec3 extra; // the picture's layer, the haze, and the body's radius

uniform sampler2DArray pictures;
uniform bool silhouette;

#ifdef VERTEX
layout(location = 0) in vec4 foot;    // w: the body's radius
layout(location = 1) in vec4 picture; // its side, the floor's part of that, its layer
layout(location = 2) in vec4 ground;
layout(location = 3) in vec4 ground_normal; // w: 0 if there is no ground

float sunshine_on_body() {
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        lit += sunshine_at(foot.xyz + vec3((float(i) - 1.5) * 0.4 * foot.w, picture.x * 0.35, 0.0));
    }
    return lit / 4.0;
}

void main() {
    vec2 corner = quad_corner();
    vec3 stand = foot.xyz - eye;
    uv = vec2(corner.x, 1.0 - corner.y);
    from_eye = stand + (right * (corner.x - 0.5) + up * (corner.y - picture.y)) * picture.x;
    vec3 to_camera = vec3(-right.z, 0.0, right.x);
    card = vec4(to_camera, dot(to_camera, stand) + foot.w * 0.9);
    floor_plane = vec4(ground_normal.xyz, dot(ground_normal.xyz, ground.xyz - eye) + 0.04);
    light = mix(vec3(0.8, 0.82, 0.93), vec3(1.0), sunshine_on_body());
    extra = vec3(picture.z, haze_at(length(stand)), foot.w);
    gl_Position = to_clip(from_eye);
}
#else
// How far from the eye to this pixel of the picture the ray meets a plane that faces the eye.
float meeting(vec4 plane) {
    float approach = dot(plane.xyz, from_eye);
    return approach < -1e-4 && plane.w < 0.0 ? plane.w / approach : 1.0;
}

void main() {
    vec4 texel = texture(pictures, vec3(uv, extra.x), -0.5);
    if (texel.a < 0.03) discard;

    // What would lie under a slope comes forward to its surface, within reason.
    float above_floor = max(meeting(floor_plane), 1.0 - 6.0 * extra.z / length(from_eye));
    vec4 clip = to_clip(from_eye * max(min(meeting(card), above_floor), 0.2));
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;

    vec3 ghost = mix(vec3(0.13, 0.15, 0.36), vec3(0.75, 0.85, 1.0), texel.g);
    pixel = silhouette ? vec4(ghost, texel.a * 0.45)
                       : vec4(mix(texel.rgb * light, HAZE, extra.y), texel.a);
}
#endif
