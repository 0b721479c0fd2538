#include "sprite/clip.h"

#include "math/scalar.h"

#include <string.h>

enum { NO_RUN = 0xFF, MOST_FRAMES = 1 << 20 };

static const float fastest_rate = 1000, shortest_duration = 0.01f, longest_duration = 1000000;

static uint32_t mirror_of(uint32_t direction) {
    return (AMB_DIRECTIONS + AMBLE_DIRECTION_LEFT - direction) % AMB_DIRECTIONS;
}

static bool looks_left(uint32_t direction) {
    return direction > AMBLE_DIRECTION_DOWN && direction < AMBLE_DIRECTION_UP;
}

static uint32_t direction_of_run(const amble_animation *animation, uint32_t run) {
    if (animation->order) return animation->order[run];
    bool is_half = animation->directions == 3 || animation->directions == 5;
    uint32_t first = animation->first_direction;
    if (is_half && first == AMBLE_DIRECTION_RIGHT)
        first = animation->counter_clockwise ? AMBLE_DIRECTION_DOWN : AMBLE_DIRECTION_UP;
    uint32_t turn =
        run * (AMB_DIRECTIONS / (is_half ? 2 * animation->directions - 2 : animation->directions));
    return (first + (animation->counter_clockwise ? AMB_DIRECTIONS - turn : turn)) % AMB_DIRECTIONS;
}

/* Of two that are as near, it takes the one that shows more of the front, or else the right. */
static uint8_t nearest_run(const uint8_t *runs, uint32_t direction) {
    bool clockwise_first = direction < AMBLE_DIRECTION_DOWN || direction >= AMBLE_DIRECTION_UP;
    uint8_t run = runs[direction];
    for (uint32_t turn = 1; run == NO_RUN; turn++) {
        uint32_t first = clockwise_first ? turn : AMB_DIRECTIONS - turn;
        run = runs[(direction + first) % AMB_DIRECTIONS];
        if (run == NO_RUN) run = runs[(direction + AMB_DIRECTIONS - first) % AMB_DIRECTIONS];
    }
    return run;
}

/* Gives each missing direction the first there is of: its mirror image, the side that it leans to,
 * and the nearest. */
static void fill_in_runs(uint8_t *runs) {
    for (uint32_t i = 0; i < AMB_DIRECTIONS; i++) {
        if (runs[i] == NO_RUN && runs[mirror_of(i)] != NO_RUN)
            runs[i] = runs[mirror_of(i)] | AMB_MIRRORED;
    }
    for (uint32_t i = 1; i < AMB_DIRECTIONS; i += 2) {
        if (runs[i] == NO_RUN)
            runs[i] = runs[looks_left(i) ? AMBLE_DIRECTION_LEFT : AMBLE_DIRECTION_RIGHT];
    }
    uint8_t known[AMB_DIRECTIONS];
    memcpy(known, runs, sizeof known);
    for (uint32_t i = 0; i < AMB_DIRECTIONS; i++) runs[i] = nearest_run(known, i);
}

/* Whether it has nothing but a right, a left, or one of each. */
static bool has_only_sides(const amble_animation *animation, const uint8_t *runs) {
    if (runs[AMBLE_DIRECTION_UP] != NO_RUN || runs[AMBLE_DIRECTION_DOWN] != NO_RUN) return false;
    return animation->directions == 1 ||
           (animation->directions == 2 && looks_left(direction_of_run(animation, 0)) !=
                                              looks_left(direction_of_run(animation, 1)));
}

static bool lay_out_card(amble_error *error, const amble_animation *animation, amb_clip *clip) {
    if (animation->directions > 2) {
        return amb_fail(error, AMBLE_ERR_VALUE, "directions",
                        "must be 2 for a paper sprite's front and back, or 1, but is %lu",
                        (unsigned long)animation->directions);
    }
    uint8_t mirrored = looks_left(animation->first_direction) ? AMB_MIRRORED : 0;
    memset(clip->runs, mirrored, sizeof clip->runs);
    clip->runs[AMBLE_DIRECTION_UP] = (uint8_t)(mirrored | (animation->directions - 1));
    clip->style = AMB_BY_CARD;
    return true;
}

static bool lay_out_runs(amble_error *error, const amble_animation *animation, amb_clip *clip) {
    if (animation->paper) return lay_out_card(error, animation, clip);
    if (animation->directions == 1 && !animation->mirror) return true;
    memset(clip->runs, NO_RUN, sizeof clip->runs);
    for (uint32_t run = 0; run < animation->directions; run++) {
        uint32_t direction = direction_of_run(animation, run);
        if (direction >= AMB_DIRECTIONS || clip->runs[direction] != NO_RUN) {
            return amb_fail(error, AMBLE_ERR_VALUE, "order",
                            "must hold different directions from 0 to 7");
        }
        clip->runs[direction] = (uint8_t)run;
    }
    if (has_only_sides(animation, clip->runs)) clip->style = AMB_BY_SIDE;
    for (uint32_t i = 1; clip->style == AMB_BY_SIDE && i < AMB_DIRECTIONS; i += 2) {
        uint8_t *side = &clip->runs[looks_left(i) ? AMBLE_DIRECTION_LEFT : AMBLE_DIRECTION_RIGHT];
        if (*side == NO_RUN) *side = clip->runs[i];
    }
    fill_in_runs(clip->runs);
    return true;
}

