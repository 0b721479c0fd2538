/* An export's tags. */
#include "import/sheets/aseprite.h"
#include "io/words.h"

enum { FORWARD, REVERSE, PINGPONG, PINGPONG_REVERSE };

/* Aseprite writes the number as a string. */
static void read_passes(amio_node repeat, uint32_t *out) {
    if (!json_is_string(repeat.json)) {
        amio_read_whole(repeat, out);
    } else if (!amio_parse_whole(json_string_value(repeat.json), out)) {
        amio_node_fail(&repeat, AMBLE_ERR_VALUE, "must be a whole number");
    }
}

static void read_tag(const amio_node *node, amio_tag *out) {
    static const char *const ways[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    *out = (amio_tag){.name = ""};
    if (!amio_expect(node, json_is_object(node->json), "an object")) return;
    amio_node name = amio_child(node, "name");
    if (amio_read_string(name, &out->name) && json_string_length(name.json) > AMIO_TAG_NAME_LIMIT) {
        amio_node_fail(&name, AMBLE_ERR_VALUE, "can be %d bytes at most", AMIO_TAG_NAME_LIMIT);
    }
    if (!amio_read_whole(amio_child(node, "from"), &out->from) ||
        !amio_read_whole(amio_child(node, "to"), &out->to) || out->from > out->to) {
        amio_node_fail(node, AMBLE_ERR_FORMAT, "needs a \"from\", and a \"to\" that is no less");
    }
    uint32_t way = FORWARD;
    amio_read_choice(amio_child(node, "direction"), ways, &way);
    out->reversed = way == REVERSE || way == PINGPONG_REVERSE;
    out->returns = way == PINGPONG || way == PINGPONG_REVERSE;
    read_passes(amio_child(node, "repeat"), &out->passes);
    out->is_direction = amio_direction_named(out->name) != AMIO_NO_DIRECTION;
}

/* Tags such as "Up" and "Down" may lie within a "Walk", or the other way round. */
static void find_headings(amio_tag *tags, size_t count) {
    for (amio_tag *inner = tags; inner < tags + count; inner++) {
        amio_tag *nearest = NULL;
        for (amio_tag *outer = tags; outer < tags + count; outer++) {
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

amio_tag *amio_read_tags(const amio_node *list, size_t count) {
    if (count > AMIO_CLIP_LIMIT) {
        amio_node_fail(list, AMBLE_ERR_VALUE, "can be %d at most", AMIO_CLIP_LIMIT);
        return NULL;
    }
    amio_tag *tags = amio_builder_allocate(amio_builder_of(list), count + 1, sizeof *tags);
    if (!tags) return NULL;
    for (size_t i = 0; i < count; i++) {
        amio_node node = amio_element(list, i);
        read_tag(&node, &tags[i]);
    }
    find_headings(tags, count);
    return tags;
}
