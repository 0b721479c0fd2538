/* What a loaded script consists of. */
#ifndef AMIO_SCRIPT_DATA_H
#define AMIO_SCRIPT_DATA_H

#include "io/list.h"

#include <amble/script.h>

typedef enum amio_verb {
    AMIO_KEY_DOWN,
    AMIO_KEY_UP,
    AMIO_STICK,
    AMIO_BLUR,
    AMIO_FOCUS,
    AMIO_YAW,
    AMIO_SET_FLAG,
    AMIO_LOCK_CAMERA,
    AMIO_SWITCH
} amio_verb;

/* A tenth of an amble_command's size, with every name already looked up. */
typedef struct amio_event {
    amble_id target;
    union {
        uint32_t key;
        float yaw;
        amble_id focus;
        struct {
            float x, y;
        } stick;
        struct {
            uint32_t flag;
            amble_bool on;
        } set;
    } as;
    uint32_t line;
    amio_verb verb;
} amio_event;

/* The events of one tick. */
typedef struct amio_batch {
    uint32_t tick;
    uint32_t first, count;
} amio_batch;

struct amble_script {
    amio_list events;  /* amio_event */
    amio_list batches; /* amio_batch, in tick order */
    char path[];
};

#endif
