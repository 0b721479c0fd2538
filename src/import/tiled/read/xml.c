#include "import/tiled/read/xml.h"

#include "import/tiled/read/limits.h"
#include "io/fail.h"

#include <expat.h>
#include <jansson.h>
#include <stdbool.h>
#include <string.h>

typedef struct open_element {
    amio_xml *element; /* null for a cell */
    amio_xml *last_child;
    size_t child_count;
} open_element;

typedef struct parsing {
    XML_Parser expat;
    const char *path;
    amio_pool *pool;
    amble_error error;
    open_element open[AMIO_XML_DEPTH_LIMIT + 1]; /* the first stands for the file */
    size_t depth, element_count;
    amio_list text; /* of the innermost element */
} parsing;

static uint32_t line_of(const parsing *p) {
    return (uint32_t)XML_GetCurrentLineNumber(p->expat);
}

AMIO_PRINTF(2, 3)
static void refuse(parsing *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    amio_fail_v(&p->error, AMBLE_ERR_FORMAT, p->path, line_of(p), format, arguments);
    va_end(arguments);
    XML_StopParser(p->expat, XML_FALSE);
}

static bool has(parsing *p, const void *memory) {
    if (memory) return true;
    amio_fail_memory(&p->error, p->path);
    XML_StopParser(p->expat, XML_FALSE);
    return false;
}

static void add_text(parsing *p, const char *text, size_t length) {
    char *room = length ? amio_list_add(&p->text, 1, length) : NULL;
    if (length && has(p, room)) memcpy(room, text, length);
}

static const char *find_value(const char *const *attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) return attributes[1];
    }
    return NULL;
}

const char *amio_xml_attribute(const amio_xml *element, const char *name) {
    return find_value(element->attributes, name);
}

static amio_xml *make_element(parsing *p, const char *name, const char **attributes) {
    size_t count = 0;
    while (attributes[count]) count++;
    amio_xml *element = amio_pool_take(p->pool, 1, sizeof *element);
    const char **copies = amio_pool_take(p->pool, count + 1, sizeof *copies);
    if (!element || !copies) return NULL;
    for (size_t i = 0; i < count; i++) {
        copies[i] = amio_pool_text(p->pool, attributes[i], strlen(attributes[i]));
        if (!copies[i]) return NULL;
    }
    *element =
        (amio_xml){amio_pool_text(p->pool, name, strlen(name)), copies, "", NULL, NULL, line_of(p)};
    return element->name ? element : NULL;
}

static bool is_cell(const amio_xml *parent, const char *name) {
    return !parent || (strcmp(name, "tile") == 0 &&
                       (strcmp(parent->name, "data") == 0 || strcmp(parent->name, "chunk") == 0));
}

/* Counts one more child of `parent`. A map that is far over its limits is refused here already,
 * before its tree takes much memory. */
static bool admit(parsing *p, open_element *parent) {
    enum { IN_MAP_LIMIT = 2 * (AMIO_MAP_TILESET_LIMIT + AMIO_MAP_LAYER_LIMIT) };
    if (++p->element_count > AMIO_XML_ELEMENT_LIMIT) {
        refuse(p, "the XML has more than %d elements", AMIO_XML_ELEMENT_LIMIT);
    } else if (++parent->child_count > IN_MAP_LIMIT && strcmp(parent->element->name, "map") == 0) {
        refuse(p, "the map has more than %d tilesets or more than %d layers",
               AMIO_MAP_TILESET_LIMIT, AMIO_MAP_LAYER_LIMIT);
    }
    return !p->error.status;
}

static void on_start(void *user, const char *name, const char **attributes) {
    parsing *p = user;
    if (p->error.status) return;
    if (p->depth == AMIO_XML_DEPTH_LIMIT) {
        refuse(p, "the XML is nested more than %d deep", AMIO_XML_DEPTH_LIMIT);
        return;
    }
    open_element *parent = &p->open[p->depth++];
    p->open[p->depth] = (open_element){0};
    if (is_cell(parent->element, name)) {
        const char *gid = find_value(attributes, "gid");
        add_text(p, gid && *gid ? gid : "0", gid && *gid ? strlen(gid) : 1);
        add_text(p, ",", 1);
        return;
    }
    if (!admit(p, parent)) return;
    amio_xml *element = make_element(p, name, attributes);
    if (!has(p, element)) return;
    *(parent->last_child ? &parent->last_child->next : &parent->element->first_child) = element;
    p->open[p->depth].element = parent->last_child = element;
    p->text.count = 0;
}

