// Comes before every shader. Each of those holds both stages, chosen by VERTEX.
#ifdef VERTEX
#define VARYING out
// A corner of a quad that is drawn as a strip, from (0, 0) to (1, 1).
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
#else
#define VARYING in
out vec4 pixel;
#endif
