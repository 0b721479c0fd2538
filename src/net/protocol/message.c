#include "protocol/message.h"

/* A message is its type, and then those of these that it has, in this order. */
enum {
    SEAT = 1 << 0,
    CODE = 1 << 1,
    FLAGS = 1 << 2,
    FRAME = 1 << 3,
    COUNT = 1 << 4,
    STAMP = 1 << 5,
    BUILD = 1 << 6,
    TEXT = 1 << 7,
    PROOFS = 1 << 8,
    BODY = 1 << 9
};

static const uint16_t layouts[AMNET_MESSAGE_LIMIT] = {
    [AMNET_BYE] = CODE | FLAGS | TEXT,
    [AMNET_CHAT] = SEAT | CODE | TEXT,
    [AMNET_HOST] = BODY,
    [AMNET_HELLO] = SEAT | CODE | BUILD | TEXT | PROOFS,
    [AMNET_INPUT] = FRAME | COUNT | STAMP | BODY,
    [AMNET_MEND] = FRAME,
    [AMNET_CHALLENGE] = BODY,
    [AMNET_WELCOME] = SEAT | BODY,
    [AMNET_PLAYER] = SEAT | FLAGS | TEXT,
    [AMNET_LEFT] = SEAT | CODE | TEXT,
    [AMNET_RESUME] = FRAME | COUNT,
    [AMNET_STATE] = BODY,
    [AMNET_FRAME] = FRAME | BODY,
    [AMNET_ECHO] = FRAME | BODY,
    [AMNET_PACE] = FRAME | STAMP,
    [AMNET_BULK] = COUNT,
};

/* Sums of two never overflow, and a double holds each exactly. */
static const uint64_t most_counted = (uint64_t)1 << 48;

void amnet_put_message(amnet_buffer *buffer, const amnet_message *message) {
    unsigned has = layouts[message->type];
    amnet_put_number(buffer, message->type);
    if (has & SEAT) amnet_put_number(buffer, message->seat);
    if (has & CODE) amnet_put_number(buffer, message->code);
    if (has & FLAGS) amnet_put_number(buffer, message->flags);
    if (has & FRAME) amnet_put_number(buffer, message->frame);
    if (has & COUNT) amnet_put_number(buffer, message->count);
    if (has & STAMP) amnet_put_number(buffer, message->stamp);
    if (has & BUILD) amnet_put_fixed(buffer, message->build, sizeof message->build);
    if (has & TEXT) amnet_put_span(buffer, message->text);
    if (has & PROOFS) {
        amnet_put_span(buffer, message->password);
        amnet_put_span(buffer, message->holder);
        amnet_put_span(buffer, message->token);
    }
    if (has & BODY) amnet_put(buffer, message->body.bytes, message->body.size);
}

bool amnet_read_message(amnet_span bytes, amnet_message *out) {
    amnet_reader reader = {bytes, false};
    *out = (amnet_message){.type = (uint32_t)amnet_get_number(&reader, AMNET_MESSAGE_LIMIT - 1)};
    unsigned has = layouts[out->type];
    if (has & SEAT) out->seat = (uint32_t)amnet_get_number(&reader, UINT32_MAX);
    if (has & CODE) out->code = (uint32_t)amnet_get_number(&reader, UINT32_MAX);
    if (has & FLAGS) out->flags = (uint32_t)amnet_get_number(&reader, UINT32_MAX);
    if (has & FRAME) out->frame = amnet_get_number(&reader, most_counted);
    if (has & COUNT) out->count = amnet_get_number(&reader, most_counted);
    if (has & STAMP) out->stamp = amnet_get_number(&reader, most_counted);
    if (has & BUILD) out->build = amnet_get_fixed(&reader, sizeof out->build);
    if (has & TEXT) out->text = amnet_get_span(&reader);
    if (has & PROOFS) {
        out->password = amnet_get_span(&reader);
        out->holder = amnet_get_span(&reader);
        out->token = amnet_get_span(&reader);
    }
    if (has & BODY) out->body = amnet_get(&reader, reader.rest.size);
    return has && !reader.failed && !reader.rest.size;
}
