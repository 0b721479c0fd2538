/* Of a material, a skin keeps what a matt surface can show. */
#include "import/models/read/gltf.h"
#include "import/models/read/readers.h"

#include <stdlib.h>
#include <string.h>

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

typedef struct coat {
    double color[4], glow[3]; /* linear */
    const json_t *texture;    /* how it is used, and which; may be null */
    bool unlit;
} coat;

static coat coat_of(const json_t *material) {
    const json_t *metal = json_object_get(material, "pbrMetallicRoughness");
    const json_t *gloss = amio_gltf_extension(material, "KHR_materials_pbrSpecularGlossiness");
    coat out = {.color = {1, 1, 1, 1},
                .texture = gloss ? json_object_get(gloss, "diffuseTexture")
                                 : json_object_get(metal, "baseColorTexture"),
                .unlit = amio_gltf_extension(material, "KHR_materials_unlit") != NULL};
    amio_gltf_numbers(gloss ? gloss : metal, gloss ? "diffuseFactor" : "baseColorFactor", out.color,
                      4);
    if (out.unlit) return out;
    amio_gltf_numbers(material, "emissiveFactor", out.glow, 3);
    const json_t *strength = amio_gltf_extension(material, "KHR_materials_emissive_strength");
    for (int i = 0; i < 3; i++) out.glow[i] *= amio_gltf_number(strength, "emissiveStrength", 1);
    const json_t *lights = json_object_get(material, "emissiveTexture");
    if (!lights) return out;
    /* A skin has one picture. Without its own, the glow would whiten all and not just the lamps. */
    if (!out.texture && out.color[0] + out.color[1] + out.color[2] == 0) {
        memcpy(out.color, out.glow, sizeof out.glow);
        out.texture = lights;
        out.unlit = true;
    }
    memset(out.glow, 0, sizeof out.glow);
    return out;
}

static const json_t *texture_of(const amio_gltf *gltf, const json_t *use) {
    return amio_gltf_item(gltf, "textures", amio_gltf_whole(use, "index", AMIO_GLTF_NONE));
}

amio_gltf_mapping amio_gltf_mapping_of(const amio_gltf *gltf, const json_t *material) {
    const json_t *use = coat_of(material).texture;
    const json_t *transform = amio_gltf_extension(use, "KHR_texture_transform");
    double offset[] = {0, 0}, scale[] = {1, 1}, turn = amio_gltf_number(transform, "rotation", 0);
    amio_gltf_numbers(transform, "offset", offset, 2);
    amio_gltf_numbers(transform, "scale", scale, 2);
    uint32_t image = amio_gltf_whole(texture_of(gltf, use), "source", AMIO_GLTF_NONE);
    return (amio_gltf_mapping){
        .image = amio_gltf_item(gltf, "images", image) ? image : AMIO_GLTF_NONE,
        .uv_set = amio_gltf_whole(transform, "texCoord", amio_gltf_whole(use, "texCoord", 0)),
        .u = {cos(turn) * scale[0], sin(turn) * scale[1], offset[0]},
        .v = {-sin(turn) * scale[0], cos(turn) * scale[1], offset[1]}};
}

static uint32_t wrap_of(const json_t *sampler, const char *key) {
    uint32_t mode = amio_gltf_whole(sampler, key, 0);
    if (mode == CLAMP_TO_EDGE) return AMBLE_WRAP_CLAMP;
    return mode == MIRRORED_REPEAT ? AMBLE_WRAP_MIRROR : AMBLE_WRAP_REPEAT;
}

/* Null for one that lies in the file; that is known only once Assimp has decoded it. */
static const char *find_image(amio_gltf *gltf, const json_t *material, const json_t *texture) {
    amio_builder *builder = gltf->scene->builder;
    const char *name = amio_gltf_text(material, "name");
    uint32_t index = amio_gltf_mapping_of(gltf, material).image;
    if (index == AMIO_GLTF_NONE) {
        if (!texture) return NULL;
        amio_builder_warn(builder, "",
                          "the material \"%.60s\" has no PNG or JPEG for its texture; export it "
                          "with those, not KTX2 or WebP",
                          name);
        return NULL;
    }
    const char *uri = amio_gltf_text(amio_gltf_item(gltf, "images", index), "uri");
    if (!gltf->images[index] && *uri && !amio_gltf_is_data(uri)) {
        gltf->images[index] = amio_find_texture(gltf->scene, builder->path, uri, name);
    }
    return gltf->images[index];
}

static amble_skin skin_of(amio_gltf *gltf, const json_t *material) {
    coat own = coat_of(material);
    const json_t *texture = texture_of(gltf, own.texture);
    const json_t *sampler =
        amio_gltf_item(gltf, "samplers", amio_gltf_whole(texture, "sampler", AMIO_GLTF_NONE));
    amble_skin out = {.image = find_image(gltf, material, texture),
                      .color[3] = amio_share(own.color[3]),
                      .cutoff = amio_share(amio_gltf_number(material, "alphaCutoff", 0.5)),
                      .wrap_u = wrap_of(sampler, "wrapS"),
                      .wrap_v = wrap_of(sampler, "wrapT"),
                      .smooth = amio_gltf_whole(sampler, "magFilter", 0) != NEAREST,
                      .two_sided = json_is_true(json_object_get(material, "doubleSided")),
                      .unlit = own.unlit};
    for (int i = 0; i < 3; i++) {
        out.color[i] = amio_srgb(own.color[i]);
        out.glow[i] = amio_srgb(own.glow[i]);
    }
    const char *alpha = amio_gltf_text(material, "alphaMode");
    if (strcmp(alpha, "MASK") == 0) out.alpha = AMBLE_ALPHA_CUT;
    if (strcmp(alpha, "BLEND") == 0) out.alpha = AMBLE_ALPHA_BLEND;
    return out;
}

/* Only those that the scene uses, so that another scene's textures are not missed. */
void amio_gltf_read_materials(amio_gltf *gltf) {
    amio_scene *scene = gltf->scene;
    size_t count = json_array_size(json_object_get(gltf->root, "materials"));
    uint32_t *numbers = amio_builder_allocate(scene->builder, count + 1, sizeof *numbers);
    for (size_t i = 0; numbers && i < scene->primitives.count; i++) {
        uint32_t *material = &amio_primitive_at(scene, i)->material;
        if (*material && !numbers[*material]) {
            amble_skin skin = skin_of(gltf, amio_gltf_item(gltf, "materials", *material - 1));
            amio_builder_push(scene->builder, &scene->materials, &skin, sizeof skin);
            numbers[*material] = (uint32_t)scene->materials.count;
        }
        *material = numbers[*material];
    }
    free(numbers);
}
