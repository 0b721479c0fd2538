/* Collects debug lines or labels. This folder knows a world only by its public getters. */
#ifndef AMB_WORLD_DEBUG_SKETCH_H
#define AMB_WORLD_DEBUG_SKETCH_H

#include "math/vector.h"

#include <amble/amble.h>

#include <stdbool.h>

enum { AMB_SKETCH_NODES = 256, AMB_SKETCH_LINKS = 64 };

typedef struct amb_sketch {
    const amble_world *world;
    amble_debug_config config;
    bool wants_labels; /* and not lines */
    void *out;
    uint32_t size, capacity, count;

    /* What is drawn next is of these. */
    uint32_t category;
    amble_id thing;
    bool on;
} amb_sketch;

/* Whether a ball reaches into the config's range. */
bool amb_sketch_reaches(const amb_sketch *sketch, vec3 center, float radius);

void amb_sketch_line(amb_sketch *sketch, vec3 from, vec3 to);

/* Goes from `center + start` toward `center + quarter`, for that many quarters of a circle. */
void amb_sketch_arc(amb_sketch *sketch, vec3 center, vec3 start, vec3 quarter, int quarters);
void amb_sketch_ring(amb_sketch *sketch, vec3 center, float radius);
void amb_sketch_box(amb_sketch *sketch, vec3 center, vec3 extent, float yaw);
void amb_sketch_cross(amb_sketch *sketch, vec3 center, float radius);

/* A label's text, with room to spare. Starts zeroed. */
typedef struct amb_caption {
    char text[128];
} amb_caption;

void amb_caption_add(amb_caption *caption, const char *text);
void amb_caption_add_number(amb_caption *caption, uint32_t number);

/* Adds its name, or else its kind. */
void amb_caption_add_thing(amb_caption *caption, const amble_world *world, amble_id thing);

void amb_sketch_label(amb_sketch *sketch, vec3 position, const amb_caption *caption);

/* Each draws the sketch's `thing`. */
void amb_sketch_capsule(amb_sketch *sketch);
void amb_sketch_contacts(amb_sketch *sketch);
void amb_sketch_keys(amb_sketch *sketch);
void amb_sketch_focus(amb_sketch *sketch);
void amb_sketch_path(amb_sketch *sketch);
void amb_sketch_trigger(amb_sketch *sketch);
void amb_sketch_platform_trigger(amb_sketch *sketch);
void amb_sketch_signal(amb_sketch *sketch);

#endif
