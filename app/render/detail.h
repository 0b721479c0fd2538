/* How many pixels the ground gets, so that a processor that does the drawing keeps up. */
#ifndef APP_RENDER_DETAIL_H
#define APP_RENDER_DETAIL_H

/* Starts zeroed, which is full detail. */
typedef struct detail {
    double last_frame; /* when it began */
    int step;          /* down from full detail */
    int streak;        /* of slow frames, or below 0 of quick ones */
} detail;

/* Notes that a frame begins at `seconds`, and returns the scale to draw its ground at. */
double detail_for_frame(detail *d, double seconds, int width, int height);

#endif
