#include "client/smooth.h"

#include <amble/actor.h>
#include <amble/input.h>
#include <amble/stage.h>
#include <amble/world.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TALLEST_PILE = 8 }; /* of props on a platform */

static const double fade_time = 0.08;  /* seconds, for an offset to shrink to 1/e */
static const float longest_offset = 5; /* beyond which it is a teleport, and is shown as one */
static const float negligible = 0.0005f;
static const float radians_per_degree = 0.017453292f;

/* How an actor, a platform or a seat's camera is drawn. */
typedef struct ghost {
    amble_id id, deck;
    amble_vec3 position;
    amble_vec3 normal; /* of the ground that it is drawn on, or zero */
    float yaw;
    amble_vec3 own;   /* the offset that fades */
    float turn;       /* and the same for a platform's yaw */
    amble_vec3 carry; /* the offset that it has from its deck's */
    amble_vec3 shift; /* the two together, as far as the ground allows */
    bool is_grounded, is_gone;
    bool is_placed, is_kept; /* while all are being placed */
} ghost;

static amble_vec3 plus(amble_vec3 a, amble_vec3 b, float times) {
    return (amble_vec3){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

static float dot(amble_vec3 a, amble_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static amble_vec3 scaled(amble_vec3 a, float times) {
    return (amble_vec3){a.x * times, a.y * times, a.z * times};
}

static ghost *ghosts_of(const amnet_buffer *buffer, size_t *count) {
    *count = buffer->size / sizeof(ghost);
    return (ghost *)buffer->bytes;
}

static int by_id(const void *a, const void *b) {
    amble_id first = *(const amble_id *)a, second = *(const amble_id *)b;
    return (first > second) - (first < second);
}

static ghost *find_ghost(const amnet_buffer *buffer, amble_id id) {
    size_t count;
    ghost *ghosts = ghosts_of(buffer, &count);
    return count && id ? bsearch(&id, ghosts, count, sizeof *ghosts, by_id) : NULL;
}

/* Reads where it is now, and returns its deck. */
static amble_id look_up(ghost *thing, const amble_world *world) {
    amble_actor_info actor;
    amble_platform_info platform;
    amble_seat_info seat;
    if (amble_actor_get(world, thing->id, &actor, sizeof actor) == AMBLE_OK) {
        thing->position = actor.position;
        thing->is_grounded = actor.grounded;
        return actor.riding;
    }
    if (amble_platform_get(world, thing->id, &platform, sizeof platform) == AMBLE_OK) {
        thing->position = platform.position;
        thing->yaw = platform.yaw;
    } else if (amble_seat_get(world, thing->id, &seat, sizeof seat) == AMBLE_OK) {
        thing->position = seat.camera_pivot;
    } else {
        thing->is_gone = true;
    }
    return 0;
}

static amble_vec3 carry_of(const ghost *deck, amble_vec3 position) {
    if (deck->turn == 0) return deck->shift;
    amble_vec3 arm = plus(position, deck->position, -1);
    float sine = sinf(deck->turn * radians_per_degree);
    float less = cosf(deck->turn * radians_per_degree) - 1;
    return plus(deck->shift,
                (amble_vec3){arm.x * less + arm.z * sine, 0, arm.z * less - arm.x * sine}, 1);
}

/* One that is kept has its offset changed, so that it is drawn where it last was. */
static void place(ghost *thing, const ghost *deck) {
    thing->carry = deck ? carry_of(deck, thing->position) : (amble_vec3){0, 0, 0};
    if (thing->is_kept) thing->own = plus(thing->shift, thing->carry, -1);
    if (!(dot(thing->own, thing->own) <= longest_offset * longest_offset) || thing->is_gone) {
        thing->own = (amble_vec3){0, 0, 0};
        thing->turn = 0;
    }
    /* It may come down to still ground a little late, but a rider slides along its deck. */
    float lift = dot(thing->own, thing->normal);
    if (thing->normal.y > 0 && (lift < 0 || thing->deck)) thing->own.y -= lift / thing->normal.y;
    thing->shift = plus(thing->carry, thing->own, 1);
    thing->is_placed = true;
}

/* After a rollback every jump is hidden; after a step, only that of changing decks. */
static void survey(amnet_smoother *smoother, const amble_world *world, bool after_rollback) {
    size_t count;
    ghost *ghosts = ghosts_of(&smoother->ghosts, &count);
    for (size_t i = 0; i < count; i++) {
        ghost *thing = &ghosts[i], before = *thing;
        thing->deck = look_up(thing, world);
        thing->normal = (amble_vec3){0, 0, 0};
        thing->is_placed = false;
        thing->is_kept = after_rollback || thing->deck != before.deck;
        if (!after_rollback) continue;
        thing->shift = plus(thing->shift, plus(before.position, thing->position, -1), 1);
        thing->turn = remainderf(thing->turn + before.yaw - thing->yaw, 360);
    }
}

/* Each after its deck. */
static void place_all(amnet_smoother *smoother) {
    size_t count, left = 1;
    ghost *ghosts = ghosts_of(&smoother->ghosts, &count);
    for (int pass = 0; left && pass <= TALLEST_PILE; pass++) {
        left = 0;
        for (size_t i = 0; i < count; i++) {
            if (ghosts[i].is_placed) continue;
            const ghost *deck = find_ghost(&smoother->ghosts, ghosts[i].deck);
            if (deck && !deck->is_placed && pass < TALLEST_PILE) {
                left++;
            } else {
                place(&ghosts[i], deck);
            }
        }
    }
}

static void add_ghost(amnet_smoother *smoother, const amble_world *world, amble_id id) {
    const ghost *old = find_ghost(&smoother->ghosts, id);
    ghost thing = old ? *old : (ghost){.id = id};
    if (!old) thing.deck = look_up(&thing, world);
    amnet_put(&smoother->spare, &thing, sizeof thing);
}

void amnet_note_places(amnet_smoother *smoother, const amble_world *world, amble_id seat) {
    survey(smoother, world, false);
    place_all(smoother);
    amnet_clear(&smoother->spare);
    if (seat) add_ghost(smoother, world, seat);
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_PLATFORM, id));)
        add_ghost(smoother, world, id);
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_ACTOR, id));)
        add_ghost(smoother, world, id);
    amnet_buffer listed = smoother->spare;
    smoother->spare = smoother->ghosts;
    smoother->ghosts = listed;
    size_t count;
    ghost *ghosts = ghosts_of(&listed, &count);
    if (count) qsort(ghosts, count, sizeof *ghosts, by_id);
}

