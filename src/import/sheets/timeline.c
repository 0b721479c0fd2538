#include "import/sheets/timeline.h"

#include <stdlib.h>

/* A run is gone through this many times at most, to end together with the others. */
enum { MOST_LAPS = 12 };

/* A run as a role plays it. */
typedef struct lane {
    const amio_role *role;
    const amio_step *steps;
    uint32_t length, play;
    uint64_t span, total; /* the places and the time of one round */

    uint64_t laps, place, passed; /* while it is merged with others */
    uint64_t end;                 /* of that place, on the time that all share */
} lane;

static uint32_t time_of(double frames) {
    double time = frames * AMIO_SIXTIETH + 0.5;
    return time < 1 ? 1 : time < AMIO_LONGEST_TIME ? (uint32_t)time : AMIO_LONGEST_TIME;
}

static amio_step step_at(const lane *one, uint64_t place) {
    place %= one->span;
    size_t picture = (size_t)(place < one->length ? place : one->span - place);
    amio_step step = one->steps[picture];
    const amio_role *role = one->role;
    if (picture < role->duration_count) {
        step.time = time_of(role->lists.durations[picture]);
    } else if (role->has_rate) {
        step.time =
            role->animation.rate > 0 ? time_of(1.0 / role->animation.rate) : AMIO_LONGEST_TIME;
    }
    return step;
}

/* Standing and walking go on for as long as the actor does, whatever a tag says. */
uint32_t amio_play_of(const amio_role *role, const amio_run *run) {
    if (role->has_play) return role->animation.play;
    uint32_t state = role->animation.state;
    bool lasts = state == AMBLE_STATE_STAND || state == AMBLE_STATE_WALK;
    return lasts && run->play == AMBLE_PLAY_ONCE ? AMBLE_PLAY_LOOP : run->play;
}

static lane lane_of(const amio_art *art, const amio_role *role, const amio_run *run) {
    lane out = {role, amio_steps_of(art, run), run->length, amio_play_of(role, run), .laps = 1};
    bool returns = out.play == AMBLE_PLAY_PINGPONG && out.length > 1;
    out.span = returns ? 2 * (uint64_t)out.length - 2 : out.length;
    for (uint64_t place = 0; place < out.span; place++) out.total += step_at(&out, place).time;
    return out;
}

float amio_round_of(const amio_art *art, const amio_role *role, const amio_run *run) {
    return (float)((double)lane_of(art, role, run).total / AMIO_SIXTIETH);
}

/* Fills in `order` too, where the run without a direction has that of the right. */
static uint32_t lanes_of(const amio_art *art, const amio_role *role, lane *lanes, uint32_t *order) {
    uint32_t count = 0;
    for (uint32_t side = 0; side <= AMIO_DIRECTIONS && count < AMIO_DIRECTIONS; side++) {
        if (!role->views.runs[side]) continue;
        order[count] = side % AMIO_DIRECTIONS;
        lanes[count++] = lane_of(art, role, amio_run_at(art, role->views.runs[side]));
    }
    return count;
}

static bool are_alike(const lane *lanes, uint32_t count) {
    for (const lane *other = lanes + 1; other < lanes + count; other++) {
        if (other->length != lanes->length || other->play != lanes->play) return false;
        for (uint32_t i = 0; lanes->length > 1 && i < lanes->length; i++) {
            if (step_at(other, i).time != step_at(lanes, i).time) return false;
        }
    }
    return true;
}

bool amio_runs_are_alike(const amio_art *art, const amio_role *role) {
    lane lanes[AMIO_DIRECTIONS];
    uint32_t order[AMIO_DIRECTIONS];
    return are_alike(lanes, lanes_of(art, role, lanes, order));
}

typedef struct layout {
    amio_art *art;
    lane lanes[AMIO_DIRECTIONS];
    uint32_t count;
    amio_list *table;
    amio_list durations; /* float */
} layout;

