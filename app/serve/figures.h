/* How hard the server is working. */
#ifndef APP_SERVE_FIGURES_H
#define APP_SERVE_FIGURES_H

#include <amble/server.h>

/* The counters at one time. */
typedef struct figures {
    double seconds, processor_seconds;
    amble_server_info server;
} figures;

figures figures_now(const amble_server *server);

/* Adds the rates between two times, and the totals at the second, to the log's open entry. */
void figures_log(const figures *before, const figures *now);

#endif
