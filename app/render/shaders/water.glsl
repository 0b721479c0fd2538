// The surface of water. It is blended over what lies under it, with its alpha premultiplied.
VARYING vec3 from_eye, in_shadow;
flat VARYING vec4 tint;    // w: the picture's layer
flat VARYING vec4 average; // the picture's colour; its repeats a unit

// Red: the depth, up to where nothing shows through. Green: the distance from land, up to 4.
uniform sampler2D shore;

#ifdef VERTEX
void main() {
    vec3 own = own_place();
    from_eye = place_from_eye();
    in_shadow = in_shadow_map(from_eye);
    tint = top_color;
    average = vec4(mean.rgb, tiling.x > 0.0 ? tiling.x : 1.0 / extent.x);
    bool is_surface = rounded.w > 0.5 && own.y >= middle.y - extent.y * (0.5 - 0.5 * extent.w);
    gl_Position = is_surface ? to_clip(from_eye) : NOWHERE;
}
#else
// Near enough to a sine, with a period of 1, for far less work.
vec2 waves(vec2 at) {
    vec2 saw = fract(at) * 2.0 - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

void main() {
    vec2 place = eye.xz + from_eye.xz;
    vec2 swell = waves(place.yx * vec2(0.19, 0.23) + place * 0.07 + seconds * vec2(0.21, 0.17));
    vec2 uv = (place + swell * 0.16) * average.w;
    vec3 ripples = texture(materials, vec3(uv + seconds * vec2(0.014, 0.006), tint.w)).rgb - average.rgb;
#ifdef FINE
    vec2 other = uv.yx * 0.61 - seconds * vec2(0.009, 0.004);
    ripples = ripples * 0.85 + (texture(materials, vec3(other, tint.w)).rgb - average.rgb) * 0.4;
#endif
    vec2 around = textureLod(shore, on_relief(from_eye), 0.0).rg;
    float depth = around.r, offshore = around.g * 4.0, range = dot(from_eye, forward);

    vec3 mid = average.rgb * tint.rgb;
    vec3 color = mix(mid * vec3(0.6, 0.8, 0.7) + vec3(0.08, 0.36, 0.34), mid * vec3(0.72, 0.84, 0.98), depth);
    color = mix(color, sky * vec3(0.55, 0.85, 1.0), 0.6 * range / (abs(range) + 70.0) * (1.0 - orthographic));
    color += ripples * tint.rgb * (1.0 - 0.45 * depth);
    // The sun glints where a bright ripple meets the crest of a swell.
    color += clamp(ripples.g * 9.0 - 0.55, 0.0, 1.0) * clamp(swell.x * swell.y * 2.0 - 0.9, 0.0, 1.0) * 0.55;
    float alpha = min(0.42 + 0.9 * depth, 1.0);

    // A line of foam laps the land, and thinner ones roll in toward it.
    float wobble = swell.x * 0.07 + swell.y * 0.06 + ripples.g * 0.5;
    float sharp = 1.0 / (0.03 + 0.0025 * range);
    float lapping = clamp((0.42 + wobble - offshore) * sharp, 0.0, 1.0);
    float crest = abs(fract(offshore * 0.6 + seconds * 0.16 + wobble) - 0.5);
    float spent = clamp(1.0 - offshore * 0.42, 0.0, 1.0);
    float rolling = clamp((spent * (0.09 + 0.07 * swell.x * swell.y) - crest) * sharp, 0.0, 1.0);
    float foam = max(lapping * 0.95, rolling * 0.7 * min(spent * 3.0, 1.0));
    color = mix(color, vec3(1.0, 1.02, 1.08), foam);
    alpha = max(alpha, foam);

    color *= mix(shade, sunlight, 0.4 + 0.6 * sunshine_at(in_shadow));
    pixel = vec4(mix(color, horizon, haze_at(range)), 1.0) * alpha;
}
#endif
