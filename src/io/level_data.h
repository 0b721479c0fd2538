/* What a loaded level consists of. */
#ifndef AMIO_LEVEL_DATA_H
#define AMIO_LEVEL_DATA_H

#include "io/list.h"

#include <amble/look.h>
#include <amble/property.h>

#include <stdbool.h>

#define AMIO_MOVEMENT_KEYMAP "movement"
#define AMIO_SEAT_KEYMAP "seat"

typedef struct amio_properties {
    const amble_property *items;
    uint32_t count;
} amio_properties;

/* What a level knows of a thing besides its commands. */
typedef struct amio_thing {
    amble_id id;
    amble_look look;
    amio_properties properties;
    const char *file; /* that it is in */
    uint32_t line;    /* 0 if it is not known */
    char place[64];
} amio_thing;

typedef struct amio_keymap {
    const char *name;
    amble_def def;
} amio_keymap;

/* What a world does not tell of a platform. */
typedef struct amio_route {
    amble_id id;
    float speed;
    uint32_t start;
    const float *angles; /* one for each node, or null */
} amio_route;

/* Something that a level names, and that cannot be looked for while it is read. */
typedef struct amio_mention {
    enum { AMIO_PICTURE, AMIO_WAVE, AMIO_SOUND, AMIO_THING, AMIO_NOTE } type;
    const char *text; /* the path, the name, or a note for the review to pass on */
    uint32_t kinds;   /* of a thing: a bit for each AMBLE_KIND_ that will do */
    const char *file, *field;
    uint32_t line; /* 0 if it is not known */

    /* The picture of a sheet must have this many cells of this size. */
    uint64_t cells;
    uint32_t cell_width, cell_height;
} amio_mention;

/* What a level knows of a sheet besides its amble_sheet. */
typedef struct amio_frames {
    const amble_frame *table;
    const amble_clip *clips;
    uint32_t count, clip_count;
    float figure; /* the height in pixels that its scale is fitted by; 0 if that is stated */
} amio_frames;

/* A file that lies inside another, such as a GLB's texture. */
typedef struct amio_inner_file {
    const char *path; /* made up, and no real file's */
    const void *bytes;
    size_t size;
} amio_inner_file;

struct amble_level {
    amble_defs *defs;
    bool owns_defs;
    amble_files files;
    const char *id, *path;
    amble_ambience ambience;
    amble_level_source source;
    amio_properties properties;
    struct amio_painting *painting; /* null without a map */
    amio_list commands;  /* bytes: one amble_command after another, each as long as its `size` */
    amio_list things;    /* amio_thing, sorted by id once the level is built */
    amio_list materials; /* amble_material */
    amio_list sheets;    /* amble_sheet */
    amio_list frames;    /* amio_frames: those of each sheet */
    amio_list skins;     /* amble_skin */
    amio_list inner;     /* amio_inner_file */
    amio_list markers;   /* amble_marker */
    amio_list tickets;   /* amble_id; see amio_draft_ticket */
    amio_list scenery;   /* amble_scenery */
    amio_list sounds;    /* amble_sound */
    amio_list keymaps;   /* amio_keymap */
    amio_list routes;    /* amio_route */
    amio_list mentions;  /* amio_mention */
    amio_list warnings;  /* amble_error */
    amio_list blocks;    /* void *, from malloc: all that the others point to */
};

/* Orders two records that start with an id, for qsort and bsearch. */
int amio_compare_ids(const void *a, const void *b);

/* Null if the level did not add it. */
const amio_thing *amio_find_thing(const amble_level *level, amble_id id);

/* Copies the item of that number, from 1, into a host's struct of `size` bytes. */
amble_status amio_give_item(const amio_list *list, size_t item_size, uint32_t number, void *out,
                            uint32_t size);

/* Fills in `own` from the host's config, which may be null. */
amble_status amio_take_level_config(amble_level_config *own, const amble_level_config *given,
                                    const char *path, amble_error *error);

amble_ambience amio_default_ambience(amble_bool indoors);

#endif
