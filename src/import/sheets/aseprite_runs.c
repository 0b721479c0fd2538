/* An export's clips: its tags, or else the groups of frames whose names differ only in a number. */
#include "import/sheets/aseprite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " _-/.#("

/* A frame, by what its name says. In full, that is "title (layer) #tag 3.aseprite". */
typedef struct member {
    const char *group;
    size_t length; /* of that */
    size_t tag_at; /* in that; 0 if it is all tag, or has none */
    bool has_tag, has_layer;
    uint32_t place, frame;
    uint32_t first; /* the earliest frame of its group */
} member;

typedef struct clips {
    const amio_export *export;
    amio_node list;
    amio_tag *tags;
    size_t tag_count;
    member *members; /* one for each frame, by groups */
    bool by_numbers; /* tags count those, and not the frames as the file lists them */
} clips;

static member member_of(const amio_export *export, const amio_entry_frame *entry) {
    member out = {.group = entry->name, .frame = entry->number};
    amio_frame_number(entry->name, &out.length, &out.place);
    while (out.length && strchr(SEPARATORS, out.group[out.length - 1])) out.length--;
    const char *end = out.group + out.length;
    const char *layer = strstr(out.group, " ("), *tag = strstr(out.group, " #");
    out.has_tag = tag && tag < end;
    out.has_layer = !export->layered && layer && layer < (out.has_tag ? tag : end);
    if (!out.has_tag) return out;
    out.group = out.has_layer ? layer + 1 : tag + 2;
    out.length = (size_t)(end - out.group);
    out.tag_at = (size_t)(tag + 2 - out.group);
    return out;
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_groups(const member *a, const member *b) {
    int order = compare_numbers(a->length, b->length);
    return order ? order : memcmp(a->group, b->group, a->length);
}

static int by_group(const void *one, const void *other) {
    const member *a = one, *b = other;
    int order = compare_groups(a, b);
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
    for (const amio_entry_frame *entry = export->entries; count < export->frame_count; entry++) {
        if (entry->number == count) members[count++] = member_of(export, entry);
    }
    qsort(members, count, sizeof *members, by_group);
    for (uint32_t i = 0; i < count; i++) {
        bool goes_on = i && compare_groups(&members[i - 1], &members[i]) == 0;
        members[i].first = goes_on ? members[i - 1].first : members[i].frame;
    }
    qsort(members, count, sizeof *members, by_place);
}

static uint32_t group_length(const clips *c, uint32_t start) {
    uint32_t end = start + 1;
    while (end < c->export->frame_count && c->members[end].first == c->members[start].first) end++;
    return end - start;
}

/* The tag counts `members`, or the file's frames if that is null. */
static void add_run(const clips *c, const char *name, const amio_tag *tag, const member *members) {
    amio_art *art = c->export->art;
    amio_run *run =
        amio_art_start_run(art, amio_builder_keep(art->builder, name), AMIO_NO_DIRECTION);
    if (!run) return;
    run->play = tag->returns ? AMBLE_PLAY_PINGPONG : AMBLE_PLAY_LOOP;
    for (uint32_t i = 0; i <= tag->to - tag->from; i++) {
        uint32_t at = tag->reversed ? tag->to - i : tag->from + i;
        amio_art_add_step(art, c->export->file->first_frame + (members ? members[at].frame : at));
    }
    amio_art_repeat(art, tag->passes);
}

/* `layer` is the group that the tags count in, or null. */
static void add_tags(const clips *c, const member *layer) {
    for (size_t i = 0; i < c->tag_count && !amio_failed(c->export->art->builder); i++) {
        amio_tag tag = c->tags[i];
        amio_node node = amio_element(&c->list, i);
        if (tag.to >= c->export->frame_count) {
            tag.to = c->export->frame_count - 1;
            amio_node_warn(&node,
                           "\"%.60s\" goes to frame %lu, but the last is %lu; export all frames, "
                           "and untick Ignore Empty",
                           tag.name, (unsigned long)c->tags[i].to, (unsigned long)tag.to);
        }
        if (tag.from > tag.to || tag.is_heading) continue;
        char name[4 * AMIO_TAG_NAME_LIMIT];
        const char *side = layer ? strstr(layer->group, " (") : "";
        snprintf(name, sizeof name, "%s%s%s%.*s", tag.under ? tag.under->name : "",
                 tag.under ? " " : "", tag.name,
                 layer ? (int)(layer->group + layer->length - side) : 0, side);
        add_run(c, name, &tag, layer || !c->by_numbers ? layer : c->members);
    }
}

static const amio_tag *tag_of(const clips *c, const member *one) {
    size_t length = one->length - one->tag_at;
    for (const amio_tag *tag = c->tags; tag < c->tags + c->tag_count; tag++) {
        if (!strncmp(tag->name, one->group + one->tag_at, length) && !tag->name[length]) return tag;
    }
    return NULL;
}

/* A tag of a group's name says how it plays. */
static void add_group(const clips *c, const member *members, uint32_t length) {
    char *name = amio_builder_allocate(c->export->art->builder, members->length + 1, 1);
    if (!name) return;
    memcpy(name, members->group, members->length);
    const amio_tag *named = tag_of(c, members);
    amio_tag whole = named ? *named : (amio_tag){0};
    whole.from = 0;
    whole.to = length - 1;
    add_run(c, *name ? name : amio_art_title(c->export->art), &whole, members);
    free(name);
}

static void add_groups(const clips *c, bool by_tags) {
    amio_art *art = c->export->art;
    uint32_t start = 0;
    for (uint32_t groups = 0; start < c->export->frame_count && !amio_failed(art->builder);
         groups++) {
        uint32_t length = group_length(c, start);
        if (groups == AMIO_CLIP_LIMIT) {
            amio_art_fail(art, AMBLE_ERR_VALUE, 0, "its frames' names make more than %d clips",
                          AMIO_CLIP_LIMIT);
        } else if (by_tags) {
            add_tags(c, c->members + start);
        } else {
            add_group(c, c->members + start, length);
        }
        start += length;
    }
}

typedef enum arrangement { ONE_SPRITE, SPLIT_TAGS, SPLIT_LAYERS, SEVERAL_SPRITES } arrangement;

/* Tags count the frames of their own sprite, whatever the export has made of those. */
static arrangement arrangement_of(const clips *c) {
    if (c->members->has_tag && tag_of(c, c->members)) return SPLIT_TAGS;
    uint32_t reach = 0, longest = 0, count = c->export->frame_count;
    for (size_t i = 0; i < c->tag_count; i++) {
        if (c->tags[i].to > reach) reach = c->tags[i].to;
    }
    bool are_layers = true;
    for (uint32_t start = 0, length; start < count; start += length) {
        length = group_length(c, start);
        are_layers &= c->members[start].has_layer && !c->members[start].has_tag && reach < length;
        if (length > longest) longest = length;
    }
    if (longest == count || reach >= longest) return ONE_SPRITE;
    if (are_layers) return SPLIT_LAYERS;
    return strstr(c->export->entries->name, ".ase") && c->tag_count ? SEVERAL_SPRITES : ONE_SPRITE;
}

/* A formatter may have sorted the keys, which puts "hero 10" before "hero 2". */
static bool is_sorted_as_text(const clips *c) {
    const amio_entry_frame *entries = c->export->entries;
    for (uint32_t i = 1; i < c->export->entry_count; i++) {
        if (strcmp(entries[i - 1].name, entries[i].name) >= 0) return false;
    }
    return group_length(c, 0) == c->export->frame_count;
}

static void add_clips(const clips *c) {
    amio_art *art = c->export->art;
    size_t runs = art->runs.count;
    arrangement kind = arrangement_of(c);
    if (kind == ONE_SPRITE) add_tags(c, NULL);
    if (kind == SPLIT_LAYERS) add_groups(c, true);
    if (kind == SEVERAL_SPRITES) {
        amio_node_warn(&c->list, "are ignored, since they do not say which of several sprites they "
                                 "are of; export with --split-tags");
    }
    if (art->runs.count == runs) add_groups(c, false);
    art->clips += (uint32_t)c->tag_count;
}

void amio_add_export_runs(amio_export *export) {
    amio_builder *builder = export->art->builder;
    clips c = {export, .list = amio_child(&export->meta, "frameTags")};
    c.tag_count = amio_length(&c.list);
    c.tags = amio_read_tags(&c.list, c.tag_count);
    c.members = amio_builder_allocate(builder, export->frame_count, sizeof *c.members);
    if (c.tags && c.members && !amio_failed(builder)) {
        sort_members(export, c.members);
        c.by_numbers = is_sorted_as_text(&c);
        add_clips(&c);
    }
    free(c.tags);
    free(c.members);
}