static bool check_whole(amble_error *error, const char *field, uint32_t value, uint32_t most) {
    return value <= most ||
           amb_fail(error, AMBLE_ERR_VALUE, field, "must be at most %lu, but is %lu",
                    (unsigned long)most, (unsigned long)value);
}

static bool check_layout(amble_error *error, const amble_animation *animation) {
    uint32_t directions = animation->directions;
    bool has_order = directions <= 5 || directions == AMB_DIRECTIONS || animation->order;
    if (!directions || directions > AMB_DIRECTIONS || !has_order) {
        return amb_fail(error, AMBLE_ERR_VALUE, "directions",
                        "must be 1 to 5 or 8, or 6 or 7 with an order, but is %lu",
                        (unsigned long)directions);
    }
    if (!animation->frames || animation->frames % directions) {
        return amb_fail(error, AMBLE_ERR_VALUE, "frames",
                        "must divide into %lu directions of at least one frame, but is %lu",
                        (unsigned long)directions, (unsigned long)animation->frames);
    }
    return check_whole(error, "frames", animation->frames, MOST_FRAMES) &&
           check_whole(error, "first_direction", animation->first_direction, AMB_DIRECTIONS - 1) &&
           check_whole(error, "first_frame", animation->first_frame, MOST_FRAMES) &&
           check_whole(error, "direction_stride", animation->direction_stride, MOST_FRAMES) &&
           check_whole(error, "picture_stride", animation->picture_stride,
                       MOST_FRAMES / (animation->frames / directions));
}

static bool check_timing(amble_error *error, const amble_animation *animation, uint32_t length) {
    if (!amb_check_range(error, "rate", animation->rate, 0, fastest_rate) ||
        !check_whole(error, "play", animation->play, AMBLE_PLAY_PINGPONG) ||
        !check_whole(error, "mark_count", animation->mark_count, AMBLE_MARK_LIMIT) ||
        (animation->mark_count && !amb_check_given(error, "marks", animation->marks)))
        return false;
    for (uint32_t i = 0; i < animation->mark_count; i++) {
        if (!check_whole(error, "marks", animation->marks[i], length - 1)) return false;
    }
    for (uint32_t i = 0; animation->durations && i < length; i++) {
        if (!amb_check_range(error, "durations", animation->durations[i], shortest_duration,
                             longest_duration))
            return false;
    }
    return true;
}

bool amb_clip_make(amble_error *error, const amble_animation *animation, amb_clip *clip) {
    if (!check_layout(error, animation)) return false;
    uint32_t length = animation->frames / animation->directions;
    if (!check_timing(error, animation, length)) return false;
    uint32_t usual_stride = animation->picture_stride > 1 ? 1 : length;
    *clip = (amb_clip){
        .state = animation->state,
        .length = length,
        .span = animation->play == AMBLE_PLAY_PINGPONG && length > 1 ? 2 * length - 2 : length,
        .rate = amb_tidy(animation->rate),
        .play = animation->play,
        .mark_count = animation->mark_count,
        .durations = animation->durations,
        .first_frame = animation->first_frame,
        .direction_stride =
            animation->direction_stride ? animation->direction_stride : usual_stride,
        .picture_stride = animation->picture_stride,
    };
    for (uint32_t i = 0; i < animation->mark_count; i++) clip->marks[i] = animation->marks[i];
    return lay_out_runs(error, animation, clip);
}

uint32_t amb_place_after(const amb_clip *clip, float time) {
    double left = (clip->durations ? time : (double)time * clip->rate) + AMB_PHASE_ROUNDING;
    double round = clip->durations ? 0 : clip->span;
    for (uint32_t place = 0; clip->durations && place < clip->span; place++)
        round += clip->durations[amb_picture_at(clip, place)];
    if (left >= round && clip->play == AMBLE_PLAY_ONCE) return clip->length - 1;
    left -= round * (double)(uint64_t)(left / round);

    uint32_t place = clip->durations ? 0 : (uint32_t)left;
    while (clip->durations && place < clip->span &&
           left >= clip->durations[amb_picture_at(clip, place)])
        left -= clip->durations[amb_picture_at(clip, place++)];
    return place < clip->span ? place : 0;
}

amble_picture amb_clip_picture(const amb_clip *clip, uint32_t place, amb_aspect aspect) {
    uint32_t run = clip->runs[aspect.direction];
    if (clip->style == AMB_BY_CARD) {
        run = clip->runs[aspect.back_view ? AMBLE_DIRECTION_UP : AMBLE_DIRECTION_RIGHT] ^
              (aspect.facing_right ? 0 : AMB_MIRRORED);
    } else if (clip->style == AMB_BY_SIDE) {
        run = clip->runs[amb_aspect_of(aspect.direction, aspect.facing_right).facing_right
                             ? AMBLE_DIRECTION_RIGHT
                             : AMBLE_DIRECTION_LEFT];
    }
    return (amble_picture){clip->first_frame + run % AMB_MIRRORED * clip->direction_stride +
                               amb_picture_at(clip, place) * clip->picture_stride,
                           run >= AMB_MIRRORED};
}

amb_aspect amb_aspect_of(uint32_t direction, bool facing_right) {
    if (direction != AMBLE_DIRECTION_UP && direction != AMBLE_DIRECTION_DOWN)
        facing_right = !looks_left(direction);
    return (amb_aspect){direction, facing_right, direction > AMBLE_DIRECTION_LEFT};
}
