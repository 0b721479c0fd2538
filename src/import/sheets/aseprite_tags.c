/* An export's clips: its tags, or else the frames whose names differ only in a number. */
#include "import/sheets/aseprite.h"
#include "io/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " _-/.#("

enum { FORWARD, REVERSE, PINGPONG, PINGPONG_REVERSE };

typedef struct tag {
    const char *name;
    uint32_t from, to, way, passes;
    bool is_direction;       /* its name says nothing else */
    bool is_heading;         /* it only lends its name to those within it */
    const struct tag *under; /* its heading, or null */
} tag;

/* Aseprite writes the number as a string. */
static void read_passes(amio_node repeat, uint32_t *out) {
    if (!json_is_string(repeat.json)) {
        amio_read_whole(repeat, out);
    } else if (!amio_parse_whole(json_string_value(repeat.json), out)) {
        amio_node_fail(&repeat, AMBLE_ERR_VALUE, "must be a whole number");
    }
}

static void read_tag(const amio_node *node, tag *out) {
    static const char *const ways[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    *out = (tag){.name = ""};
    if (!amio_expect(node, json_is_object(node->json), "an object")) return;
    amio_read_string(amio_child(node, "name"), &out->name);
    if (!amio_read_whole(amio_child(node, "from"), &out->from) ||
        !amio_read_whole(amio_child(node, "to"), &out->to) || out->from > out->to) {
        amio_node_fail(node, AMBLE_ERR_FORMAT, "needs a \"from\", and a \"to\" that is no less");
    }
    amio_read_choice(amio_child(node, "direction"), ways, &out->way);
    read_passes(amio_child(node, "repeat"), &out->passes);
    out->is_direction = amio_direction_named(out->name) != AMIO_NO_DIRECTION;
}

/* Tags such as "Up" and "Down" may lie within a "Walk", or the other way round. */
static void find_headings(tag *tags, size_t count) {
    for (tag *inner = tags; inner < tags + count; inner++) {
        tag *nearest = NULL;
        for (tag *outer = tags; outer < tags + count; outer++) {
            if (outer->is_direction == inner->is_direction || outer->from > inner->from ||
                outer->to < inner->to || outer->to - outer->from == inner->to - inner->from) {
                continue;
            }
            if (!nearest || outer->to - outer->from < nearest->to - nearest->from) nearest = outer;
        }
        inner->under = nearest;
        if (nearest) nearest->is_heading = true;
    }
}

static void start_run(amio_art *art, const char *name, const tag *manner) {
    amio_run *run =
        amio_art_start_run(art, amio_builder_keep(art->builder, name), AMIO_NO_DIRECTION);
    if (run && manner && manner->way >= PINGPONG) run->play = AMBLE_PLAY_PINGPONG;
}

static bool is_reversed(const tag *manner) {
    return manner && (manner->way == REVERSE || manner->way == PINGPONG_REVERSE);
}

static void add_tag(const amio_export *export, const tag *one) {
    char joined[AMIO_NAME_SIZE];
    if (one->under) snprintf(joined, sizeof joined, "%.60s %.60s", one->under->name, one->name);
    start_run(export->art, one->under ? joined : one->name, one);
    for (uint32_t i = 0; i <= one->to - one->from; i++) {
        uint32_t frame = is_reversed(one) ? one->to - i : one->from + i;
        amio_art_add_step(export->art, export->file->first_frame + frame);
    }
    amio_art_repeat(export->art, one->passes);
}

static void add_tags(const amio_export *export, const amio_node *list, tag *tags, size_t count) {
    find_headings(tags, count);
    for (size_t i = 0; i < count && !amio_failed(export->art->builder); i++) {
        amio_node node = amio_element(list, i);
        if (tags[i].to >= export->frame_count) {
            amio_node_warn(&node,
                           "\"%.60s\" goes to frame %lu, but the last is %lu; export all frames, "
                           "and untick Ignore Empty",
                           tags[i].name, (unsigned long)tags[i].to,
                           (unsigned long)export->frame_count - 1);
            tags[i].to = export->frame_count - 1;
        }
        if (tags[i].from <= tags[i].to && !tags[i].is_heading) add_tag(export, &tags[i]);
    }
}

/* A frame, by what its name says. */
typedef struct member {
    const char *clip;
    size_t length;
    uint32_t place, frame;
    uint32_t first; /* the earliest frame of its clip */
} member;

/* With split tags, names are "title #tag 3.aseprite". */
static member member_of(const amio_entry_frame *entry) {
    member out = {.clip = entry->name, .frame = entry->number};
    amio_frame_number(entry->name, &out.length, &out.place);
    const char *mark = strstr(entry->name, " #");
    if (mark && (size_t)(mark + 2 - entry->name) <= out.length) {
        out.clip = mark + 2;
        out.length -= (size_t)(out.clip - entry->name);
    }
    while (out.length && strchr(SEPARATORS, out.clip[out.length - 1])) out.length--;
    return out;
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_clips(const member *a, const member *b) {
    int order = compare_numbers(a->length, b->length);
    return order ? order : memcmp(a->clip, b->clip, a->length);
}

static int by_clip(const void *one, const void *other) {
    const member *a = one, *b = other;
    int order = compare_clips(a, b);
    return order ? order : compare_numbers(a->frame, b->frame);
}

/* A packer lists "walk_10" before "walk_2". */
static int by_place(const void *one, const void *other) {
    const member *a = one, *b = other;
    if (a->first != b->first) return compare_numbers(a->first, b->first);
    return compare_numbers((uint64_t)a->place << 32 | a->frame,
                           (uint64_t)b->place << 32 | b->frame);
}

static void sort_members(const amio_export *export, member *members) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < export->entry_count; i++) {
        if (export->entries[i].number == count) members[count++] = member_of(&export->entries[i]);
    }
    qsort(members, count, sizeof *members, by_clip);
    for (uint32_t i = 0; i < count; i++) {
        bool goes_on = i && compare_clips(&members[i - 1], &members[i]) == 0;
        members[i].first = goes_on ? members[i - 1].first : members[i].frame;
    }
    qsort(members, count, sizeof *members, by_place);
}

