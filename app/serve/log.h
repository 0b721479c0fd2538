/* The server's log: a line of JSON on standard output for each entry. A reader that is slow or gone
 * never holds up the game. Entries that then find no room are dropped whole, and counted. */
#ifndef APP_SERVE_LOG_H
#define APP_SERVE_LOG_H

#include <stdbool.h>
#include <stdint.h>

/* Call it before any file or socket is opened. False if memory ran out. */
bool log_open(void);

/* An entry is begun, given its fields, and ended. */
void log_begin(const char *event);
void log_text(const char *key, const char *text);
void log_whole(const char *key, uint64_t value);
void log_number(const char *key, double value);
void log_bool(const char *key, bool value);
void log_hash(const char *key, uint64_t hash);
void log_end(void);

/* Writes what the reader has room for. */
void log_flush(void);

/* Gives the reader a second to take the rest. */
void log_close(void);

#endif
