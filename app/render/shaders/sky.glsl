// The sky, with clouds overhead and a sea of them far below.
VARYING vec3 ray;

#ifdef VERTEX
void main() {
    vec2 ndc = quad_corner() * 2.0 - 1.0;
    ray = ray_through(ndc);
    gl_Position = vec4(ndc, 1.0, 1.0);
}
#else
void main() {
    vec3 way = normalize(ray);
    float rise = abs(way.y);
    vec3 deep = way.y > 0.0 ? vec3(0.36, 0.64, 0.95) : vec3(0.33, 0.66, 0.90);
    vec3 color = mix(HAZE, deep, 1.0 - exp2(-rise * (way.y > 0.0 ? 9.0 : 5.0)));

    vec2 at = (way.xz / (rise + 0.25) * 60.0 + eye.xz + vec2(seconds * 0.6, 0.0)) / 170.0;
    float density = texture(noise, at).g;
    vec3 cloud = mix(vec3(0.85, 0.92, 0.99), vec3(1.0), smoothstep(0.5, 0.85, density));
    float cover = smoothstep(0.2, 0.5, density) * smoothstep(0.0, 0.12, rise);
    pixel = vec4(mix(color, cloud, cover * 0.85), 1.0);
}
#endif
