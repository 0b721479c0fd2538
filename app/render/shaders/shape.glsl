// What depth.glsl, ground.glsl and water.glsl know of a box or a mesh.
uniform sampler2DArray materials;

#ifdef VERTEX
layout(location = 0) in vec4 pose;       // position, yaw
layout(location = 1) in vec4 extent;     // its size; whether it is a box
layout(location = 2) in vec4 middle;     // of its bounds; whether it stays still
layout(location = 3) in vec4 top_color;  // w: the picture's layer
layout(location = 4) in vec4 side_color; // its layer is -1 if the sides are left out
layout(location = 5) in vec4 tiling;     // repeats a unit, or 0 to fit; the pictures' aspects; the fringe
layout(location = 6) in vec4 emission;   // added to bright pixels; how far it lights itself
layout(location = 7) in vec4 mean;       // the top picture's colour; whether it flows
layout(location = 8) in vec4 corner;     // w: how far it is below the top that it hangs from
layout(location = 9) in vec4 face;       // its normal; whether its picture follows its slope
layout(location = 10) in vec4 rounded;   // the normal for light; whether the face is a top

mat3 turn() {
    return turn_by(pose.w);
}

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// The vertex in the shape's own frame.
vec3 own_place() {
    return extent.w > 0.5 ? middle.xyz + corner.xyz * extent.xyz : corner.xyz;
}

vec3 place_from_eye() {
    return (pose.xyz - eye) + turn() * own_place();
}
#endif
