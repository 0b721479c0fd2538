/* Flat paint: markings on the latest part, leaves, and light that is laid over everything. */
#ifndef ASSETS_MARKS_H
#define ASSETS_MARKS_H

#include "canvas/canvas.h"

/* Repaints what lies inside an ellipsoid. Like the next three, it marks only the latest part. */
void spot(canvas *c, joint at, vec radii, uint32_t paint);

/* An ellipse in the joint's x and y, on a surface that is near the joint. */
void oval(canvas *c, joint at, float half_width, float half_height, uint32_t paint);

/* Repaints what lies between two heights. */
void band(canvas *c, joint at, float low, float high, uint32_t paint);

/* A line from -x to x whose middle is `sag` lower than its ends. */
void arc(canvas *c, joint at, float half_width, float sag, float thickness, uint32_t paint);

/* A pointed leaf that faces the viewer and joins the latest part. At 0 degrees it points up. */
void dab(canvas *c, vec place, float length, float width, float angle, uint32_t paint);

/* A soft round light. */
void glow(canvas *c, joint at, float radius, uint32_t paint, float strength);

/* A star with four points. */
void twinkle(canvas *c, joint at, float radius, uint32_t paint);

/* A ball of glass, which is clear in the middle. */
void bubble(canvas *c, joint at, float radius, uint32_t paint);

#endif
