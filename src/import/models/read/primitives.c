#include "import/models/read/primitives.h"

#include "import/models/read/readers.h"

#include <stdlib.h>

typedef struct filling {
    const amio_scene *scene;
    const struct aiMesh *mesh;
    amio_primitive *out;
    uint32_t *numbers; /* for each of the mesh's vertices, the primitive's, from 1; or 0 */
} filling;

static amble_vec3 vector_of(struct aiVector3D vector) {
    return (amble_vec3){vector.x, vector.y, vector.z};
}

static uint8_t byte_of(float share) {
    return (uint8_t)(amio_share(share) * 255 + 0.5f);
}

/* Its normal is zero if the mesh gives none. */
static amble_vertex vertex_of(const struct aiMesh *mesh, unsigned index) {
    amble_vertex out = {.position = vector_of(mesh->mVertices[index]),
                        .color = {255, 255, 255, 255}};
    if (mesh->mNormals) out.normal = amio_unit_or(vector_of(mesh->mNormals[index]), out.normal);
    if (mesh->mTextureCoords[0]) {
        struct aiVector3D at = mesh->mTextureCoords[0][index];
        if (isfinite(at.x)) out.u = at.x;
        if (isfinite(at.y)) out.v = 1 - at.y; /* Assimp counts from the bottom */
    }
    if (mesh->mColors[0]) {
        struct aiColor4D color = mesh->mColors[0][index];
        const float channels[] = {color.r, color.g, color.b, color.a};
        for (int i = 0; i < 4; i++) out.color[i] = byte_of(channels[i]);
    }
    return out;
}

static bool has_vertices(const filling *f, const unsigned *corners, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        if (corners[i] < f->mesh->mNumVertices) continue;
        return amio_scene_refuse(f->scene, "an index of a mesh is out of range");
    }
    return true;
}

/* A vertex without a normal takes its triangle's, and so is not shared. */
static void add_triangle(filling *f, const unsigned corners[3]) {
    if (!has_vertices(f, corners, 3)) return;
    const struct aiVector3D *places = f->mesh->mVertices;
    for (unsigned i = 0; i < 3; i++) {
        uint32_t number = f->numbers[corners[i]];
        if (!number) {
            amble_vertex vertex = vertex_of(f->mesh, corners[i]);
            number = (uint32_t)f->out->vertices.count + 1;
            if (amio_dot(vertex.normal, vertex.normal) > 0) {
                f->numbers[corners[i]] = number;
            } else {
                vertex.normal =
                    amio_face_normal(vector_of(places[corners[0]]), vector_of(places[corners[1]]),
                                     vector_of(places[corners[2]]));
            }
            amio_builder_push(f->scene->builder, &f->out->vertices, &vertex, sizeof vertex);
        }
        uint32_t index = number - 1;
        amio_builder_push(f->scene->builder, &f->out->indices, &index, sizeof index);
    }
}

static void add_edge(filling *f, const unsigned ends[2]) {
    if (!has_vertices(f, ends, 2)) return;
    for (unsigned i = 0; i < 2; i++) {
        amble_vec3 end = vector_of(f->mesh->mVertices[ends[i]]);
        amio_builder_push(f->scene->builder, &f->out->edges, &end, sizeof end);
    }
}

/* Adds whatever ends with the face `at`. */
static void add_face(filling *f, uint32_t mode, unsigned at) {
    const struct aiFace *faces = f->mesh->mFaces, *face = &faces[at];
    if (face->mNumIndices == 3) add_triangle(f, face->mIndices);
    if (face->mNumIndices == 2) add_edge(f, face->mIndices);
    if (mode == AMIO_TRIANGLES || mode == AMIO_LINES || at == 0) return;
    unsigned first = faces[0].mIndices[0], last = faces[at - 1].mIndices[0],
             corner = face->mIndices[0];
    if (mode < AMIO_TRIANGLES) {
        add_edge(f, (unsigned[]){last, corner});
        if (mode == AMIO_LINE_LOOP && at + 1 == f->mesh->mNumFaces)
            add_edge(f, (unsigned[]){corner, first});
    } else if (at >= 2) {
        bool is_strip = mode == AMIO_TRIANGLE_STRIP;
        unsigned hinge = is_strip ? faces[at - 2].mIndices[0] : first;
        add_triangle(f, is_strip && at % 2 ? (unsigned[]){last, hinge, corner}
                                           : (unsigned[]){hinge, last, corner});
    }
}

void amio_fill_primitive(const amio_scene *scene, const struct aiMesh *mesh, uint32_t mode,
                         amio_primitive *out) {
    out->bare = !out->material && !mesh->mColors[0];
    if (!mesh->mVertices || mesh->mNumVertices == 0) return;
    filling f = {scene, mesh, out,
                 amio_builder_allocate(scene->builder, mesh->mNumVertices, sizeof(uint32_t))};
    for (unsigned i = 0; i < mesh->mNumFaces && !amio_failed(scene->builder); i++) {
        add_face(&f, mode, i);
    }
    free(f.numbers);
}
