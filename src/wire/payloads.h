#ifndef AMB_WIRE_PAYLOADS_H
#define AMB_WIRE_PAYLOADS_H

#include "wire/values.h"

#include <amble/tuning.h>

typedef enum amb_payload_shape {
    AMB_PAYLOAD_FIXED = 1, /* all the values of its form */
    AMB_PAYLOAD_CONFIG,    /* a row, as long as the config says */
    AMB_PAYLOAD_TUNING,    /* the same, of amb_tuning_form */
    AMB_PAYLOAD_PATCH
} amb_payload_shape;

typedef struct amb_payload {
    amb_payload_shape shape;
    uint32_t size; /* of its member of `as` */
    amb_form form;
} amb_payload;

/* Null for what is no kind of command. */
const amb_payload *amb_payload_of(uint32_t kind);

typedef struct amb_tuning_members {
    amb_member members[sizeof(amble_tuning) / sizeof(uint32_t)];
} amb_tuning_members;

amb_form amb_tuning_form(amb_tuning_members *room);

#endif
