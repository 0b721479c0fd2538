/* In the digest, each primitive is a mesh of its own, under a child of the only root. */
#include "import/models/read/gltf.h"
#include "import/models/read/primitives.h"

#include <stdio.h>
#include <stdlib.h>

#define DRACO "KHR_draco_mesh_compression"

typedef struct copying {
    amio_gltf *gltf;
    amio_gltf_primitive *own;
    json_t *copy;
    const json_t *draco; /* may be null */
    json_t *draco_copy;
} copying;

uint32_t amio_gltf_carrier(const amio_gltf_primitive *primitive, uint32_t attribute) {
    uint32_t set = primitive->attributes[AMIO_GLTF_COLOR].json && attribute != AMIO_GLTF_COLOR;
    for (uint32_t i = AMIO_GLTF_POSITION; i < attribute; i++) {
        set += amio_gltf_is_whole(&primitive->attributes[i]);
    }
    return set;
}

/* Copies the primitive's attribute `name`, if it has one, and calls it `new_name`. */
static void copy_attribute(const copying *c, const char *name, const char *new_name,
                           uint32_t attribute) {
    static const char *const types[] = {"VEC3 VEC4", "VEC3", "VEC3", "VEC2"};
    const json_t *attributes = json_object_get(c->own->json, "attributes");
    if (!json_object_get(attributes, name)) return;
    uint32_t index = amio_gltf_whole(attributes, name, AMIO_GLTF_NONE);
    uint32_t id = amio_gltf_whole(json_object_get(c->draco, "attributes"), name, AMIO_GLTF_NONE);
    json_int_t accessor = amio_gltf_put_accessor(
        c->gltf, index, types[attribute], id != AMIO_GLTF_NONE, &c->own->attributes[attribute]);
    amio_scene_put(c->gltf->scene, json_object_get(c->copy, "attributes"), new_name,
                   json_integer(accessor));
    if (id == AMIO_GLTF_NONE) return;
    amio_scene_put(c->gltf->scene, json_object_get(c->draco_copy, "attributes"), new_name,
                   json_integer(id));
}

static void copy_attributes(const copying *c) {
    char uv[32], carrier[32];
    snprintf(uv, sizeof uv, "TEXCOORD_%lu", (unsigned long)c->own->mapping.uv_set);
    const char *const names[] = {"COLOR_0", "POSITION", "NORMAL", uv};
    for (uint32_t i = 0; i < AMIO_GLTF_ATTRIBUTES; i++) {
        copy_attribute(c, names[i], i == AMIO_GLTF_UV ? "TEXCOORD_0" : names[i], i);
        if (i == AMIO_GLTF_COLOR || !amio_gltf_is_whole(&c->own->attributes[i])) continue;
        snprintf(carrier, sizeof carrier, "COLOR_%lu", (unsigned long)amio_gltf_carrier(c->own, i));
        copy_attribute(c, names[i], carrier, i);
    }
    const amio_gltf_accessor *all = c->own->attributes;
    for (uint32_t i = 0; i < AMIO_GLTF_ATTRIBUTES; i++) {
        if (!all[i].json || all[i].count == all[AMIO_GLTF_POSITION].count) continue;
        amio_scene_refuse(c->gltf->scene, "a mesh has %lu of POSITION, but %lu of %s",
                          (unsigned long)all[AMIO_GLTF_POSITION].count, (unsigned long)all[i].count,
                          names[i]);
    }
}

/* Assimp hands over a picture that lies in the file only as a material's. */
static json_int_t put_image(amio_gltf *gltf, const json_t *image) {
    const char *uri = amio_gltf_text(image, "uri");
    json_t *copy;
    if (*uri) {
        copy = json_pack("{so}", "uri", amio_gltf_data_uri(gltf, uri, &(size_t){0}));
    } else {
        uint32_t view = amio_gltf_whole(image, "bufferView", AMIO_GLTF_NONE);
        copy = json_pack("{sIss}", "bufferView", amio_gltf_put_view(gltf, view), "mimeType",
                         "image/png");
    }
    json_int_t index = amio_gltf_put(gltf, "images", copy);
    amio_gltf_put(gltf, "textures", json_pack("{sI}", "source", index));
    return amio_gltf_put(
        gltf, "materials",
        json_pack("{s{s{sI}}}", "pbrMetallicRoughness", "baseColorTexture", "index", index));
}

