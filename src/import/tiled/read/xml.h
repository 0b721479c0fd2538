/* Tiled's XML as a tree. */
#ifndef AMIO_XML_H
#define AMIO_XML_H

#include "import/tiled/read/pool.h"
#include "io/files/text.h"

typedef struct amio_xml {
    const char *name;
    const char *const *attributes; /* a name, its value and so on, up to a null */
    /* Empty if it has children. The <tile> elements of a <data> or a <chunk>, of which there may be
     * millions, are no children: their gids are its text, as in CSV. */
    const char *text;
    const struct amio_xml *first_child, *next;
    uint32_t line;
} amio_xml;

/* The tree lasts as long as `pool`. */
amble_status amio_xml_parse(const amio_text *text, const char *path, amio_pool *pool,
                            const amio_xml **out, amble_error *error);

/* Null if it has none of that name. */
const char *amio_xml_attribute(const amio_xml *element, const char *name);

#endif
