/* The JSON level format: its sections, and what they share. */
#ifndef AMIO_LEVEL_JSON_H
#define AMIO_LEVEL_JSON_H

#include "io/json_node.h"
#include "io/text.h"

void amio_build_from_json(amio_builder *builder, const amio_text *text);

void amio_read_tuning(amio_node tuning);
void amio_read_camera(amio_node camera);
void amio_read_model(amio_node model);
void amio_read_box(const amio_node *box);
void amio_read_mesh(const amio_node *mesh);
void amio_read_stage(amio_node switches, amio_node platforms);
void amio_read_actor(const amio_node *actor);

/* The members that all things have: `name` and `tag`. */
void amio_read_identity(const amio_node *object, amble_def *name, uint32_t *tag);

/* The members of all that can be stood on: `friction` and `layers`. */
void amio_read_surface(const amio_node *object, float *friction, uint32_t *layers);

/* The member `color`. */
amio_color amio_read_color(const amio_node *object);

/* Fails the build with an error of the core's, whose field is a member of `object`. */
void amio_blame(const amio_node *object, const amble_error *core);

/* Take the status of a core call on the builder's world or definitions, and say whether it
 * succeeded. If not, `object` gets the blame. */
bool amio_world_accepts(const amio_node *object, amble_status status);
bool amio_defs_accept(const amio_node *object, amble_status status);

#endif
