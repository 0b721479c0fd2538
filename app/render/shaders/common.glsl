// Comes before every shader. Each of those holds both stages, chosen by VERTEX. Colours are mixed
// as they are seen, in sRGB: the look is drawn rather than physical.

layout(std140) uniform Frame {
    mat4 view, projection;
    mat4 sun_projection; // from the world to the shadow map's clip space
    vec3 eye;     float seconds;
    vec3 right;   float width;
    vec3 up;      float height;
    vec3 forward; float shadow_texel; // in world units
    vec3 sun;     float pivot_distance;
};

uniform sampler2DShadow shadow_map;
uniform sampler2D noise; // tiles; red is soft and green is cloudy

const vec3 HAZE = vec3(0.84, 0.93, 0.98);

vec4 to_clip(vec3 from_eye) {
    return projection * vec4(mat3(view) * from_eye, 1.0);
}

// The way from the eye through a point of the screen, scaled to go 1 along `forward`.
vec3 ray_through(vec2 ndc) {
    return forward + right * (ndc.x / projection[0][0]) + up * (ndc.y / projection[1][1]);
}

float haze_at(float range) {
    float beyond = max(range - pivot_distance, 0.0);
    return beyond * beyond / (beyond * beyond + 30.0 * beyond + 3500.0);
}

// 1 in sunshine and 0 in shadow. Shadows fade out toward the edge of the map.
float sunshine_at(vec3 place) {
    vec3 clip = (sun_projection * vec4(place, 1.0)).xyz;
    vec3 at = clip * 0.5 + 0.5;
#ifdef FINE
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < 9; i++) {
        lit += textureLod(shadow_map, at + vec3(vec2(i % 3 - 1, i / 3 - 1) * texel, 0.0), 0.0) / 9.0;
    }
#else
    float lit = textureLod(shadow_map, at, 0.0);
#endif
    return mix(lit, 1.0, smoothstep(0.8, 1.0, max(max(abs(clip.x), abs(clip.y)), abs(clip.z))));
}

mat3 turned(float yaw) {
    float c = cos(radians(yaw)), s = sin(radians(yaw));
    return mat3(c, 0, -s, 0, 1, 0, s, 0, c);
}
