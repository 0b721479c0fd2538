#include "import/models/read/obj.h"
#include "io/words.h"

#include <stdio.h>
#include <string.h>

#define SPACES " \t\r\f\v"

enum { POSITIONS, TEXTURE_PLACES, NORMALS, KINDS };
enum { LONGEST_NUMBER = 100 };

typedef struct reading {
    amio_obj *obj;
    amio_scene *scene;
    uint32_t line;
    uint32_t counts[KINDS], colored;
    uint32_t highest_index, line_of_highest;
    uint64_t triangles;
    json_t *nodes;         /* the index of each, by its parent and its name */
    uint32_t object, node; /* the last `o`, and that or a `g` in it */
    const char *material;
    bool has_primitive; /* for this node and material */
} reading;

static void refuse(reading *r, const char *cause) {
    amio_builder *builder = r->scene->builder;
    if (!amio_failed(builder))
        amio_fail(&builder->error, AMBLE_ERR_FORMAT, builder->path, r->line, "%s", cause);
}

static void put(reading *r, const char *text) {
    size_t length = strlen(text);
    char *room = amio_list_add(&r->obj->digest, 1, length + 1);
    if (!amio_builder_has(r->scene->builder, room)) return;
    memcpy(room, text, length + 1);
    r->obj->digest.count--; /* the next text goes over the zero */
}

static void put_whole(reading *r, const char *before, size_t number) {
    char text[32];
    snprintf(text, sizeof text, "%s%zu", before, number);
    put(r, text);
}

/* Assimp takes neither ".5" nor "5." for a number. */
static void put_number(reading *r, const char *word) {
    put(r, *word == '-' ? " -0" : " 0");
    char digits[LONGEST_NUMBER + 1], *to = digits;
    for (word += *word == '-' || *word == '+'; *word; word++) {
        if (*word != '.' || (word[1] >= '0' && word[1] <= '9')) *to++ = *word;
    }
    *to = '\0';
    put(r, digits);
}

/* Cuts up to `most` numbers off a line, and counts them. */
static unsigned take_numbers(char *rest, const char **words, unsigned most) {
    unsigned count = 0;
    while (count < most && (words[count] = amio_next_word(&rest)) != NULL &&
           strlen(words[count]) <= LONGEST_NUMBER && amio_parse_float(words[count], &(float){0})) {
        count++;
    }
    return count;
}

/* A texture's place or a normal that is no number, as exporters do write, counts as zero. */
static void read_vertex(reading *r, unsigned kind, char *rest) {
    static const char *const keywords[] = {"v", "vt", "vn"};
    const char *words[6];
    unsigned count = take_numbers(rest, words, 6), wanted = kind == TEXTURE_PLACES ? 2 : 3;
    if (kind == POSITIONS && count < 3)
        refuse(r, "a vertex must be three finite numbers, such as v 0 1.5 -2");
    if (kind == POSITIONS && count == 6) {
        wanted = 6;
        r->colored++;
    }
    put(r, keywords[kind]);
    for (unsigned i = 0; i < wanted; i++) put_number(r, i < count ? words[i] : "0");
    put(r, "\n");
    amio_scene_allows(r->scene, ++r->counts[kind], AMIO_MODEL_VERTEX_LIMIT, "vertices");
}

static uint32_t add_node(reading *r, uint32_t parent, const char *name) {
    amio_scene *scene = r->scene;
    amio_scene_node node = {
        .name = name, .parent = parent, .world = amio_scene_node_at(scene, 0)->world};
    if (!amio_scene_allows(scene, scene->nodes.count, AMIO_MODEL_PART_LIMIT, "nodes")) return 0;
    amio_builder_push(scene->builder, &scene->nodes, &node, sizeof node);
    return (uint32_t)scene->nodes.count - 1;
}

/* A name can come up again, and then goes on with the same node. */
static uint32_t node_named(reading *r, uint32_t parent, const char *name) {
    char key[256];
    snprintf(key, sizeof key, "%lu %s", (unsigned long)parent, name);
    const json_t *known = json_object_get(r->nodes, key);
    if (known) return (uint32_t)json_integer_value(known);
    uint32_t index = add_node(r, parent, name);
    amio_scene_put(r->scene, r->nodes, key, json_integer(index));
    return index;
}

static void start_primitive(reading *r) {
    amio_scene *scene = r->scene;
    uint32_t number = (uint32_t)scene->primitives.count;
    amio_scene_node *node = amio_scene_node_at(scene, r->node);
    /* A node's primitives lie in one run, so any that come later go to a child. */
    if (!r->node ||
        (node->primitive_count && node->first_primitive + node->primitive_count < number))
        node = amio_scene_node_at(scene, add_node(r, r->node, ""));
    if (!amio_scene_allows(scene, number, AMIO_MODEL_PART_LIMIT, "meshes")) return;
    if (node->primitive_count++ == 0) node->first_primitive = number;
    amio_builder_push(scene->builder, &scene->primitives, &(amio_primitive){0},
                      sizeof(amio_primitive));
    amio_builder_push(scene->builder, &r->obj->uses, &r->material, sizeof r->material);
    put_whole(r, "g ", number);
    put(r, "\n");
    r->has_primitive = true;
}

