/* An export's entries as frames. Split layers are put together again, and turned frames upright. */
#include "import/sheets/aseprite.h"
#include "io/files/limits.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 9, LONGEST_EXTENSION = 9 };

bool amio_frame_number(const char *name, size_t *length, uint32_t *out) {
    const char *dot = strrchr(name, '.');
    bool has_extension = dot && dot[1] > '9' && strlen(dot) <= LONGEST_EXTENSION;
    size_t end = has_extension ? (size_t)(dot - name) : strlen(name), start = end;
    while (start && end - start < LONGEST_NUMBER && strchr("0123456789", name[start - 1])) start--;
    *out = 0;
    for (size_t i = start; i < end; i++) *out = *out * 10 + (uint32_t)(name[i] - '0');
    *length = start;
    return start < end;
}

/* Writes the name of an entry without its layer, which comes in brackets, and says where that is.
 * `layers` has their names for keys, or is empty if the export does not list them. */
static amio_span without_layer(const char *name, const json_t *layers, char rest[AMIO_NAME_SIZE]) {
    const char *open = strstr(name, " ("), *close = strrchr(name, ')');
    if (strlen(name) >= AMIO_NAME_SIZE) return (amio_span){0};
    for (; open && close > open; open = strstr(open + 1, " (")) {
        amio_span layer = {(size_t)(open + 2 - name), (size_t)(close - open - 2)};
        snprintf(rest, AMIO_NAME_SIZE, "%.*s", (int)layer.length, name + layer.start);
        if (json_object_size(layers) && !json_object_get(layers, rest)) continue;
        snprintf(rest, AMIO_NAME_SIZE, "%.*s%s", (int)(open - name), name, close + 1);
        return layer;
    }
    return (amio_span){0};
}

static json_t *layer_names(const amio_export *export) {
    const json_t *layers = json_object_get(export->meta.json, "layers");
    json_t *names = json_object();
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(layers, i), "name"));
        if (name) json_object_set_new(names, name, json_null());
    }
    return names;
}

/* Layers that are named for a direction or an action are clips, not parts of one picture. */
static bool names_a_clip(const char *name, amio_span layer) {
    char text[AMIO_NAME_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)layer.length, name + layer.start);
    amio_meaning meaning = amio_meaning_of(text, true);
    return meaning.state == AMBLE_STATE_STAND || meaning.state == AMBLE_STATE_WALK;
}

/* Gives entries whose names differ only in the layer one number. */
static bool number_by_layers(amio_export *export, const json_t *layers, json_t *numbers) {
    bool has_parts = false;
    for (uint32_t i = 0; i < export->entry_count; i++) {
        amio_entry_frame *entry = &export->entries[i];
        char rest[AMIO_NAME_SIZE];
        amio_span layer = without_layer(entry->name, layers, rest);
        if (layer.length == 0) return false;
        has_parts |= !names_a_clip(entry->name, layer);
        json_t *first = json_object_get(numbers, rest);
        const amio_entry_frame *under = first ? &export->entries[json_integer_value(first)] : NULL;
        if (under && strcmp(under->name, entry->name) == 0) return false;
        entry->number = under ? under->number : export->frame_count++;
        if (!under && json_object_set_new_nocheck(numbers, rest, json_integer(i))) return false;
    }
    return has_parts && export->frame_count < export->entry_count;
}

static void number_entries(amio_export *export) {
    json_t *layers = layer_names(export), *numbers = json_object();
    export->layered = number_by_layers(export, layers, numbers);
    json_decref(layers);
    json_decref(numbers);
    if (export->layered) return;
    export->frame_count = export->entry_count;
    for (uint32_t i = 0; i < export->entry_count; i++) export->entries[i].number = i;
}

static void lay_over(uint8_t *under, const uint8_t *over) {
    uint32_t above = over[3] * 255u, below = under[3] * (255u - over[3]), both = above + below;
    if (both == 0) return;
    for (size_t i = 0; i < 3; i++) {
        under[i] = (uint8_t)((over[i] * above + under[i] * below + both / 2) / both);
    }
    under[3] = (uint8_t)((both + 127) / 255);
}

static void paint(const amble_image *canvas, const amble_frame *cell, const amble_image *picture,
                  const amio_entry_frame *entry) {
    const amble_frame *at = &entry->frame.at;
    for (size_t y = 0; y < at->height; y++) {
        size_t row = (cell->y + (size_t)at->top + y) * canvas->width + cell->x + (size_t)at->left;
        for (size_t x = 0; x < at->width; x++) {
            size_t from_x = at->x + (entry->rotated ? at->height - 1 - y : x);
            size_t from_y = at->y + (entry->rotated ? x : y);
            lay_over(canvas->pixels + (row + x) * 4,
                     picture->pixels + (from_y * picture->width + from_x) * 4);
        }
    }
}

static amble_frame cell_at(amble_frame cell, uint32_t columns, uint32_t number) {
    cell.x = number % columns * cell.width;
    cell.y = number / columns * cell.height;
    return cell;
}

static void add_repainted(amio_export *export, const amble_image *picture) {
    amio_art *art = export->art;
    const amio_entry_frame *entries = export->entries, *end = entries + export->entry_count;
    amble_frame cell = {0};
    for (const amio_entry_frame *entry = entries; entry < end; entry++) {
        if (entry->frame.cell_width > cell.width) cell.width = entry->frame.cell_width;
        if (entry->frame.cell_height > cell.height) cell.height = entry->frame.cell_height;
    }
    uint32_t columns = 1;
    while (columns * columns < export->frame_count) columns++;
    amble_image canvas = {columns * cell.width,
                          (export->frame_count + columns - 1) / columns * cell.height, NULL};
    if (canvas.width > AMIO_PICTURE_SIDE_LIMIT || canvas.height > AMIO_PICTURE_SIDE_LIMIT ||
        (uint64_t)cell.width * cell.height * export->entry_count > AMIO_PICTURE_PIXEL_LIMIT / 4) {
        amio_art_fail(art, AMBLE_ERR_VALUE, 0,
                      "is too large to put together; export it without split layers or rotation");
    } else if (amio_art_afford(art, (uint64_t)canvas.width * canvas.height)) {
        canvas.pixels =
            amio_builder_allocate(art->builder, canvas.width, (size_t)canvas.height * 4);
    }
    if (!canvas.pixels) return;
    for (const amio_entry_frame *entry = entries; entry < end; entry++) {
        amble_frame place = cell_at(cell, columns, entry->number);
        paint(&canvas, &place, picture, entry);
    }
    cell.image = amio_keep_picture(art->builder, &canvas, "joined");
    uint32_t added = 0;
    for (const amio_entry_frame *entry = entries; entry < end; entry++) {
        if (entry->number != added) continue;
        amio_art_frame frame = entry->frame;
        frame.at = cell_at(cell, columns, added++);
        frame.at.width = frame.cell_width;
        frame.at.height = frame.cell_height;
        amio_art_add_frame(art, frame, &canvas);
    }
    free(canvas.pixels);
}

void amio_add_export_frames(amio_export *export, const amble_image *picture) {
    number_entries(export);
    export->art->merged += export->entry_count - export->frame_count;
    bool repaints = export->layered;
    for (uint32_t i = 0; i < export->entry_count; i++) repaints |= export->entries[i].rotated;
    if (repaints) {
        add_repainted(export, picture);
        return;
    }
    for (uint32_t i = 0; i < export->entry_count; i++) {
        if (!amio_art_add_frame(export->art, export->entries[i].frame, picture)) return;
    }
}
