/* News that waits for the host to poll it. */
#ifndef AMNET_NEWS_H
#define AMNET_NEWS_H

#include "base/bytes.h"

#include <amble/net.h>

/* Starts as zeros. */
typedef struct amnet_news_queue {
    amnet_buffer waiting;
    size_t read;
    amnet_buffer given; /* what the last poll points into */
} amnet_news_queue;

/* Copies what `news` points to; null is empty. A host that never polls loses the latest. */
void amnet_post(amnet_news_queue *queue, amble_news news);
bool amnet_poll(amnet_news_queue *queue, amble_news *out, uint32_t size);
void amnet_free_news(amnet_news_queue *queue);

#endif
