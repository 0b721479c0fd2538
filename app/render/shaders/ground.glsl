// Land, platforms and props.
VARYING vec3 from_eye, in_shadow;
VARYING vec2 uv, beside; // in its picture, and in the relief
VARYING vec2 on_face;  // from its middle
VARYING vec2 slope;    // how far below its top; how squarely it faces the sun
flat VARYING vec4 picture, turf; // a colour and a layer: the face's own, and what hangs over it
flat VARYING vec4 form;          // half the face's size; whether it is a top; the fringe
flat VARYING vec4 glow;
flat VARYING vec4 ambient; // the light in shadow; whether the shape stays still
flat VARYING vec3 extra;   // units a repeat of the picture; whether it is a box's inside; mipmap bias

// Red: how enclosed the floor is. Green: its height. Blue: broad patches of noise.
// Alpha: whether the height is about the same all round.
uniform sampler2D relief;

#ifdef VERTEX
// The ways in which a picture's columns and rows run on a face.
mat2x3 picture_axes(vec3 normal, bool top) {
    if (abs(normal.y) > 0.999 || (top && (face.w < 0.5 || tiling.w > 0.0))) {
        return mat2x3(1, 0, 0, 0, 0, 1);
    }
    vec3 across = normalize(vec3(normal.z, 0.0, -normal.x));
    return mat2x3(across, top ? cross(across, normal) : vec3(0, -1, 0));
}

void lay_picture(vec3 own, vec3 normal, bool top) {
    mat2x3 axes = picture_axes(normal, top);
    vec2 size = max(vec2(dot(extent.xyz, abs(axes[0])), dot(extent.xyz, abs(axes[1]))), 1e-4);
    on_face = (own - middle.xyz) * axes;
    form = vec4(extent.w > 0.5 ? size * 0.5 : vec2(1e6), top, top ? 0.0 : tiling.w);

    // Still shapes share one pattern, so that no seam shows between them. Turf has no grain, so it
    // ignores their turns too.
    vec3 place = own + middle.w * (pose.xyz * turn());
    if (top && tiling.w * middle.w > 0.0) place = pose.xyz + turn() * own;
    uv = place * axes * tiling.x * vec2(1.0, top ? tiling.y : tiling.z);
    // Falling water is drawn out into streaks.
    if (mean.w > 0.0) uv = uv * vec2(2.2, top ? 1.0 : 0.3) - vec2(0.0, seconds * 0.3);
    // Just inside the picture's edges, where the opposite ones would be filtered in.
    if (tiling.x == 0.0) uv = on_face / size * 0.992 + 0.5;
    // A picture that is squeezed onto a thin face would be blurred along it too.
    extra.z = -0.6 - (tiling.x == 0.0 ? min(0.7 * abs(log2(size.x / size.y)), 2.0) : 0.0);
    extra.x = tiling.x == 0.0 ? size.x : 1.0 / tiling.x;
}

void main() {
    vec3 own = own_place();
    from_eye = place_from_eye();
    gl_Position = projected(from_eye);
#ifdef CASTER
    vec3 to_viewer = sun;
#else
    vec3 to_viewer = orthographic > 0.5 ? -forward : -from_eye;
#endif
    float side = dot(turn() * face.xyz, to_viewer) < 0.0 ? -1.0 : 1.0; // meshes have two
    bool top = rounded.w > 0.5 && side > 0.0;
    lay_picture(own, face.xyz * side, top);
    picture = top ? top_color : side_color;
    if (side_color.w < 0.0 && rounded.w < 0.5) gl_Position = NOWHERE;
    if (side_color.w < 0.0) picture = top_color;
    turf = top_color;
    glow = emission;
    extra.y = extent.w > 0.5 && dot(turn() * (corner.xyz * abs(face.xyz)), to_viewer) < 0.0 ? 1.0 : 0.0;

    vec3 normal = turn() * rounded.xyz * side;
    float drop = extent.w > 0.5 ? (0.5 - corner.y) * extent.y : corner.w;
    // Level ground gets the whole sunlight, and a wall that faces the sun at all gets most of it.
    float facing = clamp(dot(normal, sun) / max(sun.y, 0.4), 0.0, 1.08);
    slope = vec2(rounded.w > 0.5 ? 1e3 : drop, top ? facing : sqrt(facing));
    in_shadow = in_shadow_map(from_eye + turn() * face.xyz * (side * shadow_texel * 2.0));
    beside = on_relief(from_eye + normal * (top ? 0.0 : 0.4));
    // Walls differ a little even in shade, or a corner would vanish there.
    ambient = vec4(shade * (1.06 - 0.03 * normal.y + 0.07 * normal.z - 0.03 * normal.x), middle.w);
}
#elif defined(CASTER)
void main() {
    if (texture(materials, vec3(uv, picture.w)).a < 0.5) discard;
}
#else
// Humps of height 1, one a unit.
float humps(float along) {
    float off = fract(along) * 2.0 - 1.0;
    return 1.0 - off * off;
}

