/* Finds the parts of a world's things that lie on a probe's way. */
#ifndef AMB_WORLD_SPACE_SEARCH_H
#define AMB_WORLD_SPACE_SEARCH_H

#include "query/probe.h"
#include "world/ids.h"

/* A thing, and the probe as it looks from there. */
typedef struct amb_target {
    amble_id id;
    amb_turn turn; /* of its frame */
    wide3 origin;
    amb_probe probe;
} amb_target;

typedef struct amb_search {
    amble_filter filter;
    bool any_layers; /* it meets even the solids that have none */
    amb_probe probe;
    double limit; /* how far along the way to look; a visitor may shorten it */
    /* Returns whether it wants more parts of this target. */
    bool (*visit)(void *context, const amb_target *target, const amb_part *part);
    void *context;
} amb_search;

/* Checks the host's filter, which may be null, and fills in what that lacks. */
bool amb_take_filter(amble_world *world, const amble_filter *given, amble_filter *filter);

/* Checks the measures of a capsule whose lowest point is `feet`, and makes a probe at rest of it.
 */
bool amb_take_capsule(amble_error *error, vec3 feet, float radius, float height, amb_probe *probe);

/* Visits every part that the probe reaches within the limit, and perhaps more. */
void amb_search_world(amble_world *world, const amb_search *search);

#endif
