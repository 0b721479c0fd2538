/* A model on its way into a level: its scene, and the part that each node plays. */
#ifndef AMIO_MODEL_H
#define AMIO_MODEL_H

#include "import/importers.h"
#include "import/models/marks.h"
#include "import/models/read/scene.h"

typedef struct amio_role {
    amio_marks marks;
    const char *name; /* of the thing that it is, unique in the model; may be null */
    unsigned does;    /* of its own mesh: AMIO_SHOWS and AMIO_BLOCKS */
    bool diggable;
    /* The nearest node of a kind, from itself upward; 0 for the ground. */
    uint32_t owner;
    /* An owner and its nodes form a chain, which 0 ends. Only the owner knows the last. */
    uint32_t next, last;
} amio_role;

/* An empty, a mesh or a line that is part of a platform's path. */
typedef struct amio_stop {
    uint32_t platform, node;
    const char *name;
} amio_stop;

typedef struct amio_model {
    amio_draft *draft;
    amio_builder *builder;
    const amio_placing *placing;
    amio_scene scene;
    amio_role *roles; /* one for each node */
    bool is_marked;   /* so it was made for amble, and what looks like a slip is one */
    bool is_indoors;  /* as far as the search for a start could tell */
    json_t *names;    /* each thing's name: its text, and its node */
    amio_list stops;  /* amio_stop, in the order of platforms and then of their paths */
    size_t stops_taken;
    uint64_t property_bytes;
} amio_model;

/* roles.c */

void amio_cast_roles(amio_model *model);

/* The node of the thing with a name, or 0. */
uint32_t amio_node_named(const amio_model *model, amio_slice name);

/* A node's name in errors. */
typedef struct amio_node_place {
    char text[64];
} amio_node_place;

amio_node_place amio_place_of_node(const amio_model *model, uint32_t node);
void amio_refuse_node(const amio_model *model, uint32_t node, const char *format, ...)
    AMIO_PRINTF(3, 4);

/* extras.c: custom properties. */

/* Null if it has none of that name that is text. */
const char *amio_extra_text(const amio_scene_node *node, const char *key);

/* Whether it has any but its marks. */
bool amio_has_extras(const amio_scene_node *node);
void amio_offer_extras(amio_model *model, uint32_t node, json_t *thing);
void amio_keep_extras(amio_model *model, uint32_t node, json_t *thing);
void amio_offer_scene_extras(amio_model *model);

/* paths.c */

void amio_find_stops(amio_model *model);

/* Whether a node is part of a path. Its role must be cast. */
bool amio_is_stop(const amio_model *model, uint32_t node);

/* Gives a platform its `nodes` and `angles`. Call it for platforms in the order of their nodes. */
void amio_give_path(amio_model *model, uint32_t platform, amble_vec3 start, json_t *thing);

/* things.c */

void amio_add_ground(amio_model *model);
void amio_add_marked_things(amio_model *model);

#endif
