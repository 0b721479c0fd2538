#include "lists.h"

#include "ui/geometry.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *title, *verb;
    uint32_t kind; /* of the things in it */
} lists[LIST_COUNT] = {[LIST_OVERLAY] = {"Overlay", "Show or hide", AMBLE_KIND_NONE},
                       [LIST_SWITCHES] = {"Switches", "Flip", AMBLE_KIND_SWITCH},
                       [LIST_ACTORS] = {"Actors", "Take over", AMBLE_KIND_ACTOR},
                       [LIST_SPAWNS] = {"Spawns", "Teleport", AMBLE_KIND_SPAWN},
                       [LIST_TUNING] = {"Tuning", "Default", AMBLE_KIND_NONE}};

const char *list_title(tool_list list) {
    return lists[list].title;
}

const char *list_verb(tool_list list) {
    return lists[list].verb;
}

uint32_t list_length(const list_subject *s, tool_list list) {
    uint32_t length = 0;
    if (lists[list].kind) return amble_count(s->player->world, lists[list].kind);
    while (list == LIST_OVERLAY && amble_debug_category_name(1U << length)) length++;
    while (list == LIST_TUNING && amble_tuning_field_at(length)) length++;
    return length;
}

static amble_id thing_at(const amble_world *world, tool_list list, uint32_t index) {
    amble_id id = amble_next(world, lists[list].kind, 0);
    for (; id && index > 0; index--) id = amble_next(world, lists[list].kind, id);
    return id;
}

/* A member of any type, as a number. */
static float value_of(const amble_tuning *tuning, const amble_tuning_field *field) {
    union {
        float number;
        uint32_t whole;
    } value;
    memcpy(&value, (const char *)tuning + field->offset, sizeof value);
    return field->type == AMBLE_TUNING_NUMBER ? value.number : (float)value.whole;
}

static float default_of(const amble_tuning_field *field) {
    amble_tuning defaults;
    amble_tuning_defaults(&defaults, sizeof defaults);
    return value_of(&defaults, field);
}

static list_row tuning_row(const amble_world *world, const amble_tuning_field *field) {
    amble_tuning tuning;
    amble_world_get_tuning(world, &tuning, sizeof tuning);
    float value = value_of(&tuning, field);
    list_row row = {.lit = value != default_of(field)};
    snprintf(row.name, sizeof row.name, "%s", field->name);
    if (field->type == AMBLE_TUNING_NUMBER) {
        snprintf(row.value, sizeof row.value, "%.4g", (double)value);
    } else {
        const char *truth = value > 0 ? "true" : "false";
        snprintf(row.value, sizeof row.value, "%s",
                 field->choices ? field->choices[(size_t)value] : truth);
    }
    return row;
}

list_row list_row_at(const list_subject *s, tool_list list, uint32_t index) {
    const amble_world *world = s->player->world;
    if (list == LIST_TUNING) return tuning_row(world, amble_tuning_field_at(index));
    amble_id thing = list == LIST_OVERLAY ? 0 : thing_at(world, list, index);
    const char *name = thing ? amble_name_of(world, thing) : amble_debug_category_name(1U << index);
    list_row row = {.lit = thing ? amble_signal(world, thing) : s->overlay >> index & 1};
    const char *value = list == LIST_SPAWNS ? "" : row.lit ? "on" : "off";
    if (list == LIST_ACTORS) {
        row.lit = thing == player_seat(s->player).focus;
        value = row.lit ? "focus" : "";
    }
    snprintf(row.value, sizeof row.value, "%s", value);
    snprintf(row.name, sizeof row.name, "%s", name);
    if (!name[0]) snprintf(row.name, sizeof row.name, "number %lu", (unsigned long)index + 1);
    return row;
}

/* A round step of between a tenth and a hundredth of the number. */
static float stepped(const amble_tuning_field *field, float value, int way) {
    if (field->type != AMBLE_TUNING_NUMBER) {
        int count = field->choices ? 0 : 2;
        while (field->choices && field->choices[count]) count++;
        return count ? (float)(((int)value + way + count) % count) : value;
    }
    float scale = fmaxf(fabsf(value), fabsf(default_of(field)));
    if (scale <= 0) scale = fminf(field->max, 10);
    float step = powf(10, floorf(log10f(scale) + 0.001f) - 1);
    return clamped((roundf(value / step) + (float)way) * step, field->min, field->max);
}

static amble_status change_tuning(amble_world *world, const amble_tuning_field *field, int way) {
    amble_tuning tuning;
    amble_world_get_tuning(world, &tuning, sizeof tuning);
    float number = way ? stepped(field, value_of(&tuning, field), way) : default_of(field);
    char *member = (char *)&tuning + field->offset;
    if (field->type == AMBLE_TUNING_NUMBER) {
        memcpy(member, &number, sizeof number);
    } else {
        memcpy(member, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
    }
    return amble_world_set_tuning(world, &tuning);
}

amble_status list_change(list_subject *s, tool_list list, uint32_t index, int way) {
    const player *p = s->player;
    if (index >= list_length(s, list)) return AMBLE_OK;
    amble_id thing = lists[list].kind ? thing_at(p->world, list, index) : 0;
    switch (list) {
    case LIST_SWITCHES:
        return amble_switch_set(p->world, thing, !amble_signal(p->world, thing));
    case LIST_ACTORS:
        return amble_seat_set_focus(p->world, p->seat, thing);
    case LIST_SPAWNS:
        return amble_actor_send_to(p->world, player_actor(p), thing);
    case LIST_TUNING:
        return change_tuning(p->world, amble_tuning_field_at(index), way);
    default:
        s->overlay ^= 1U << index;
        return AMBLE_OK;
    }
}
