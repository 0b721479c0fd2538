#include "bursts.h"

#include "noise.h"
#include "vector.h"

enum { FACES_SCREEN, SPINS, LIES_FLAT, POINTS_AHEAD };

/* Lengths are in units, at a scale of 1. */
typedef struct recipe {
    int mote, count, stance;
    float seconds;
    float stagger;               /* between one mote's start and the next's */
    float first_size, last_size; /* its diameter */
    float spread, rise, fall;    /* how far it goes out, up, and down again by gravity */
    uint32_t color;              /* 0xRRGGBBAA */
    bool shines;
} recipe;

static const recipe recipes[BURST_COUNT] = {
    [BURST_STEP] = {MOTE_PUFF, 2, SPINS, 0.35f, 0, 0.28f, 0.1f, 0.25f, 0.25f, 0, 0xfff6e0a0, false},
    [BURST_DUST] = {MOTE_PUFF, 8, SPINS, 0.45f, 0, 0.6f, 0.15f, 1.2f, 0.3f, 0, 0xfff6e0e8, false},
    [BURST_TRAIL] = {MOTE_PUFF, 2, SPINS, 0.5f, 0, 0.7f, 0.15f, 0.35f, 0.7f, 0, 0xfff6e0e0, false},
    [BURST_DIRT] = {MOTE_PUFF, 3, SPINS, 0.5f, 0, 0.28f, 0.14f, 1, 2.2f, 2, 0x9a6238ff, false},
    [BURST_SLASH] = {MOTE_ARC, 1, POINTS_AHEAD, 0.22f, 0, 1.7f, 2.5f, 0, 0, 0, 0xfffdf0f0, true},
    [BURST_PUFF] = {MOTE_PUFF, 11, SPINS, 0.6f, 0, 1.15f, 0.2f, 1.1f, 1.8f, 0, 0xffffffff, false},
    [BURST_SPARKLE] = {MOTE_STAR, 10, FACES_SCREEN, 0.8f, 0.025f, 0.9f, 0.15f, 1.3f, 2.4f, 0.5f,
                       0xfff0a0ff, true},
    [BURST_STARS] = {MOTE_STAR, 6, SPINS, 0.45f, 0, 0.85f, 0.3f, 1.3f, 1.6f, 1, 0xffe060ff, true},
    [BURST_SPARKS] = {MOTE_BOLT, 2, SPINS, 0.2f, 0.04f, 0.8f, 1.1f, 0.2f, 0.6f, 0, 0xc8f4ffff,
                      true},
    [BURST_SPLASH] = {MOTE_PUFF, 16, SPINS, 0.7f, 0, 0.42f, 0.15f, 1.4f, 4, 3.4f, 0xeafaffff,
                      false},
    [BURST_SPRAY] = {MOTE_PUFF, 2, SPINS, 0.9f, 0, 1.35f, 0.4f, 0.6f, 1, 0, 0xf4fdffff, true},
    [BURST_RIPPLE] = {MOTE_RING, 1, LIES_FLAT, 0.9f, 0, 1, 3.4f, 0, 0, 0, 0xffffffa0, false},
    [BURST_SONAR] = {MOTE_RING, 3, LIES_FLAT, 1.1f, 0.2f, 1, 11, 0, 0, 0, 0xc0fff0c0, true},
    [BURST_SHIELD] = {MOTE_BUBBLE, 1, FACES_SCREEN, 1, 0, 2.7f, 2.85f, 0, 0, 0, 0x9ce8ffff, true},
};

static void set_axes(sprite *mote, const burst *b, const scene *s, float turn, float size) {
    const amble_view *view = &s->view;
    int stance = recipes[b->kind].stance;
    amble_vec3 screen_up = scene_up(s), right = view->right, up = screen_up;
    if (stance == LIES_FLAT) {
        up = vector_cross(VECTOR_UP, right);
    } else if (stance == POINTS_AHEAD) {
        /* As if from well above, or a low camera would see it edge on. */
        float ahead = vector_dot(b->heading, vector_cross(VECTOR_UP, right));
        float aside = vector_dot(b->heading, right);
        right = vector_add_scaled(vector_scaled(view->right, aside), screen_up, 0.7f * ahead);
        up = vector_add_scaled(vector_scaled(screen_up, 0.7f * aside), view->right, -ahead);
    } else if (stance == SPINS) {
        right = vector_add_scaled(vector_scaled(view->right, cosf(turn)), screen_up, sinf(turn));
        up = vector_add_scaled(vector_scaled(screen_up, cosf(turn)), view->right, -sinf(turn));
    }
    mote->right = vector_scaled(right, size / MOTE_SIDE);
    mote->up = vector_scaled(up, size / MOTE_SIDE);
}

/* `age` is from 0 to 1. */
static sprite make_mote(const burst *b, const scene *s, uint32_t number, float age) {
    const recipe *r = &recipes[b->kind];
    float luck = noise_random(b->seed, 2 * number),
          other_luck = noise_random(b->seed, 2 * number + 1);
    float eased = 1 - (1 - age) * (1 - age),
          bearing = 360 * ((float)number + luck) / (float)r->count;
    float lift =
        (r->rise * (r->fall > 0 ? age : eased) - r->fall * age * age) * (0.3f + 1.2f * luck);
    amble_vec3 flight = {r->spread * eased * (0.55f + 0.6f * other_luck), lift, 0};
    float size =
        (r->first_size + (r->last_size - r->first_size) * (r->spread > 0 ? age * age : eased)) *
        b->scale;
    if (r->spread > 0) size *= (0.7f + 0.5f * other_luck) * fminf(0.5f + 4 * age, 1);
    sprite mote = {.anchor_x = MOTE_SIDE / 2.0f,
                   .anchor_y = MOTE_SIDE / 2.0f,
                   .foot = vector_add_scaled(b->place, vector_turned(flight, bearing), b->scale),
                   .opacity = (float)(r->color & 0xffu) / 255 * fminf(2.2f * (1 - age), 1),
                   .lit = r->shines ? 0 : 0.8f,
                   .height = size,
                   .front = size / 2,
                   .water_level = -INFINITY,
                   .lies_flat = r->stance == LIES_FLAT};
    for (int i = 0; i < 3; i++) {
        mote.color[i] = (float)((r->color >> (24 - 8 * i)) & 0xffu) / 255 * mote.opacity;
    }
    set_axes(&mote, b, s, (luck - 0.5f) * (1.5f + 2 * age), size);
    return mote;
}

void burst_gather(const burst *b, const scene *s, const frame motes[MOTE_COUNT], sprites *out) {
    const recipe *r = &recipes[b->kind];
    float seconds = (float)(s->seconds - b->start);
    if (seconds > r->seconds + r->stagger * (float)r->count) return;
    if (!scene_shows(s, b->place, (r->spread + r->rise + r->last_size) * b->scale)) return;
    for (int i = 0; i < r->count; i++) {
        float age = (seconds - r->stagger * (float)i) / r->seconds;
        if (age < 0 || age >= 1) continue;
        sprite mote = make_mote(b, s, (uint32_t)i, age);
        mote.frame = &motes[r->mote];
        sprites_add(out, s, &mote);
    }
}
