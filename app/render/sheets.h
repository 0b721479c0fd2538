/* The sheets of a game's levels. Each frame is put into the atlas when it is first shown. */
#ifndef APP_RENDER_SHEETS_H
#define APP_RENDER_SHEETS_H

#include "cutouts.h"

typedef struct sheet {
    const amble_level *level;
    uint32_t number;
    amble_sheet given;
    struct sheet_slot *slots; /* one for each frame; null if the sheet cannot be shown */
    uint32_t frame_count;
    bool has_complained;
    struct sheet *next;
} sheet;

/* Starts zeroed, but for `atlas` and its cutouts' `album`. */
typedef struct sheets {
    atlas *atlas;
    cutouts cutouts;
    sheet *first, *last_found;
} sheets;

/* Returns null if there is no such sheet, or if it is faulty, which is reported once. */
sheet *sheets_find(sheets *s, const amble_level *level, uint32_t number);
void sheets_close(sheets *s);

/* For a frame that the picture lacks, reports that once and gives the first. */
const frame *sheets_frame(sheets *s, sheet *from, uint32_t number);

#endif
