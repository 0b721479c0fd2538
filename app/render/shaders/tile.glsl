// A tile of a painting, with its alpha premultiplied. The HOLED variant gives only its depth.
VARYING vec2 uv;          // in pixels of the atlas
flat VARYING vec4 limits; // the middles of its first and last pixel, so that no neighbour bleeds in
flat VARYING vec4 tint;
flat VARYING vec3 extra; // the layer; how far apart its pixels are looked up when it is shrunk

uniform sampler2DArray tiles;

#ifdef VERTEX
layout(location = 0) in vec4 origin; // of its top left corner, in the view's pixels; the layer
layout(location = 1) in vec4 edges;  // its top one and its left one
layout(location = 2) in vec4 region; // of the atlas
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 foot; // w: whether it is overhead

// That of an upright card through its foot.
float depth_at(float height_on_screen) {
    vec4 stand = to_clip(foot.xyz - eye), rise = to_clip(vec3(0.0, 1.0, 0.0)) - to_clip(vec3(0.0));
    return foot.w > 0.5 ? -0.999 : stand.z + rise.z * (height_on_screen - stand.y) / rise.y;
}

void main() {
    vec2 corner = quad_corner();
    vec2 place = (origin.xy + edges.xy * corner.x + edges.zw * corner.y) / viewport.zw * 2.0 - 1.0;
    gl_Position = vec4(place.x, -place.y, 0.0, 1.0);
#ifdef HOLED
    gl_Position.z = depth_at(-place.y);
#endif
    uv = region.xy + region.zw * corner;
    limits = vec4(region.xy + 0.5, region.xy + max(region.zw - 0.5, 0.5));
    tint = color;
    vec2 shrink = region.zw / max(vec2(length(edges.xy), length(edges.zw)), 1e-3);
    extra = vec3(origin.z, clamp((shrink - 1.0) * 0.5, vec2(0.0), shrink * 0.25));
}
#else
vec4 nearest() {
    return texelFetch(tiles, ivec3(clamp(uv, limits.xy, limits.zw), extra.x), 0);
}

vec4 blended(vec2 aside) {
    vec2 at = clamp(uv + aside * extra.yz, limits.xy, limits.zw);
    return textureLod(tiles, vec3(at / vec2(textureSize(tiles, 0).xy), extra.x), 0.0);
}

void main() {
#ifndef SMOOTH
    vec4 texel = nearest();
#elif defined(FINE)
    vec4 texel = (blended(vec2(-1, -1)) + blended(vec2(1, -1)) + blended(vec2(-1, 1)) + blended(vec2(1, 1))) / 4.0;
#else
    vec4 texel = blended(vec2(0.0));
#endif
#ifdef ISOMETRIC
    // Filtering never thins such a tile, or the background would show along its edges.
    vec4 sharp = nearest();
    texel = texel.a > 0.0 ? texel * max(sharp.a / texel.a, 1.0) : sharp;
#endif
    pixel = texel * tint;
#ifdef HOLED
    if (pixel.a < 0.6) discard;
#endif
}
#endif
