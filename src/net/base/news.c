#include "base/news.h"

#include "base/calls.h"
#include "base/text.h"
#include "common/sized.h"

enum { MOST_WAITING = 8 * 1024 * 1024 };

static void put_text(amnet_buffer *buffer, const char *text) {
    amnet_span span = amnet_text(text);
    span.size++;
    amnet_put_span(buffer, span);
}

void amnet_post(amnet_news_queue *queue, amble_news news) {
    amnet_buffer *waiting = &queue->waiting;
    size_t before = waiting->size;
    if (before > MOST_WAITING) return;
    amnet_put_number(waiting, news.kind);
    amnet_put_number(waiting, news.code);
    amnet_put_number(waiting, news.seat);
    amnet_put_span(waiting, (amnet_span){news.bytes, news.size});
    put_text(waiting, news.name);
    put_text(waiting, news.text);
    put_text(waiting, news.address);
    if (waiting->failed) waiting->size = before;
    waiting->failed = false;
}

bool amnet_poll(amnet_news_queue *queue, amble_news *out, uint32_t size) {
    amnet_buffer *waiting = &queue->waiting, *given = &queue->given;
    if (!out || queue->read == waiting->size) return false;
    amnet_reader reader = {{waiting->bytes + queue->read, waiting->size - queue->read}, false};
    amble_news news = {0};
    news.kind = (uint32_t)amnet_get_number(&reader, UINT32_MAX);
    news.code = (uint32_t)amnet_get_number(&reader, UINT32_MAX);
    news.seat = (uint32_t)amnet_get_number(&reader, UINT32_MAX);

    /* The host may cause more news while it holds this, which would move `waiting`. The bytes come
     * first, so that they are aligned for whatever it keeps in them. */
    size_t ends[4];
    amnet_clear(given);
    for (size_t i = 0; i < 4; i++) {
        amnet_span part = amnet_get_span(&reader);
        amnet_put(given, part.bytes, part.size);
        ends[i] = given->size;
    }
    if (given->failed) return false;
    news.bytes = given->bytes;
    news.size = (uint32_t)ends[0];
    news.name = (const char *)given->bytes + ends[0];
    news.text = (const char *)given->bytes + ends[1];
    news.address = (const char *)given->bytes + ends[2];

    if (!reader.rest.size) amnet_clear(waiting);
    queue->read = waiting->size - reader.rest.size;
    amc_give(out, size, &news, sizeof news);
    return true;
}

void amnet_free_news(amnet_news_queue *queue) {
    amnet_free(&queue->waiting);
    amnet_free(&queue->given);
}
