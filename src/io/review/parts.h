/* The parts of a review. */
#ifndef AMIO_PARTS_H
#define AMIO_PARTS_H

#include "io/review/walls.h"
#include "io/review/wiring.h"

/* Spawns and actors inside walls. */
void amio_review_room(amio_walls *walls);

/* Spawns and actors over nothing, hazards and doors. It turns every solid on, so it comes last. */
void amio_review_footing(amio_walls *walls);

/* Platforms that stand still, and the paths of the rest. */
void amio_review_platforms(amio_walls *walls, const amio_wiring *wiring);

/* Signals that drive nothing, and cutscenes that nothing starts. */
void amio_review_signals(amio_review *review, const amio_wiring *wiring);

/* Something that a picture is needed for. */
typedef struct amio_picture_use {
    const char *path;
    size_t order;
    amio_site site;
    const amio_mention *grid; /* that says how large it must be; may be null */
    const char *sheet;        /* the name of the sheet that shows `frame` in `state`, or null */
    amble_frame frame;
    uint32_t state;
} amio_picture_use;

/* Appends an amio_picture_use for each frame in which an actor stands or walks. */
void amio_list_worn_frames(amio_review *review, amio_list *uses);

/* Decodes each picture once. */
void amio_review_pictures(amio_review *review);
void amio_review_sheets(amio_review *review);
void amio_review_sounds(amio_review *review);

#endif
