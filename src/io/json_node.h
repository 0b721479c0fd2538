/* Reading typed values out of a level's JSON, with errors that give the path to them.
 *
 * Each amio_read_ function stores a value and returns true if the node is there and of the right
 * type. Otherwise it leaves `out` alone, and fails the build unless the node was merely absent.
 * Once the build has failed, every node is absent. */
#ifndef AMIO_JSON_NODE_H
#define AMIO_JSON_NODE_H

#include "io/builder.h"

#include <jansson.h>

typedef struct amio_document {
    amio_builder *builder;
    amio_list keys; /* const char *: those asked of each open object, the innermost's last */
} amio_document;

/* A place in a document. It points to its parent, which must outlive it. */
typedef struct amio_node {
    amio_document *document;
    json_t *json; /* null if absent */
    const struct amio_node *parent;
    const char *key; /* null for an array's element */
    size_t index;
    size_t first_key; /* of an open object, in the document's `keys` */
} amio_node;

/* Whether the node is an object. If so, read its members and then close it, which warns of every
 * key that nobody asked for. */
bool amio_open(amio_node *object);
void amio_close(const amio_node *object);

/* A member of an open object. If a required one is missing, the error shows `example`. */
amio_node amio_member(const amio_node *object, const char *key);
amio_node amio_required(const amio_node *object, const char *key, const char *example);

/* A member that need not be told from unknown keys, and whose object need not be open. */
amio_node amio_child(const amio_node *object, const char *key);

/* How many elements an array has; 0 if it is absent or no array. */
size_t amio_length(const amio_node *array);
amio_node amio_element(const amio_node *array, size_t index);

/* Opens each element of an array of objects, calls `read` on it, and closes it. */
void amio_each_object(amio_node array, void (*read)(const amio_node *object));

bool amio_read_float(amio_node node, float *out);
bool amio_read_whole(amio_node node, uint32_t *out);
bool amio_read_bool(amio_node node, amble_bool *out);
bool amio_read_string(amio_node node, const char **out);
bool amio_read_vector(amio_node node, amble_vec3 *out);

/* The index of a string among `choices`, which end with null. */
bool amio_read_choice(amio_node node, const char *const *choices, uint32_t *out);

/* An array of vectors, from malloc; null if it is absent, empty or wrong. */
amble_vec3 *amio_read_vectors(const amio_node *array, uint32_t *count);

void amio_node_fail(const amio_node *node, amble_status status, const char *format, ...)
    AMIO_PRINTF(3, 4);
void amio_node_warn(const amio_node *node, const char *format, ...) AMIO_PRINTF(2, 3);

/* Fails the build with `node` having the wrong type. */
void amio_node_expected(const amio_node *node, const char *what);

static inline amio_builder *amio_builder_of(const amio_node *node) {
    return node->document->builder;
}

#endif
