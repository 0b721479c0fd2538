#include "labels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct made_up_label {
    amble_id id;
    char *text;
} made_up_label;

static char *make_up(const amble_world *world, const char *list, unsigned long place) {
    char plain[32];
    size_t length = (size_t)snprintf(plain, sizeof plain, "%s[%lu]", list, place);
    char *text = strdup(plain);
    while (text && amble_find(world, text)) {
        char *longer = realloc(text, ++length + 1);
        if (longer) {
            memcpy(longer + length - 1, "'", 2);
        } else {
            free(text);
        }
        text = longer;
    }
    return text;
}

static bool label_unnamed(labels *names, uint32_t kind, const char *list) {
    const amble_world *world = names->world;
    unsigned long place = 0;
    for (amble_id id = amble_next(world, kind, 0); id; id = amble_next(world, kind, id), place++) {
        if (*amble_name_of(world, id)) continue;
        char *text = make_up(world, list, place);
        if (!text) return false;
        names->made_up[names->count++] = (made_up_label){id, text};
    }
    return true;
}

static int compare_ids(const void *a, const void *b) {
    amble_id first = ((const made_up_label *)a)->id, second = ((const made_up_label *)b)->id;
    return (first > second) - (first < second);
}

bool labels_open(labels *out, const amble_world *world) {
    size_t most =
        (size_t)amble_count(world, AMBLE_KIND_ACTOR) + amble_count(world, AMBLE_KIND_PLATFORM);
    *out = (labels){.world = world, .made_up = calloc(most + 1, sizeof *out->made_up)};
    if (!out->made_up || !label_unnamed(out, AMBLE_KIND_ACTOR, "actors") ||
        !label_unnamed(out, AMBLE_KIND_PLATFORM, "platforms")) {
        return false;
    }
    qsort(out->made_up, out->count, sizeof *out->made_up, compare_ids);
    return true;
}

void labels_close(labels *names) {
    for (size_t i = 0; i < names->count; i++) free(names->made_up[i].text);
    free(names->made_up);
    *names = (labels){0};
}

const char *label_of(const labels *names, amble_id id) {
    if (!id) return NULL;
    made_up_label wanted = {.id = id};
    const made_up_label *found =
        bsearch(&wanted, names->made_up, names->count, sizeof wanted, compare_ids);
    return found ? found->text : amble_name_of(names->world, id);
}
