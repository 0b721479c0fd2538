#include "sheets.h"

#include "report.h"

#include <stdlib.h>
#include <string.h>

static bool cells_fit(const amble_sheet *given, const image *picture) {
    uint32_t width = given->cell_width, height = given->cell_height;
    if (width > (uint32_t)picture->width || height > (uint32_t)picture->height) {
        report("%s: it is %dx%d, which is less than a cell of the sheet \"%s\", %ux%u",
               given->image, picture->width, picture->height, given->name, width, height);
        return false;
    }
    if (width > ATLAS_LONGEST_SIDE || height > ATLAS_LONGEST_SIDE) {
        report("%s: a cell of the sheet \"%s\" is %ux%u, and no side of one may be over %d",
               given->image, given->name, width, height, ATLAS_LONGEST_SIDE);
        return false;
    }
    return true;
}

static void cut_into_frames(sheet *s, atlas *into, const image *picture) {
    int width = (int)s->given.cell_width, height = (int)s->given.cell_height;
    int columns = picture->width / width, count = columns * (picture->height / height);
    s->frames = calloc((size_t)count, sizeof *s->frames);
    s->owns_frames = true;
    bool added = s->frames != NULL;
    for (int i = 0; added && i < count; i++) {
        area cell = {i % columns * width, i / columns * height, width, height};
        added = atlas_add(into, picture, cell, &s->frames[i]);
    }
    if (added) {
        s->frame_count = (uint32_t)count;
    } else {
        report("%s: out of memory", s->given.image);
    }
}

static bool share_frames(sheet *s, const sheet *others) {
    for (const sheet *other = others; other; other = other->next) {
        if (strcmp(other->given.image, s->given.image) == 0 &&
            other->given.cell_width == s->given.cell_width &&
            other->given.cell_height == s->given.cell_height) {
            s->frames = other->frames;
            s->frame_count = other->frame_count;
            return true;
        }
    }
    return false;
}

static sheet *load(sheets *s, const amble_level *level, uint32_t number) {
    amble_sheet given;
    if (amble_level_sheet(level, number, &given, sizeof given) != AMBLE_OK) return NULL;
    sheet *made = malloc(sizeof *made);
    if (!made) return NULL;
    *made = (sheet){.level = level, .number = number, .given = given, .next = s->first};
    image picture = {0};
    if (!share_frames(made, s->first) && image_read(&picture, level, given.image) &&
        cells_fit(&given, &picture)) {
        image_premultiply(&picture);
        cut_into_frames(made, &s->atlas, &picture);
    }
    free(picture.pixels);
    s->first = made;
    return made;
}

static bool is_sheet(const sheet *s, const amble_level *level, uint32_t number) {
    return s->level == level && s->number == number;
}

sheet *sheets_find(sheets *s, const amble_level *level, uint32_t number) {
    if (number == 0) return NULL;
    sheet *found =
        s->last_found && is_sheet(s->last_found, level, number) ? s->last_found : s->first;
    while (found && !is_sheet(found, level, number)) found = found->next;
    if (!found) found = load(s, level, number);
    s->last_found = found;
    return found && found->frame_count > 0 ? found : NULL;
}

void sheets_close(sheets *s) {
    while (s->first) {
        sheet *gone = s->first;
        s->first = gone->next;
        if (gone->owns_frames) free(gone->frames);
        free(gone);
    }
    atlas_close(&s->atlas);
}

const frame *sheet_frame(sheet *s, uint32_t number) {
    if (number < s->frame_count) return &s->frames[number];
    if (!s->has_complained) {
        report("%s: the sheet \"%s\" shows frame %u, but the picture has frames 0 to %u",
               s->given.image, s->given.name, number, s->frame_count - 1);
    }
    s->has_complained = true;
    return s->frames;
}