static void on_end(void *user, const char *name) {
    (void)name;
    parsing *p = user;
    if (p->error.status) return;
    amio_xml *element = p->open[p->depth--].element;
    if (!element) return;
    if (!element->first_child && p->text.count) {
        element->text = amio_pool_text(p->pool, p->text.items, p->text.count);
        has(p, element->text);
    }
    p->text.count = 0;
}

static void on_text(void *user, const char *text, int length) {
    parsing *p = user;
    if (!p->error.status) add_text(p, text, (size_t)length);
}

/* Old maps name a DTD, which is harmless as it is not read. Declarations in the file itself can
 * make gigabytes of a few lines. */
static void on_doctype(void *user, const char *name, const char *system, const char *public_id,
                       int has_declarations) {
    (void)name, (void)system, (void)public_id;
    if (has_declarations) {
        refuse(user,
               "the DOCTYPE declares entities or the like, which Tiled never does; remove it");
    }
}

static void explain(parsing *p, const amio_text *text) {
    enum XML_Error code = XML_GetErrorCode(p->expat);
    XML_Index at = XML_GetCurrentByteIndex(p->expat);
    const char *rest = at >= 0 && (size_t)at < text->length ? text->bytes + at : "";
    const amio_xml *inner = p->depth ? p->open[p->depth].element : NULL;
    if (code == XML_ERROR_NO_MEMORY) {
        amio_fail_memory(&p->error, p->path);
    } else if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
               code == XML_ERROR_PARTIAL_CHAR) {
        refuse(p, "the file is cut off: it ends before the XML does");
    } else if (code == XML_ERROR_TAG_MISMATCH && inner) {
        refuse(p, "broken XML: the <%.40s> of line %u is not closed", inner->name, inner->line);
    } else if (strncmp(rest, "<<<<<", 5) == 0) {
        refuse(p, "this is the mark of a merge conflict; resolve it");
    } else if (code == XML_ERROR_INVALID_TOKEN && *rest & 0x80) {
        refuse(p, "this is not UTF-8; save the file as UTF-8");
    } else {
        refuse(p, "broken XML: %s", XML_ErrorString(code));
    }
}

/* In pieces, since Expat copies what it is given. Each is larger, since Expat goes back to the
 * start of a tag that a piece cuts. */
static bool feed(parsing *p, const char *bytes, size_t length) {
    enum { FIRST_PIECE = 1 << 16, LARGEST_PIECE = 1 << 24 };
    for (size_t piece = FIRST_PIECE; length > piece; piece *= piece < LARGEST_PIECE ? 2 : 1) {
        if (XML_Parse(p->expat, bytes, (int)piece, XML_FALSE) != XML_STATUS_OK) return false;
        bytes += piece;
        length -= piece;
    }
    return XML_Parse(p->expat, bytes, (int)length, XML_TRUE) == XML_STATUS_OK;
}

static bool is_utf8(const amio_text *text) {
    json_t *string = json_stringn(text->bytes, text->length);
    bool valid = string != NULL;
    json_decref(string);
    return valid;
}

/* An editor that saves a file in another encoding leaves its declaration as it was, and UTF-16 has
 * been decoded by now. */
static const char *encoding_of(const amio_text *text) {
    const char *end = strstr(text->bytes, "?>");
    size_t length = end ? (size_t)(end - text->bytes) : 0;
    for (size_t i = 0; i < length; i++) {
        if (strncmp(text->bytes + i, "-8859-1", 7) == 0)
            return is_utf8(text) ? "UTF-8" : "ISO-8859-1";
    }
    return "UTF-8";
}

amble_status amio_xml_parse(const amio_text *text, const char *path, amio_pool *pool,
                            const amio_xml **out, amble_error *error) {
    amio_xml file = {.name = ""};
    parsing p = {XML_ParserCreate(encoding_of(text)), path, pool, .open = {{.element = &file}}};
    *out = NULL;
    if (!p.expat) return amio_fail_memory(error, path);
    XML_SetUserData(p.expat, &p);
    XML_SetElementHandler(p.expat, on_start, on_end);
    XML_SetCharacterDataHandler(p.expat, on_text);
    XML_SetStartDoctypeDeclHandler(p.expat, on_doctype);
    if (!feed(&p, text->bytes, text->length) && !p.error.status) explain(&p, text);
    XML_ParserFree(p.expat);
    amio_list_free(&p.text);
    if (p.error.status) {
        *error = p.error;
    } else {
        *out = file.first_child;
    }
    return p.error.status;
}
