/* The sheets of a game's levels, each put into the atlas when it is first asked for. */
#ifndef APP_RENDER_SHEETS_H
#define APP_RENDER_SHEETS_H

#include "atlas.h"

#include <amble/look.h>

typedef struct sheet {
    const amble_level *level;
    uint32_t number;
    amble_sheet given;
    frame *frames;
    uint32_t frame_count; /* 0 if its picture could not be read */
    bool owns_frames;     /* else they are those of another level's sheet of the same picture */
    bool has_complained;
    struct sheet *next;
} sheet;

/* Starts zeroed. */
typedef struct sheets {
    atlas atlas;
    sheet *first, *last_found;
} sheets;

/* Returns null if there is no such sheet, or if it is faulty, which is reported once. */
sheet *sheets_find(sheets *s, const amble_level *level, uint32_t number);
void sheets_close(sheets *s);

/* For a frame that the picture lacks, reports that once and gives the first. */
const frame *sheet_frame(sheet *s, uint32_t number);

#endif