/* Counting from 1, or 0 if it is none. One that counts backward must be among `count`. */
static uint32_t index_of(const char *word, uint32_t count) {
    bool backward = word[0] == '-';
    uint32_t index;
    if (!amio_parse_whole(word + backward, &index) || index == 0) return 0;
    return !backward ? index : index <= count ? count + 1 - index : 0;
}

static void read_corner(reading *r, char *word, bool of_face) {
    uint32_t indices[KINDS];
    const char *first = word;
    for (unsigned kind = 0; kind < KINDS; kind++) {
        char *end = word + strcspn(word, "/"), *next = end + (*end == '/');
        *end = '\0';
        indices[kind] = index_of(word, r->counts[kind]);
        if (kind != POSITIONS && (indices[kind] > r->counts[kind] || !of_face)) indices[kind] = 0;
        word = next;
    }
    if (indices[POSITIONS] == 0) {
        char cause[128];
        snprintf(cause, sizeof cause, "there is no vertex \"%.60s\"; they count from 1", first);
        refuse(r, cause);
    } else if (indices[POSITIONS] > r->highest_index) {
        r->highest_index = indices[POSITIONS];
        r->line_of_highest = r->line;
    }
    put_whole(r, " ", indices[POSITIONS]);
    if (indices[TEXTURE_PLACES]) put_whole(r, "/", indices[TEXTURE_PLACES]);
    if (indices[NORMALS]) put_whole(r, indices[TEXTURE_PLACES] ? "/" : "//", indices[NORMALS]);
}

static void read_corners(reading *r, bool of_face, char *rest) {
    if (!r->has_primitive) start_primitive(r);
    put(r, of_face ? "f" : "l");
    unsigned corners = 0;
    for (char *word; (word = amio_next_word(&rest)) != NULL; corners++) {
        read_corner(r, word, of_face);
        if (!amio_scene_allows(r->scene, corners + 1, AMIO_OBJ_CORNER_LIMIT, "corners in a face"))
            return;
    }
    put(r, "\n");
    if (corners < (of_face ? 3 : 2)) {
        refuse(r, of_face ? "a face needs three vertices at least; is the line cut off?"
                          : "a line needs two vertices at least; is it cut off?");
        return;
    }
    r->triangles += corners - (of_face ? 2 : 1);
    amio_scene_allows(r->scene, r->triangles, AMIO_MODEL_TRIANGLE_LIMIT, "triangles");
}

/* Blender starts the names of an object's groups with the object's own, marks and all. */
static void read_group(reading *r, const char *name) {
    const char *object = amio_scene_node_at(r->scene, r->object)->name;
    bool is_object = !*name || (*object && strncmp(name, object, strlen(object)) == 0);
    r->node = is_object ? r->object : node_named(r, r->object, name);
}

static void read_line(reading *r, const char *keyword, char *rest) {
    uint32_t node = r->node;
    if (strcmp(keyword, "v") == 0) read_vertex(r, POSITIONS, rest);
    if (strcmp(keyword, "vt") == 0) read_vertex(r, TEXTURE_PLACES, rest);
    if (strcmp(keyword, "vn") == 0) read_vertex(r, NORMALS, rest);
    if (strcmp(keyword, "f") == 0) read_corners(r, true, rest);
    if (strcmp(keyword, "l") == 0) read_corners(r, false, rest);
    if (strcmp(keyword, "o") == 0) r->node = r->object = node_named(r, 0, rest);
    if (strcmp(keyword, "g") == 0) read_group(r, rest);
    if (strcmp(keyword, "mtllib") == 0) amio_obj_read_libraries(r->obj, rest);
    if (strcmp(keyword, "usemtl") == 0 && !(r->material && strcmp(r->material, rest) == 0)) {
        r->material = rest;
        r->has_primitive = false;
    }
    if (r->node != node) r->has_primitive = false;
}

const char *amio_obj_next_line(char **text, char **rest, uint32_t *lines_read) {
    if (!**text) return NULL;
    char *keyword = *text + strspn(*text, SPACES), *end = keyword + strcspn(keyword, "\n");
    ++*lines_read;
    while (*keyword != '#' && *end && end > keyword && end[-1] == '\\') {
        end[-1] = end[0] = ' ';
        end += strcspn(end, "\n");
        ++*lines_read;
    }
    *text = end + (*end == '\n');
    while (end > keyword && strchr(SPACES, end[-1])) end--;
    *end = '\0';
    char *gap = keyword + strcspn(keyword, SPACES);
    *rest = gap + strspn(gap, SPACES);
    *gap = '\0';
    return keyword;
}

void amio_obj_read_text(amio_obj *obj, char *text) {
    amio_builder *builder = obj->scene->builder;
    reading r = {.obj = obj, .scene = obj->scene, .nodes = json_object()};
    uint32_t lines_read = 0;
    while (!amio_failed(builder)) {
        r.line = lines_read + 1;
        char *rest;
        const char *keyword = amio_obj_next_line(&text, &rest, &lines_read);
        if (!keyword) break;
        read_line(&r, keyword, rest);
    }
    json_decref(r.nodes);
    obj->has_colors = r.colored == r.counts[POSITIONS];
    if (r.highest_index <= r.counts[POSITIONS] || amio_failed(builder)) return;
    amio_fail(&builder->error, AMBLE_ERR_FORMAT, builder->path, r.line_of_highest,
              "there is no vertex %lu; the file has %lu", (unsigned long)r.highest_index,
              (unsigned long)r.counts[POSITIONS]);
}
