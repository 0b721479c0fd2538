// A shape's depth and nothing else, as the camera or the sun sees it.
#ifdef VERTEX
void main() {
    gl_Position = projected(place_from_eye());
}
#else
void main() {}
#endif
