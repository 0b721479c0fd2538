/* Making shapes and skins of a scene's meshes. */
#ifndef AMIO_BODIES_H
#define AMIO_BODIES_H

#include "import/models/model.h"

/* An instance of a primitive. A body is a list of them. */
typedef struct amio_part {
    const amio_primitive *primitive;
    const amio_matrix *world;
    unsigned does;
    size_t order;
} amio_part;

/* Adds the part that a node makes of its primitive of that index, unless it has no triangles. */
void amio_add_part(const amio_model *model, uint32_t node, uint32_t primitive, amio_list *body);

/* The parts of one node, or of an owner and all of its nodes. */
amio_list amio_body_of_node(const amio_model *model, uint32_t node);
amio_list amio_body_of_owner(const amio_model *model, uint32_t owner);

/* Along the level's axes, as turned by `yaw`. */
amio_bounds amio_body_bounds(const amio_list *body, double yaw);

/* Where a node is. One whose transform has been applied, or that comes from an OBJ, lies at the
 * model's origin wherever its mesh is; then it is the middle of that. */
amble_vec3 amio_pivot_of(const amio_model *model, uint32_t node, const amio_list *body);

/* Adds an amio_triangle, as seen from `origin`, for each of the parts that do any of `does`. */
void amio_list_triangles(const amio_model *model, const amio_list *body, unsigned does,
                         amble_vec3 origin, amio_list *out);

/* Gives a thing a skin for each material that shows. It reorders the body. */
void amio_give_skins(const amio_model *model, amio_list *body, amble_vec3 origin, json_t *thing);

/* Gives a solid or a platform its shape, and skins unless the shape itself will do as a picture. */
void amio_give_body(const amio_model *model, amio_list *body, amble_vec3 origin, bool may_dress,
                    json_t *thing);

/* Whether any part that shows has a material or colours. */
bool amio_is_dressed(const amio_list *body);

#endif
