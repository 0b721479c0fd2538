// A picture from the atlas, with its alpha premultiplied. One that stands faces the screen, so that
// no pitch squashes it, but is given the depth of an upright card at the front of its body, so that
// it never leans into the wall behind it.
VARYING vec2 uv, from_subject;
VARYING vec3 depths; // of the card, of the floor, and how far the floor may bring it forward
VARYING float sunk;  // how far under water
flat VARYING vec4 tint;
flat VARYING float level; // of the mipmap
flat VARYING vec3 veil; // of haze
flat VARYING vec4 extra; // the layer; how sharp its pixels are; how far it yields; the least depth

uniform sampler2DArray atlas;
#define PAGE_SIDE vec2(textureSize(atlas, 0).xy)

#ifdef VERTEX
layout(location = 0) in vec4 origin; // of its top left corner, from the foot; the layer
layout(location = 1) in vec4 across; // its top edge; whether it is pixel art
layout(location = 2) in vec4 down;   // its left edge; whether it gives way to the camera's subject
layout(location = 3) in vec4 region; // of the atlas
layout(location = 4) in vec4 color;
layout(location = 5) in vec4 foot;   // w: how far before it the card is, or below 0 for no card
layout(location = 6) in vec4 floor_plane; // dot(xyz, p - foot) = w; zero if there is none
layout(location = 7) in vec4 body;   // its height; how much the scene lights it; the water's level

vec3 from_eye;

float depth_of(float ahead) {
    vec4 clip = projection * vec4(0.0, 0.0, -(orthographic > 0.5 ? ahead : max(ahead, 0.41)), 1.0);
    return clip.z / clip.w * 0.5 + 0.5;
}

// The depth at which this vertex's ray meets a plane, or 1 if that faces away. It changes evenly
// over the screen, so it can be interpolated.
float depth_on(vec3 normal, float offset) {
    float ahead = dot(from_eye, forward);
    if (orthographic > 0.5) {
        float approach = dot(normal, forward);
        return approach < -0.01 ? depth_of(ahead + (offset - dot(normal, from_eye)) / approach) : 1.0;
    }
    if (offset > -0.01) return 1.0;
    float nearness = dot(normal, from_eye) / (ahead * offset);
    return (projection[3][2] * nearness - projection[2][2]) * 0.5 + 0.5;
}

// Looked for a little toward the sun, clear of the sprite's own shadow.
float sunshine_on_body(vec3 stand) {
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        vec3 aside = vec3(sun.z, 0.0, -sun.x) * (float(i % 2) - 0.5) * 0.2;
        vec3 at = stand + (aside + vec3(0.0, 0.25 + 0.13 * float(i), 0.0)) * body.x + sun * (0.3 + 0.15 * body.x);
        lit += sunshine_at(in_shadow_map(at));
    }
    return lit / 4.0;
}

void main() {
    vec2 corner = quad_corner();
    vec3 stand = foot.xyz - eye, offset = origin.xyz + across.xyz * corner.x + down.xyz * corner.y;
    from_eye = stand + offset;
    uv = (region.xy + region.zw * corner) * PAGE_SIDE;
    extra = vec4(origin.w, across.w, down.w, 0.0);
#ifdef CASTER
    gl_Position = sun_projection * vec4(foot.xyz + offset, 1.0);
#else
    gl_Position = to_clip(from_eye);
    float ahead = dot(stand, forward), haze = haze_at(ahead);
    float units_high = 2.0 / projection[1][1] * mix(max(ahead, 0.1), 1.0, orthographic);
    float zoom = length(down.xyz) / (region.w * PAGE_SIDE.y) * pixels_high / units_high;
    level = max(-log2(zoom) - 0.5, 0.0);
    extra.y = mix(1.0, max(zoom, 1.0), across.w);
    depths = vec3(1.0);
    if (foot.w >= 0.0) {
        depths = vec3(depth_on(toward_camera(), dot(toward_camera(), stand) + foot.w),
                      depth_on(floor_plane.xyz, dot(floor_plane.xyz, stand) + floor_plane.w + 0.04),
                      depth_of(ahead - 1.5 * body.x));
        extra.w = depth_of(ahead - 5.0 * body.x - foot.w);
    }
    from_subject = seen_from_subject(from_eye);
    sunk = body.z - foot.y - dot(offset, up) * stretch;
    vec3 light = mix(vec3(1.0), mix(shade, sunlight, 0.3 + 0.7 * sunshine_on_body(stand)), body.y);
    // Scenery that the camera backs into fades away.
    float presence = mix(1.0, smoothstep(0.16, 0.26, ahead / pivot_distance), down.w * (1.0 - orthographic));
    tint = vec4(color.rgb * light * (1.0 - haze), color.a) * presence;
    veil = horizon * haze * tint.a;
    extra.z *= clamp(dot(stand - hole_center, toward_camera()) * 2.0, 0.0, 1.0);
#endif
}
#elif defined(CASTER)
void main() {
    if (texture(atlas, vec3(uv / PAGE_SIDE, extra.x)).a < 0.6) discard;
}
#else
// Pixel art is filtered only across the edges of its pixels.
vec4 texel_at(vec2 at) {
    vec2 seam = floor(at + 0.5);
    vec2 crisp = (seam + clamp((at - seam) * extra.y, -0.5, 0.5)) / PAGE_SIDE;
    return textureLod(atlas, vec3(crisp, extra.x), level);
}

// 1 within a line's width of the picture's edge.
float on_outline() {
    vec2 line = vec2(dFdx(uv.x), dFdy(uv.y)) * max(round(pixels_high / 500.0), 1.0);
    vec2 aside = vec2(line.x, 0.0), above = vec2(0.0, line.y);
    return 1.0 - min(min(texel_at(uv - aside).a, texel_at(uv + aside).a),
                     min(texel_at(uv - above).a, texel_at(uv + above).a));
}

void main() {
    // What would lie under a slope comes forward to its surface, within reason.
    float depth = max(min(min(gl_FragCoord.z, depths.x), max(depths.y, depths.z)), extra.w);
#ifdef HIDDEN
    float outline = on_outline();
    if (!is_hidden(depth)) discard;
#elif defined(FINE)
    gl_FragDepth = depth;
#else
    if (is_hidden(depth)) discard;
#endif
    vec4 texel = texel_at(uv);
    pixel = texel * tint + vec4(veil * texel.a, 0.0);
    float wet = clamp(sunk * 12.0, 0.0, 1.0) * min(0.55 + sunk * 0.25, 1.0);
    pixel *= (1.0 - wet * vec4(1.0, 0.92, 0.85, 0.9)) * (1.0 - 0.9 * extra.z * in_hole(from_subject, 1.0));
#ifdef HIDDEN
    pixel = mix(pixel * 0.45, vec4(0.85 * texel.a), outline);
#endif
}
#endif
