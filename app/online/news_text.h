/* A client's news in words. */
#ifndef APP_ONLINE_NEWS_TEXT_H
#define APP_ONLINE_NEWS_TEXT_H

#include <amble/net.h>

#include <stdbool.h>

enum { NEWS_TEXT_CAPACITY = 640 };

/* One line without its end, such as "Ann joined" or "(OOC) Ann: hello". The server's answer to a
 * request that it refused is among them. False for news that a player need not be told. */
bool news_text(const amble_news *news, char text[NEWS_TEXT_CAPACITY]);

#endif
