/* An animation is a row of its numbers, and then its marks, its durations and its order. */
#include "sprite/clip.h"
#include "wire/values.h"
#include "wire/wire.h"

/* clang-format off */
#define ANIMATION_WIRE(M, S) \
    M(S, state, WHOLE) M(S, frames, WHOLE) M(S, rate, REAL) M(S, directions, WHOLE) \
    M(S, first_direction, WHOLE) M(S, counter_clockwise, WHOLE) M(S, mirror, WHOLE) \
    M(S, paper, WHOLE) M(S, first_frame, WHOLE) M(S, direction_stride, WHOLE) \
    M(S, picture_stride, WHOLE) M(S, play, WHOLE)
/* clang-format on */
AMB_MEMBERS(animation_wire, amble_animation, ANIMATION_WIRE,
            2 * sizeof(uint32_t) + 3 * sizeof(void *));

static const amb_form animation_form = AMB_FORM_OF(animation_wire);

static void put_wholes(amb_writer *writer, const uint32_t *wholes, uint32_t count) {
    amb_put_varint(writer, count);
    for (uint32_t i = 0; i < count; i++) amb_put_varint(writer, wholes[i]);
}

void amb_put_animations(amb_writer *writer, const amb_def_entry *entry) {
    const amb_clips *clips = entry->content;
    const amb_clip_source *sources = amb_clip_sources(entry->block, clips->count);
    amb_put_varint(writer, clips->count);
    for (uint32_t i = 0; i < clips->count; i++) {
        const amb_clip *clip = &clips->clips[i];
        uint32_t duration_count = clip->durations ? clip->length : 0;
        amb_put_row(writer, animation_form, &sources[i].animation, sizeof(amble_animation));
        put_wholes(writer, clip->marks, clip->mark_count);
        amb_put_varint(writer, duration_count);
        for (uint32_t k = 0; k < duration_count; k++) amb_put_real(writer, clip->durations[k]);
        put_wholes(writer, sources[i].order, sources[i].order_count);
    }
}

/* Where the next lists go. Each has room for as many items as the input has bytes. */
typedef struct animation_lists {
    uint32_t *wholes;
    float *reals;
} animation_lists;

static const uint32_t *get_wholes(amb_reader *reader, animation_lists *lists, uint32_t *count) {
    const uint32_t *first = lists->wholes;
    *count = amb_get_count(reader);
    for (uint32_t i = 0; i < *count; i++) *lists->wholes++ = amb_get_varint32(reader);
    return *count ? first : NULL;
}

static void get_lists(amb_reader *reader, animation_lists *lists, amble_animation *animation) {
    animation->marks = get_wholes(reader, lists, &animation->mark_count);
    uint32_t duration_count = amb_get_count(reader), order_count;
    animation->durations = duration_count ? lists->reals : NULL;
    for (uint32_t i = 0; i < duration_count; i++) *lists->reals++ = amb_get_real(reader);
    animation->order = get_wholes(reader, lists, &order_count);
    /* Defining takes the lengths of these two on trust. */
    if ((duration_count && (uint64_t)duration_count * animation->directions != animation->frames) ||
        (order_count && order_count != animation->directions))
        amb_spoil(reader);
}

bool amb_read_animations(amb_def_reading *reading) {
    amb_reader *reader = &reading->reader;
    uint32_t count = amb_get_count(reader), end;
    size_t most = reader->left;
    amble_animation *animations =
        amb_def_scratch(reading, (uint64_t)count * sizeof *animations +
                                     (uint64_t)most * (sizeof(uint32_t) + sizeof(float)));
    if (!animations) return false;
    uint32_t *wholes = (void *)(animations + count);
    animation_lists lists = {wholes, (void *)(wholes + most)};
    for (uint32_t i = 0; i < count; i++) {
        amble_animation_defaults(&animations[i], sizeof *animations);
        if (!amb_get_row(reader, animation_form, &animations[i], &end))
            return amb_fail_newer_def(reading);
        animations[i].state = amb_translated(reading, animations[i].state);
        get_lists(reader, &lists, &animations[i]);
    }
    return amb_def_is_read(reading) &&
           amble_animations_define(reading->defs, animations, count, &reading->def) == AMBLE_OK;
}
