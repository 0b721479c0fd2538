/* The server's news as entries of its log. */
#ifndef APP_SERVE_NEWS_LOG_H
#define APP_SERVE_NEWS_LOG_H

#include <amble/net.h>

/* Anybody can get refused, so only so many a second are logged, and the rest are counted. */
enum { REFUSALS_A_SECOND = 10 };

/* Starts zeroed. */
typedef struct refusals {
    double since;
    uint32_t logged;
    uint64_t unlogged;
} refusals;

/* Host messages are left to the caller. `now` is in seconds. */
void news_log(const amble_news *news, uint32_t tick, refusals *recent, double now);

/* Begins an entry about the player whom the news is of. */
void news_log_begin(const char *event, const amble_news *news, uint32_t tick);

#endif