/* `asked` says of each image whether an earlier primitive brings it. */
static json_t *copy_primitive(amio_gltf *gltf, amio_gltf_primitive *own, bool *asked) {
    uint32_t material = amio_gltf_whole(own->json, "material", AMIO_GLTF_NONE);
    own->mapping = amio_gltf_mapping_of(gltf, amio_gltf_item(gltf, "materials", material));
    copying c = {.gltf = gltf, .own = own, .draco = amio_gltf_extension(own->json, DRACO)};
    own->is_draco = c.draco != NULL;
    if (own->is_draco) own->mode = AMIO_TRIANGLES;
    /* Assimp's own strips and fans read stray memory if an index is out of range. */
    bool is_list = own->mode == AMIO_TRIANGLES || own->mode == AMIO_LINES;
    c.copy = json_pack("{s{}si}", "attributes", "mode", is_list ? (int)own->mode : AMIO_POINTS);
    if (own->is_draco) {
        uint32_t view = amio_gltf_whole(c.draco, "bufferView", AMIO_GLTF_NONE);
        json_t *extensions = json_pack("{s{sIs{}}}", DRACO, "bufferView",
                                       amio_gltf_put_view(gltf, view), "attributes");
        c.draco_copy = json_object_get(extensions, DRACO);
        amio_scene_put(gltf->scene, c.copy, "extensions", extensions);
    }
    if (amio_failed(gltf->scene->builder)) return c.copy;
    copy_attributes(&c);
    if (json_object_get(own->json, "indices")) {
        json_int_t indices =
            amio_gltf_put_accessor(gltf, amio_gltf_whole(own->json, "indices", AMIO_GLTF_NONE),
                                   "SCALAR", own->is_draco, &(amio_gltf_accessor){0});
        amio_scene_put(gltf->scene, c.copy, "indices", json_integer(indices));
    }
    uint32_t image = own->mapping.image;
    if (image != AMIO_GLTF_NONE && !gltf->images[image] && !asked[image]) {
        asked[image] = true;
        json_int_t carrier = put_image(gltf, amio_gltf_item(gltf, "images", image));
        amio_scene_put(gltf->scene, c.copy, "material", json_integer(carrier));
    }
    return c.copy;
}

/* Only the first bone's inverse bind matrix is wanted, and any node will do as the bone. */
static void copy_skin(amio_gltf *gltf, const json_t *skin, json_t *node) {
    if (!json_object_get(skin, "inverseBindMatrices")) return;
    uint32_t index = amio_gltf_whole(skin, "inverseBindMatrices", AMIO_GLTF_NONE);
    json_int_t matrices =
        amio_gltf_put_accessor(gltf, index, "MAT4", false, &(amio_gltf_accessor){0});
    json_t *copy = json_pack("{sIs[i]}", "inverseBindMatrices", matrices, "joints", 1);
    amio_scene_put(gltf->scene, node, "skin", json_integer(amio_gltf_put(gltf, "skins", copy)));
}

void amio_gltf_make_digest(amio_gltf *gltf) {
    amio_builder *builder = gltf->scene->builder;
    gltf->digest = json_pack("{s{ss}s[s]sis[{s[i]}]s[{s[]}{}]s[]s[]s[]s[]s[]s[]s[]s[]}", "asset",
                             "version", "2.0", "extensionsUsed", DRACO, "scene", 0, "scenes",
                             "nodes", 0, "nodes", "children", "meshes", "accessors", "bufferViews",
                             "buffers", "materials", "textures", "images", "skins");
    size_t image_count = json_array_size(json_object_get(gltf->root, "images"));
    bool *asked = amio_builder_allocate(builder, image_count + 1, sizeof *asked);
    json_t *root = json_array_get(json_object_get(gltf->digest, "nodes"), 0);
    amio_builder_has(builder, root);
    for (size_t i = 0; i < gltf->primitives.count && !amio_failed(builder); i++) {
        amio_gltf_primitive *own = (amio_gltf_primitive *)gltf->primitives.items + i;
        json_t *mesh = json_pack("{s[o]}", "primitives", copy_primitive(gltf, own, asked));
        json_t *node = json_pack("{sI}", "mesh", amio_gltf_put(gltf, "meshes", mesh));
        copy_skin(gltf, own->skin, node);
        json_t *child = json_integer(amio_gltf_put(gltf, "nodes", node));
        bool added = json_array_append_new(json_object_get(root, "children"), child) == 0;
        amio_builder_has(builder, added ? root : NULL);
    }
    free(asked);
}