static void add_group(const amio_export *export, const member *members, uint32_t length,
                      const tag *tags, size_t count) {
    char *name = amio_builder_allocate(export->art->builder, members->length + 1, 1);
    if (!name) return;
    memcpy(name, members->clip, members->length);
    const tag *manner = NULL;
    for (size_t i = 0; !manner && i < count; i++)
        manner = strcmp(tags[i].name, name) ? NULL : &tags[i];
    start_run(export->art, *name ? name : amio_art_title(export->art), manner);
    free(name);
    for (uint32_t i = 0; i < length; i++) {
        uint32_t frame = members[is_reversed(manner) ? length - 1 - i : i].frame;
        amio_art_add_step(export->art, export->file->first_frame + frame);
    }
    amio_art_repeat(export->art, manner ? manner->passes : 0);
}

/* A tag of a group's name says how it plays. */
static void add_groups(const amio_export *export, const tag *tags, size_t count) {
    amio_art *art = export->art;
    member *members = amio_builder_allocate(art->builder, export->frame_count, sizeof *members);
    if (!members) return;
    sort_members(export, members);
    for (uint32_t start = 0, end = 0, groups = 0; start < export->frame_count; start = end) {
        while (end < export->frame_count && members[end].first == members[start].first) end++;
        if (groups++ == AMIO_CLIP_LIMIT) {
            amio_art_fail(art, AMBLE_ERR_VALUE, 0, "its frames' names make more than %d clips",
                          AMIO_CLIP_LIMIT);
            break;
        }
        add_group(export, members + start, end - start, tags, count);
    }
    free(members);
}

/* Split tags leave out the frames between tags and repeat those in two, while `from` and `to` go
 * on counting the sprite's own. */
static bool has_split_tags(const amio_export *export, const tag *tags, size_t count) {
    member first = member_of(&export->entries[0]);
    for (size_t i = 0; first.clip != export->entries[0].name && i < count; i++) {
        if (strlen(tags[i].name) == first.length &&
            !memcmp(tags[i].name, first.clip, first.length)) {
            return true;
        }
    }
    return false;
}

void amio_add_export_runs(amio_export *export) {
    amio_node list = amio_child(&export->meta, "frameTags");
    size_t count = amio_length(&list);
    if (count > AMIO_CLIP_LIMIT) {
        amio_node_fail(&list, AMBLE_ERR_VALUE, "can be %d at most", AMIO_CLIP_LIMIT);
        return;
    }
    tag *tags = amio_builder_allocate(export->art->builder, count + 1, sizeof *tags);
    for (size_t i = 0; tags && i < count; i++) {
        amio_node node = amio_element(&list, i);
        read_tag(&node, &tags[i]);
    }
    size_t runs = export->art->runs.count;
    if (tags && !amio_failed(export->art->builder)) {
        if (!has_split_tags(export, tags, count)) add_tags(export, &list, tags, count);
        if (export->art->runs.count == runs) add_groups(export, tags, count);
    }
    export->art->clips += (uint32_t)count;
    free(tags);
}
