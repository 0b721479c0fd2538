#include "world/debug/sketch.h"

#include "base/sized.h"
#include "math/turn.h"

#include <stdio.h>
#include <string.h>

enum { SKETCH_LINES_IN_QUARTER = 4 };

bool amb_sketch_reaches(const amb_sketch *sketch, vec3 center, float radius) {
    float range = sketch->config.range;
    return range <= 0 || amb_length(amb_sub(center, sketch->config.center)) <= range + radius;
}

static void sketch_give(amb_sketch *sketch, const void *item, size_t size) {
    if (sketch->count < sketch->capacity) {
        amb_give((char *)sketch->out + (size_t)sketch->count * sketch->size, sketch->size, item,
                 size);
    }
    sketch->count++;
}

void amb_sketch_line(amb_sketch *sketch, vec3 from, vec3 to) {
    if (sketch->wants_labels) return;
    vec3 along = amb_sub(to, from);
    float square = amb_dot(along, along),
          toward = amb_dot(amb_sub(sketch->config.center, from), along);
    vec3 nearest = toward <= 0        ? from
                   : toward >= square ? to
                                      : amb_along(from, along, toward / square);
    if (!amb_sketch_reaches(sketch, nearest, 0)) return;
    amble_debug_line line = {sketch->thing, sketch->category, sketch->on, from, to};
    sketch_give(sketch, &line, sizeof line);
}

void amb_sketch_arc(amb_sketch *sketch, vec3 center, vec3 start, vec3 quarter, int quarters) {
    vec3 from = amb_add(center, start);
    for (int i = 1; i <= quarters * SKETCH_LINES_IN_QUARTER && !sketch->wants_labels; i++) {
        amb_turn turn = amb_turn_of(90.0f * (float)i / SKETCH_LINES_IN_QUARTER);
        vec3 to = amb_along(amb_along(center, start, turn.cos), quarter, turn.sin);
        amb_sketch_line(sketch, from, to);
        from = to;
    }
}

void amb_sketch_ring(amb_sketch *sketch, vec3 center, float radius) {
    amb_sketch_arc(sketch, center, amb_vec(radius, 0, 0), amb_vec(0, 0, radius), 4);
}

void amb_sketch_box(amb_sketch *sketch, vec3 center, vec3 extent, float yaw) {
    amb_turn turn = amb_turn_of(yaw);
    vec3 corners[8];
    for (int i = 0; i < 8; i++) {
        vec3 way = amb_vec(i & 1 ? extent.x : -extent.x, i & 2 ? extent.y : -extent.y,
                           i & 4 ? extent.z : -extent.z);
        corners[i] = amb_along(center, amb_rotate(turn, way), 0.5f);
        for (int axis = 1; axis < 8; axis *= 2) {
            if (i & axis) amb_sketch_line(sketch, corners[i - axis], corners[i]);
        }
    }
}

void amb_sketch_cross(amb_sketch *sketch, vec3 center, float radius) {
    const vec3 arms[] = {{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}};
    for (int i = 0; i < 3; i++) {
        amb_sketch_line(sketch, amb_sub(center, arms[i]), amb_add(center, arms[i]));
    }
}

void amb_caption_add(amb_caption *caption, const char *text) {
    size_t length = strlen(caption->text);
    while (text && *text && length + 1 < sizeof caption->text) caption->text[length++] = *text++;
}

void amb_caption_add_number(amb_caption *caption, uint32_t number) {
    char digits[16];
    snprintf(digits, sizeof digits, "%lu", (unsigned long)number);
    amb_caption_add(caption, digits);
}

void amb_caption_add_thing(amb_caption *caption, const amble_world *world, amble_id thing) {
    static const char *const kinds[] = {"nothing",  "actor",   "seat",  "solid",   "switch",
                                        "platform", "trigger", "spawn", "handler", "cutscene"};
    const char *name = amble_name_of(world, thing);
    uint32_t kind = amble_id_kind(thing);
    amb_caption_add(caption, name[0] || kind >= sizeof kinds / sizeof *kinds ? name : kinds[kind]);
}

void amb_sketch_label(amb_sketch *sketch, vec3 position, const amb_caption *caption) {
    if (!sketch->wants_labels || !amb_sketch_reaches(sketch, position, 0)) return;
    amble_debug_label label = {sketch->thing, sketch->category, sketch->on, position, ""};
    size_t length = strlen(caption->text);
    if (length >= sizeof label.text) length = sizeof label.text - 1;
    /* Never in the middle of a character. */
    while (length > 0 && (caption->text[length] & 0xC0) == 0x80) length--;
    memcpy(label.text, caption->text, length);
    sketch_give(sketch, &label, sizeof label);
}
