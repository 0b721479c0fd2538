/* The index over a world's triggers. It is a cache, built anew from the triggers alone. */
#ifndef AMB_ACTOR_SENSORS_H
#define AMB_ACTOR_SENSORS_H

#include "collide/body.h"
#include "stage/trigger.h"

typedef struct amb_sensors {
    const amb_trigger *triggers;
    amb_bvh_node *nodes;
    amb_bvh_item *items;
    uint32_t count;
    bool has_hazards;
} amb_sensors;

void amb_sensors_lay_out(amb_sensors *sensors, amb_layout *layout, uint32_t capacity);

/* To build: begin, add each trigger, finish. `path` bounds where the centre of one that moves can
 * be, and is null for any other. */
void amb_sensors_begin(amb_sensors *sensors);
void amb_sensors_add(amb_sensors *sensors, uint32_t slot, const amb_bounds *path);
void amb_sensors_finish(amb_sensors *sensors);

/* A capsule, as triggers tell one from another. */
typedef struct amb_visitor {
    amb_region body;
    uint32_t layers;
    bool is_player, grounded;
} amb_visitor;

typedef struct amb_sensing {
    const amb_sensors *sensors;
    amb_visitor visitor;
    amb_bvh_search search;
} amb_sensing;

void amb_sensing_begin(amb_sensing *sensing, const amb_sensors *sensors, amb_visitor visitor);

/* The slot of the next trigger that notices the visitor, or AMB_NONE. */
uint32_t amb_sensing_next(amb_sensing *sensing);

/* The slot of the worst hazard that notices it, or AMB_NONE. */
uint32_t amb_hazard_for(const amb_sensors *sensors, amb_visitor visitor);

#endif