void amnet_keep_places(amnet_smoother *smoother, const amble_world *world) {
    survey(smoother, world, true);
    place_all(smoother);
}

void amnet_fade_offsets(amnet_smoother *smoother, double seconds) {
    float kept = (float)exp(-fmax(seconds, 0) / fade_time);
    size_t count;
    ghost *ghosts = ghosts_of(&smoother->ghosts, &count);
    bool is_any_left = false;
    for (size_t i = 0; i < count; i++) {
        ghost *thing = &ghosts[i];
        thing->own = scaled(thing->own, kept);
        thing->shift = scaled(thing->shift, kept);
        thing->turn *= kept;
        if (dot(thing->own, thing->own) > negligible * negligible ||
            fabsf(thing->turn) > negligible)
            is_any_left = true;
    }
    if (!is_any_left) amnet_drop_offsets(smoother);
}

void amnet_drop_offsets(amnet_smoother *smoother) {
    smoother->ghosts.size = 0;
}

/* A view is of a moment between two ticks, and has the ground's face where the world has its edge.
 */
static void note_drawn(const amnet_smoother *smoother, const amble_view_thing *thing) {
    ghost *found = find_ghost(&smoother->ghosts, thing->id);
    if (!found) return;
    found->position = thing->position;
    if (found->is_grounded)
        found->normal = thing->has_ground ? thing->ground_normal : (amble_vec3){0, 1, 0};
}

static void offset_thing(const amnet_smoother *smoother, amble_view_thing *thing) {
    const ghost *found = find_ghost(&smoother->ghosts, thing->id);
    if (!found) return;
    amble_vec3 shift = found->shift;
    thing->position = plus(thing->position, shift, 1);
    thing->yaw += found->turn;
    if (thing->kind != AMBLE_KIND_ACTOR) return;
    thing->foot = plus(thing->foot, shift, 1);
    if (!thing->has_ground) return;
    /* The shadow stays on the ground, and the feet above it. */
    amble_vec3 normal = thing->ground_normal;
    if (!found->deck && normal.y > 0) shift.y -= dot(shift, normal) / normal.y;
    thing->ground = plus(thing->ground, shift, 1);
    float sunk = found->deck ? 0 : fmaxf(thing->ground.y - thing->foot.y, 0);
    sunk = fminf(sunk, fmaxf(-found->shift.y, 0));
    thing->position.y += sunk;
    thing->foot.y += sunk;
}

static void offset_camera(const amnet_smoother *smoother, amble_id seat, amble_view *view) {
    const ghost *subject = find_ghost(&smoother->ghosts, view->subject);
    const ghost *camera = find_ghost(&smoother->ghosts, seat);
    if (subject) view->subject_middle = plus(view->subject_middle, subject->shift, 1);
    if (!camera) return;
    amble_vec3 shift = camera->shift;
    view->eye = plus(view->eye, shift, 1);
    view->pivot = plus(view->pivot, shift, 1);
    float *matrix = view->view;
    for (int row = 0; row < 3; row++)
        matrix[12 + row] -= dot((amble_vec3){matrix[row], matrix[4 + row], matrix[8 + row]}, shift);
}

void amnet_offset_view(amnet_smoother *smoother, const amble_world *world, amble_id seat,
                       amble_view *view, void *things, uint32_t thing_size, uint32_t count) {
    if (!smoother->ghosts.size) return;
    size_t size = thing_size < sizeof(amble_view_thing) ? thing_size : sizeof(amble_view_thing);
    amble_view_thing thing = {0};
    survey(smoother, world, false);
    for (size_t i = 0; i < count; i++) {
        memcpy(&thing, (char *)things + i * thing_size, size);
        note_drawn(smoother, &thing);
    }
    place_all(smoother);
    if (view) offset_camera(smoother, seat, view);
    for (size_t i = 0; i < count; i++) {
        memcpy(&thing, (char *)things + i * thing_size, size);
        offset_thing(smoother, &thing);
        memcpy((char *)things + i * thing_size, &thing, size);
    }
}

void amnet_free_smoother(amnet_smoother *smoother) {
    amnet_free(&smoother->ghosts);
    amnet_free(&smoother->spare);
}
