/* Actors, and the seats that steer them. */
#include "math/turn.h"
#include "world/debug/sketch.h"

enum { SKETCH_HELD_KEYS = 16 };

/* Whether the actor is there, and near enough to be drawn. */
static bool sketch_finds_actor(const amb_sketch *sketch, amble_id id, amble_actor_info *actor) {
    return amble_id_kind(id) == AMBLE_KIND_ACTOR &&
           amble_actor_get(sketch->world, id, actor, sizeof *actor) == AMBLE_OK &&
           amb_sketch_reaches(sketch, actor->position, actor->height + 1);
}

static vec3 sketch_up_body(const amble_actor_info *actor, float share) {
    return amb_add(actor->position, amb_up(actor->height * share));
}

void amb_sketch_capsule(amb_sketch *sketch) {
    amble_actor_info actor;
    if (!sketch_finds_actor(sketch, sketch->thing, &actor)) return;
    if (actor.respawning || actor.aboard) return;
    sketch->on = actor.grounded;
    float radius = actor.radius;
    vec3 low = amb_add(actor.position, amb_up(radius));
    vec3 high = amb_add(actor.position, amb_up(actor.height - radius));
    amb_sketch_ring(sketch, low, radius);
    amb_sketch_ring(sketch, high, radius);
    const vec3 sides[] = {{radius, 0, 0}, {0, 0, radius}};
    for (int i = 0; i < 2; i++) {
        amb_sketch_arc(sketch, low, sides[i], amb_up(-radius), 2);
        amb_sketch_arc(sketch, high, sides[i], amb_up(radius), 2);
        amb_sketch_line(sketch, amb_add(low, sides[i]), amb_add(high, sides[i]));
        amb_sketch_line(sketch, amb_sub(low, sides[i]), amb_sub(high, sides[i]));
    }
    amb_sketch_line(sketch, low, amb_along(low, actor.heading, radius * 1.6f));
}

void amb_sketch_contacts(amb_sketch *sketch) {
    amble_actor_info actor;
    if (!sketch_finds_actor(sketch, sketch->thing, &actor)) return;
    vec3 middle = sketch_up_body(&actor, 0.5f);
    if (actor.grounded) {
        vec3 low = amb_add(actor.position, amb_up(actor.radius));
        vec3 touch = amb_along(low, actor.ground_normal, -actor.radius);
        amb_sketch_line(sketch, touch, amb_add(touch, actor.ground_normal));
    }
    amble_id entered[AMB_SKETCH_LINKS];
    uint32_t count = amble_actor_contacts(sketch->world, sketch->thing, entered, AMB_SKETCH_LINKS);
    for (uint32_t i = 0; i < count && i < AMB_SKETCH_LINKS; i++) {
        vec3 other;
        if (amble_position_of(sketch->world, entered[i], &other) != AMBLE_OK) continue;
        amb_sketch_line(sketch, middle, other);
    }
    sketch->on = true;
    if (actor.hit_wall)
        amb_sketch_line(sketch, middle, amb_along(middle, actor.heading, actor.radius));
}

/* The actor that a seat steers, or else its own. */
static bool sketch_finds_seat(const amb_sketch *sketch, amble_seat_info *seat,
                              amble_actor_info *actor) {
    if (amble_seat_get(sketch->world, sketch->thing, seat, sizeof *seat) != AMBLE_OK) return false;
    bool steers = amble_id_kind(seat->focus) == AMBLE_KIND_ACTOR;
    return sketch_finds_actor(sketch, steers ? seat->focus : seat->actor, actor);
}

void amb_sketch_keys(amb_sketch *sketch) {
    amble_seat_info seat;
    amble_actor_info actor;
    if (!sketch_finds_seat(sketch, &seat, &actor)) return;
    sketch->on = true;
    amb_turn yaw = amb_turn_of(seat.camera_yaw);
    vec3 push = amb_along(amb_scale(amb_right(yaw), seat.stick_x), amb_forward(yaw), seat.stick_y);
    vec3 head = sketch_up_body(&actor, 1);
    if (!amb_is_zero(push)) amb_sketch_line(sketch, head, amb_add(head, push));

    amble_held_key held[SKETCH_HELD_KEYS];
    uint32_t count = amble_seat_held(sketch->world, sketch->thing, held, SKETCH_HELD_KEYS);
    amb_caption caption = {0};
    for (uint32_t i = 0; i < count && i < SKETCH_HELD_KEYS; i++) {
        if (i > 0) amb_caption_add(&caption, " ");
        amb_caption_add(&caption, amble_key_name(held[i].key));
    }
    if (count > 0) amb_sketch_label(sketch, head, &caption);
}

void amb_sketch_focus(amb_sketch *sketch) {
    amble_seat_info seat;
    amble_actor_info actor;
    if (!sketch_finds_seat(sketch, &seat, &actor)) return;
    sketch->on = amble_id_kind(seat.focus) == AMBLE_KIND_ACTOR;
    if (sketch->on) amb_sketch_ring(sketch, sketch_up_body(&actor, 0.02f), actor.radius * 1.5f);
    amb_caption caption = {"seat "};
    amb_caption_add_number(&caption, seat.number);
    amb_caption_add(&caption, ": ");
    amb_caption_add_thing(&caption, sketch->world, seat.focus);
    if (seat.holder) {
        amb_caption_add(&caption, ", holder ");
        amb_caption_add_thing(&caption, sketch->world, seat.holder);
    }
    if (seat.typing) amb_caption_add(&caption, ", typing");
    amb_sketch_label(sketch, sketch_up_body(&actor, 1), &caption);
}
