/* Switches, and the platforms that they drive along paths.
 *
 * Switches and platforms each have a signal. A platform is active while any signal connected to it
 * is on, and always if none is connected. It reads signals as they were before anything moved in
 * the tick, so the order in which things were added never matters. */
#ifndef AMBLE_STAGE_H
#define AMBLE_STAGE_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

typedef struct amble_switch_config {
    uint32_t size;
    amble_bool on;
    amble_def name; /* may be 0 */
    uint32_t tag;   /* the host's */
} amble_switch_config;

AMBLE_API void amble_switch_defaults(amble_switch_config *out, uint32_t size);

/* `out` may be null. */
AMBLE_API amble_status amble_switch_add(amble_world *world, const amble_switch_config *config,
                                        amble_id *out);
AMBLE_API amble_status amble_switch_set(amble_world *world, amble_id id, amble_bool on);

/* The signal of a switch or a platform; false for anything else. */
AMBLE_API amble_bool amble_signal(const amble_world *world, amble_id id);

/* Defines a path of at least one node: the places of a platform's origin. `angles` is null, or a
 * yaw for each node, which is not wrapped: 0 to 360 is a full turn. */
AMBLE_API amble_status amble_path_define(amble_defs *defs, const amble_vec3 *nodes,
                                         const float *angles, uint32_t count, amble_def *out);

enum {
    /* While active, visits each node and then goes straight back to the first. While not, finishes
     * its leg and retraces its way to the first node, resting at each. Its signal is on while it
     * travels. A path of exactly two nodes is eased. */
    AMBLE_PLATFORM_PATH = 0,
    /* Between the first two nodes: out while active and back while not, turning round in mid-way.
     * Its signal is always on. */
    AMBLE_PLATFORM_LOOP = 1,
    /* Like AMBLE_PLATFORM_PATH, but turns round at the ends. */
    AMBLE_PLATFORM_PINGPONG = 2
};

typedef struct amble_platform_config {
    uint32_t size;
    amble_def shape; /* its deck */
    amble_def path;
    uint32_t mode;   /* AMBLE_PLATFORM_ [path] */
    float speed;     /* thousandths of a leg a frame, whatever the leg's length [10] */
    uint32_t start;  /* the node it starts on; 0 or 1 in loop mode [0] */
    float rest;      /* frames at each node while retracing [0] */
    float dwell;     /* frames at each node while active [0] */
    float friction;  /* as a solid's */
    uint32_t layers; /* as a solid's */
    amble_def name;  /* may be 0 */
    uint32_t tag;    /* the host's */
} amble_platform_config;

AMBLE_API void amble_platform_defaults(amble_platform_config *out, uint32_t size);

/* Adds a platform. It carries whoever stands on it, pushes whoever is in its way, and crushes
 * whoever it squeezes against something solid. `out` may be null. */
AMBLE_API amble_status amble_platform_add(amble_world *world, const amble_platform_config *config,
                                          amble_id *out);

/* Lets the signal of a switch or another platform drive `platform`, or takes it away again.
 * A source that is removed while connected counts as off. */
AMBLE_API amble_status amble_platform_connect(amble_world *world, amble_id platform,
                                              amble_id source, amble_bool connected);

typedef struct amble_platform_info {
    amble_vec3 position;
    float yaw;
    amble_vec3 velocity;   /* over the last tick */
    amble_bool on;         /* its signal */
    amble_bool active;     /* whether it was driven in the last tick */
    amble_bool travelling; /* under way, rather than at rest */
    uint32_t node;         /* the one it is on or bound for; means nothing in loop mode */
    float progress;        /* 0 to 1000 along the leg */
    float wait;            /* frames of rest left */
    uint32_t mode;         /* AMBLE_PLATFORM_ */
    uint32_t node_count;
    uint32_t source_count; /* signals connected to it */
} amble_platform_info;

AMBLE_API amble_status amble_platform_get(const amble_world *world, amble_id platform,
                                          amble_platform_info *out, uint32_t size);

AMBLE_END_DECLS

#endif
