/* The tools' lists, whose rows each show one thing and can change it. */
#ifndef APP_WINDOW_TOOLS_LISTS_H
#define APP_WINDOW_TOOLS_LISTS_H

#include "input/players.h"

typedef enum tool_list {
    LIST_OVERLAY,
    LIST_SWITCHES,
    LIST_ACTORS,
    LIST_SPAWNS,
    LIST_TUNING,
    LIST_COUNT
} tool_list;

/* What the lists act on. */
typedef struct list_subject {
    const player *player;
    uint32_t overlay; /* AMBLE_DEBUG_ */
} list_subject;

typedef struct list_row {
    char name[64], value[24];
    bool lit;
} list_row;

const char *list_title(tool_list list);

/* What using a row does. */
const char *list_verb(tool_list list);

uint32_t list_length(const list_subject *s, tool_list list);
list_row list_row_at(const list_subject *s, tool_list list, uint32_t index);

/* `way` is -1 or 1 to lower or raise a number, and 0 to use the row. A refusal leaves its cause in
 * the world's error. */
amble_status list_change(list_subject *s, tool_list list, uint32_t index, int way);

#endif
