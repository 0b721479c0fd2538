// Solids and platforms as the sun sees them.
#ifdef VERTEX
layout(location = 0) in vec4 pose;
layout(location = 1) in vec4 extent;
layout(location = 4) in vec3 corner;

void main() {
    gl_Position = sun_projection * vec4(pose.xyz + turned(pose.w) * (corner * extent.xyz), 1.0);
}
#else
void main() {}
#endif
