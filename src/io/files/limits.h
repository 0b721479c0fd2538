/* The limits that all readers share. They are far above real use, and are there so that a hostile
 * or broken file is refused before it costs much time or memory. docs/files.md lists them. */
#ifndef AMIO_LIMITS_H
#define AMIO_LIMITS_H

enum {
    AMIO_MIB = 1 << 20,

    AMIO_FILE_LIMIT = 1024 * AMIO_MIB,    /* bytes of a model, a picture or a sound */
    AMIO_TEXT_LIMIT = 256 * AMIO_MIB,     /* bytes of a text file */
    AMIO_UNPACKED_LIMIT = 256 * AMIO_MIB, /* bytes that all compressed data in a file may become */
    AMIO_PATH_LIMIT = 4096,               /* bytes of a path */

    /* In memory, a JSON value takes some 40 bytes, and an object or an array some 200. */
    AMIO_JSON_VALUE_LIMIT = 1 << 24,
    AMIO_JSON_CONTAINER_LIMIT = 1 << 22,

    AMIO_NESTING_LIMIT = 64, /* of groups, elements, or files that name files */

    /* The core walks these lists for each entry that is added. */
    AMIO_SIGNAL_LIMIT = 1024, /* that drive one thing */
    AMIO_PARTY_LIMIT = 256,

    AMIO_PICTURE_SIDE_LIMIT = 1 << 15,
    AMIO_PICTURE_PIXEL_LIMIT = 1 << 27,
    AMIO_PICTURE_TEXT_LIMIT = 8 * AMIO_MIB /* bytes of a PNG's text, unpacked */
};

#endif