/* Adds the picture that each lane is at. */
static void add_pictures(layout *l, uint64_t time) {
    amio_builder *builder = l->art->builder;
    if (l->table->count > l->art->frames.count + AMIO_STEP_LIMIT) {
        amio_art_fail(l->art, AMBLE_ERR_VALUE, 0,
                      "a sheet's animations can have %d pictures at most", AMIO_STEP_LIMIT);
    }
    for (const lane *one = l->lanes; one < l->lanes + l->count && !amio_failed(builder); one++) {
        amble_frame frame = ((amble_frame *)l->table->items)[step_at(one, one->place).frame];
        amio_builder_push(builder, l->table, &frame, sizeof frame);
    }
    float frames = (float)(time < AMIO_LONGEST_TIME ? time : AMIO_LONGEST_TIME) / AMIO_SIXTIETH;
    amio_builder_push(builder, &l->durations, &frames, sizeof frames);
}

static void add_in_step(layout *l) {
    for (uint32_t place = 0; place < l->lanes->length; place++) {
        for (uint32_t i = 0; i < l->count; i++) l->lanes[i].place = place;
        add_pictures(l, step_at(l->lanes, place).time);
    }
}

/* The time after which all lanes start again together; failing that, the longest's. */
static uint64_t common_round(const layout *l, bool once) {
    uint64_t longest = 1;
    for (const lane *one = l->lanes; one < l->lanes + l->count; one++) {
        if (one->length > 1 && one->total > longest) longest = one->total;
    }
    for (uint64_t laps = 1; !once && laps <= MOST_LAPS; laps++) {
        bool together = true;
        for (const lane *one = l->lanes; one < l->lanes + l->count; one++) {
            uint64_t round = longest * laps;
            together &=
                one->length == 1 || (round % one->total == 0 && round / one->total <= MOST_LAPS);
        }
        if (together) return longest * laps;
    }
    return longest == 1 ? l->lanes->total : longest;
}

/* A lane that loops is stretched to fill the round, and any other holds its last picture. */
static void find_end(lane *one, uint64_t round, bool once) {
    one->passed += step_at(one, one->place).time;
    double stretch = once ? 1 : (double)round / (double)(one->laps * one->total);
    one->end = (uint64_t)((double)one->passed * stretch + 0.5);
    if (one->place + 1 == one->laps * one->span || one->end > round) one->end = round;
}

static void add_merged(layout *l, bool once) {
    uint64_t round = common_round(l, once);
    for (lane *one = l->lanes; one < l->lanes + l->count; one++) {
        uint64_t laps = (round + one->total / 2) / one->total;
        if (!once && one->length > 1 && laps) one->laps = laps < MOST_LAPS ? laps : MOST_LAPS;
        find_end(one, round, once);
    }
    for (uint64_t now = 0; now < round && !amio_failed(l->art->builder);) {
        uint64_t next = round;
        for (lane *one = l->lanes; one < l->lanes + l->count; one++) {
            while (one->end <= now) {
                one->place++;
                find_end(one, round, once);
            }
            if (one->end < next) next = one->end;
        }
        add_pictures(l, next - now);
        now = next;
    }
}

void amio_lay_out_role(amio_art *art, amio_role *role, amio_list *table) {
    amble_animation *out = &role->animation;
    layout l = {.art = art, .table = table};
    l.count = lanes_of(art, role, l.lanes, role->lists.order);
    out->first_frame = (uint32_t)table->count;
    bool alike = are_alike(l.lanes, l.count), once = true;
    for (uint32_t i = 0; i < l.count; i++) once &= l.lanes[i].play == AMBLE_PLAY_ONCE;
    if (alike) {
        add_in_step(&l);
    } else {
        add_merged(&l, once);
    }
    out->play = alike ? l.lanes->play : once ? AMBLE_PLAY_ONCE : AMBLE_PLAY_LOOP;
    out->directions = out->picture_stride = l.count;
    out->direction_stride = 1;
    out->frames = l.count * (uint32_t)l.durations.count;
    out->order = role->lists.order;
    if (alike && (role->has_rate || role->duration_count)) {
        amio_list_free(&l.durations);
    } else {
        free(role->lists.durations);
        role->lists.durations = l.durations.items;
    }
}
