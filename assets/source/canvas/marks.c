#include "canvas/marks.h"

static const float mark_depth = 0.2f;

/* Repaints the samples of the latest part that are inside a shape, which is at most `reach` from
 * the joint. The shape gets a place in the joint's axes, and its own `size`. */
static void repaint(canvas *c, joint at, float reach, bool (*is_inside)(vec, vec), vec size,
                    uint32_t paint) {
    vec x_of = cross(at.y, at.z), y_of = cross(at.z, at.x), z_of = cross(at.x, at.y);
    float volume = dot(at.x, x_of);
    reach *= sqrtf(fmaxf(dot(at.x, at.x), fmaxf(dot(at.y, at.y), dot(at.z, at.z))));
    window w = canvas_window(c, at.origin, reach, reach);
    for (int y = w.top; y < w.bottom; y++) {
        for (int x = w.left; x < w.right; x++) {
            sample *s = sample_at(c, x, y);
            if (s->part != c->part) continue;
            vec p = times(sub(sample_place(c, x, y), at.origin), 1 / volume);
            if (!is_inside(V(dot(p, x_of), dot(p, y_of), dot(p, z_of)), size)) continue;
            s->paint = paint | (s->paint & (UNINKED | FACETED));
        }
    }
}

static bool in_ellipsoid(vec p, vec radii) {
    p = V(p.x / radii.x, p.y / radii.y, p.z / radii.z);
    return dot(p, p) < 1;
}

static bool in_oval(vec p, vec radii) {
    return fabsf(p.z) < radii.z && in_ellipsoid(V(p.x, p.y, 0), radii);
}

static bool in_band(vec p, vec heights) {
    return p.y > heights.x && p.y < heights.y;
}

static bool in_arc(vec p, vec size) {
    float half_width = size.x, sag = size.y, thickness = size.z;
    float x = fmaxf(-half_width, fminf(half_width, p.x)), t = x / half_width;
    float off = (p.y + sag * (1 - t * t)) / hypotf(1, 2 * sag * t / half_width);
    return fabsf(p.z) < mark_depth && hypotf(p.x - x, off) < thickness / 2;
}

void spot(canvas *c, joint at, vec radii, uint32_t paint) {
    repaint(c, at, fmaxf(radii.x, fmaxf(radii.y, radii.z)), in_ellipsoid, radii, paint);
}

void oval(canvas *c, joint at, float half_width, float half_height, uint32_t paint) {
    float radius = fmaxf(half_width, half_height);
    vec radii = V(half_width, half_height, fmaxf(mark_depth, radius * 0.7f));
    repaint(c, at, radius + radii.z, in_oval, radii, paint);
}

void band(canvas *c, joint at, float low, float high, uint32_t paint) {
    repaint(c, at, 20, in_band, V(low, high, 0), paint);
}

void arc(canvas *c, joint at, float half_width, float sag, float thickness, uint32_t paint) {
    repaint(c, at, half_width + mark_depth, in_arc, V(half_width, sag, thickness), paint);
}

void dab(canvas *c, vec place, float length, float width, float angle, uint32_t paint) {
    vec ahead = V(sine(angle), cosine(angle), 0), aside = V(ahead.y, -ahead.x, 0);
    window w = canvas_window(c, place, length / 2, length / 2);
    for (int y = w.top; y < w.bottom; y++) {
        for (int x = w.left; x < w.right; x++) {
            vec p = sub(sample_place(c, x, y), place);
            float t = dot(p, ahead) / length * 2;
            if (p.z > 0 || fabsf(dot(p, aside)) > width / 2 * (1 - t * t) * (1 - 0.3f * t))
                continue;
            sample *s = sample_at(c, x, y);
            *s = (sample){place.z, {0, 0, 1}, paint | FLAT, c->part, s->veil};
        }
    }
}

/* `cover_at` gets a place in radii from the joint. */
static void veil(canvas *c, joint at, float radius, float (*cover_at)(float, float), uint32_t paint,
                 float strength) {
    window w = canvas_window(c, at.origin, radius, radius);
    for (int y = w.top; y < w.bottom; y++) {
        for (int x = w.left; x < w.right; x++) {
            vec p = times(sub(sample_place(c, x, y), at.origin), 1 / radius);
            sample *s = sample_at(c, x, y);
            s->veil = tint(s->veil, paint, cover_at(p.x, p.y) * strength);
        }
    }
}

static float glow_cover(float x, float y) {
    return powf(ramp(1, 0, hypotf(x, y)), 1.5f);
}

static float star_cover(float x, float y) {
    return powf(fabsf(x), 0.58f) + powf(fabsf(y), 0.58f) < 1 ? 1 : 0;
}

static float glass_cover(float x, float y) {
    float r = hypotf(x, y);
    return r > 1 ? 0 : r > 0.965f ? 0.95f : 0.08f + 0.5f * ramp(0.6f, 1.05f, r);
}

static float glint_cover(float x, float y) {
    float r = hypotf(x, y), round = atan2f(y, x) * (360 / TAU);
    float long_one = 1 - powf((round - 128) / 24, 2), short_one = 1 - powf((round + 48) / 14, 2);
    return fabsf(r - 0.85f) < 0.04f * fmaxf(long_one, 0.6f * short_one) ? 1 : 0;
}

void glow(canvas *c, joint at, float radius, uint32_t paint, float strength) {
    veil(c, at, radius, glow_cover, paint, strength);
}

void twinkle(canvas *c, joint at, float radius, uint32_t paint) {
    if (radius < 0.02f) return;
    veil(c, at, radius, star_cover, paint, 1);
    veil(c, at, radius * 0.55f, star_cover, WHITE, 1);
}

void bubble(canvas *c, joint at, float radius, uint32_t paint) {
    veil(c, at, radius, glass_cover, paint, 1);
    veil(c, at, radius, glint_cover, WHITE, 0.9f);
}