vec4 sampled(vec4 tinted_layer) {
    return texture(materials, vec3(uv, tinted_layer.w), extra.z) * vec4(tinted_layer.rgb, 1.0);
}

// The face's picture, with the top's hanging over its upper edge and shading it.
vec4 fringed() {
    float along = uv.x * extra.x;
    float below = slope.x - form.w * (0.45 + 0.4 * humps(along * 1.75) + 0.4 * humps(along * 0.625));
    float has_fringe = step(1e-4, form.w);
#ifdef FINE
    float turfed = clamp(0.5 - below / max(fwidth(below), 1e-5), 0.0, 1.0) * has_fringe;
    vec4 color = mix(sampled(picture), sampled(turf), turfed);
#else
    float turfed = step(below, 0.0) * has_fringe;
    vec4 color = sampled(turfed > 0.5 ? turf : picture);
#endif
    float under = clamp(1.0 - below * 2.4, 0.0, 1.0), tip = clamp(1.0 + below * 5.0, 0.0, 1.0);
    color.rgb *= 1.0 - has_fringe * mix(0.42 * under * under, 0.14 * tip, turfed) * vec3(1.0, 0.95, 0.75);
    return color;
}

#ifdef HOLED
void cut_holes(inout vec4 color) {
    if (color.a < 0.5 || is_peeped_through(from_eye)) discard;
    color.rgb *= (1.0 - 0.45 * extra.y) / color.a;
}
#endif

void main() {
    vec4 color = fringed();
#ifdef HOLED
    cut_holes(color);
#endif
    float bright = clamp(max(color.r, max(color.g, color.b)) * 4.0 - 2.9, 0.15, 1.0);
    vec4 around = textureLod(relief, beside, 0.0);
    float step_of_relief = relief_range / 255.0;
    float above = eye.y + from_eye.y - (relief_low + around.g * relief_range) - step_of_relief;

    // Darker where a floor meets a wall and under a roof, and lighter at the edge of a drop.
    float near_floor = clamp(1.0 - above * mix(0.8, 4.0, form.z), 0.0, 1.0);
    float covered = clamp(-above - 0.4, 0.0, 1.0);
    float enclosed = mix(0.8 * around.a * around.a, around.r, form.z) * near_floor * near_floor * min(slope.x, 1.0);
    enclosed = mix(enclosed, 0.6 * form.z, covered) * ambient.w;
    vec2 room = form.xy - abs(on_face);
    float inset = mix(form.w > 0.0 ? 1.0 : slope.x * 2.0, min(room.x, room.y), form.z);
    float rim = clamp(1.0 - inset * 6.0, 0.0, 1.0) * max(1.0 - near_floor, 1.0 - ambient.w);
    color.rgb *= 1.0 - enclosed * vec3(0.34, 0.33, 0.24);
    color.rgb += rim * vec3(0.13, 0.12, 0.07);
    float mottle = (around.b - 0.5) * ambient.w * form.z * (1.0 - indoors);
    color.rgb *= 1.0 + mottle * vec3(0.3, 0.17, 0.02);

    vec3 light = mix(ambient.rgb, sunlight, max(slope.y * sunshine_at(in_shadow), glow.a * bright));
    light *= room_light(from_eye);
    vec3 lit = color.rgb * light + glow.rgb * (bright * 0.6);
    pixel = vec4(mix(lit, horizon, haze_at(dot(from_eye, forward))), 1.0);
}
#endif
