target_sources(amble-program PRIVATE figures.c holders.c log.c news_log.c serve.c)
