/* The server's news as entries of its log. */
#ifndef APP_SERVE_NEWS_LOG_H
#define APP_SERVE_NEWS_LOG_H

#include <amble/net.h>

/* Host messages are left to the caller. */
void news_log(const amble_news *news, uint32_t tick);

/* Begins an entry about the player whom the news is of. */
void news_log_begin(const char *event, const amble_news *news, uint32_t tick);

#endif
