// The sky. Where no sea hides it, the lower half is a sea of clouds.
VARYING vec3 ray;

uniform sampler2D noise;  // red: the density of thin cloud
uniform sampler2D clouds; // a band that goes twice round the horizon; red is how sunlit it is

#ifdef VERTEX
void main() {
    vec2 ndc = quad_corner() * 2.0 - 1.0;
    // An orthographic view would see a single point of it, so it gets a perspective too.
    vec2 zoom = vec2(projection[0][0], projection[1][1]);
    zoom *= mix(1.0, 2.5 / zoom.y, orthographic);
    ray = forward + right * (ndc.x / zoom.x) + up * (ndc.y / zoom.y);
    gl_Position = vec4(ndc, 1.0, 1.0);
}
#else
void main() {
    vec3 way = normalize(ray);
    float rise = abs(way.y);
    vec3 color = mix(horizon, sky, 1.0 - exp2(-rise * (way.y > 0.0 ? 7.5 : 4.0)));
    vec3 bright = mix(sunlight, vec3(1.0), 0.6), dull = mix(mix(horizon, shade, 0.3), bright, 0.15);

    vec2 at = (way.xz / (rise + 0.25) * 60.0 + eye.xz + vec2(seconds * 0.6, 0.0)) / 170.0;
    float density = textureLod(noise, way.y > 0.0 ? at * vec2(0.7, 2.6) : at, 0.0).r;
    float thin = smoothstep(0.15, 0.7, density) * smoothstep(0.0, 0.3, rise);
    color = mix(color, bright, thin * (way.y > 0.0 ? 0.38 : 0.9));

    float heading = atan(way.x, -way.z) / 3.14159265 + seconds * 0.0006;
    vec4 heap = textureLod(clouds, vec2(heading, clamp(way.y * 2.5, 0.004, 0.99)), 0.0);
    heap *= smoothstep(-0.01, 0.07, way.y);
    pixel = vec4(color * (1.0 - heap.a) + dull * (heap.a - heap.r) + bright * heap.r, 1.0);
}
#endif
