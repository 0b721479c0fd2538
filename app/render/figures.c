#include "figures.h"

#include "noise.h"
#include "vector.h"

#include <amble/amble.h>

#include <string.h>

#define LEAST_CASTER 1.0f   /* the height under which a sprite casts no shadow from the sun */
#define BLOB_DISTANCE 60.0f /* beyond the pivot, at which the shadow under it is left out */

#define ACTOR_DARKNESS 0.54f
#define FIXTURE_DARKNESS 0.34f

typedef struct figure {
    sheet *sheet;
    amble_picture picture;
    float scale, card_angle;
    float blob, aloft; /* the radius of the shadow under it, and its height over that */
    float darkness;    /* of that shadow */
    bool has_silhouette;
    sprite sprite; /* all but its frame and its axes */
} figure;

static sprite standing_at(amble_vec3 foot, const amble_look *look) {
    sprite made = {.foot = foot,
                   .color = {1, 1, 1},
                   .opacity = 1,
                   .lit = 0.8f,
                   .front = 0.3f,
                   .ground = foot,
                   .ground_normal = VECTOR_UP};
    if (look && look->has_color) memcpy(made.color, look->color, sizeof made.color);
    return made;
}

/* Gusts cross the land as waves, so that neighbours lean together. */
static float wind_at(amble_vec3 place, double seconds) {
    double phase = seconds * 1.7 + place.x * 0.35 + place.z * 0.23;
    return (float)(0.7 * sin(phase) + 0.3 * sin(phase * 2.3 + place.z));
}

static void add_blob(const figures *f, const figure *one) {
    const sprite *s = &one->sprite;
    if (one->blob <= 0 || s->water_level > s->ground.y + 0.1f) return;
    if (scene_distance(f->scene, s->ground) >
        scene_distance(f->scene, f->scene->view.pivot) + BLOB_DISTANCE)
        return;
    /* It shrinks and pales with height, but never so far that a landing cannot be aimed. */
    float aloft = clamped(one->aloft / (5.5f * one->blob), 0, 1);
    float radius = one->blob * (1 - 0.3f * aloft);
    if (!scene_shows(f->scene, s->ground, radius)) return;
    sprites_add_blob(f->out, (blob){s->ground, radius, s->ground_normal,
                                    .strength = one->darkness - 0.1f * aloft});
}

/* The sun sees an upright card. It is turned far enough from the screen never to be edge on. */
static void add_caster(const figures *f, sprite card, float width, float height, float lean) {
    amble_vec3 way = f->sun->way;
    if (f->scene->ambience.indoors || f->scene->is_painted || card.height < LEAST_CASTER ||
        fabsf(way.y) > 0.999f || !sun_covers(f->sun, card.foot, card.height)) {
        return;
    }
    amble_vec3 across = vector_unit(vector_cross(VECTOR_UP, way));
    amble_vec3 right = f->scene->view.right;
    across =
        vector_unit(vector_add_scaled(right, across, vector_dot(across, right) < 0 ? -0.7f : 0.7f));
    card.right = vector_scaled(across, width);
    card.up = vector_scaled(vector_add_scaled(VECTOR_UP, across, lean), height);
    sprites_add_caster(f->out, &card);
}

/* A painting has no light, and its pixels lie on those of the screen. */
static void match_painting(const scene *seen, sprite *s) {
    s->lit = 0;
    if (!s->pixel_art) return;
    amble_vec3 corner =
        vector_add_scaled(vector_add_scaled(s->foot, s->right, -s->anchor_x), s->up, s->anchor_y);
    amble_vec3 snapped = framing_snap(&seen->framing, &seen->view, corner);
    s->foot = vector_add_scaled(s->foot, vector_between(corner, snapped), 1);
}

static void add_figure(const figures *f, figure *one) {
    const amble_sheet *given = &one->sheet->given;
    const amble_view *view = &f->scene->view;
    sprite *s = &one->sprite;
    s->frame = sheets_frame(f->sheets, one->sheet, one->picture.frame);
    s->anchor_x = given->anchor_x;
    s->anchor_y = given->anchor_y;
    s->pixel_art = !given->smooth;
    s->water_level = pieces_water_level(f->pieces, s->foot);
    float pixel = one->scale / given->pixels_per_unit;
    s->height = fmaxf((given->anchor_y - (float)s->frame->kept.y) * pixel, 0.5f);
    s->gives_way = s->gives_way && s->height > 1.6f;

    float width = one->picture.mirrored ? -pixel : pixel, turn = radians(one->card_angle);
    float lean = given->sway > 0 ? given->sway * wind_at(s->foot, f->scene->seconds) : 0;
    /* The edge of a turning card that comes forward dips a little, as if in perspective. */
    amble_vec3 across = turn == 0 ? view->right
                                  : vector_add_scaled(vector_scaled(view->right, cosf(turn)),
                                                      scene_up(f->scene), 0.2f * sinf(turn));
    s->right = vector_scaled(across, width);
    s->up = vector_scaled(vector_add_scaled(scene_up(f->scene), view->right, lean), pixel);
    if (f->scene->is_painted) match_painting(f->scene, s);
    if (one->has_silhouette) sprites_add_silhouette(f->out, s);

    float reach = (float)(given->cell_width + given->cell_height) * pixel;
    if (scene_shows(f->scene, s->foot, reach)) sprites_add(f->out, f->scene, s);
    add_blob(f, one);
    add_caster(f, *s, width, pixel, lean);
}

/* How squarely an actor stands before the camera's subject, 0 to 1. */
static float covering(const scene *s, const amble_view_thing *actor) {
    if (!s->subject) return 0;
    const amble_view *view = &s->view;
    amble_vec3 own = vector_between(view->eye, actor->foot),
               behind = vector_between(view->eye, s->subject->foot);
    float nearer = scene_distance(s, s->subject->foot) - scene_distance(s, actor->foot);
    float depth = fmaxf(vector_dot(own, view->forward), 0.1f);
    float zoom = view->orthographic ? 1 : vector_dot(behind, view->forward) / depth;
    amble_vec3 offset = vector_between(behind, vector_scaled(own, zoom));
    float aside =
        fabsf(vector_dot(offset, view->right)) / (actor->radius * zoom + s->subject->radius);
    float over = vector_dot(offset, view->up) * view->stretch / s->subject->height;
    float head = over + actor->height * zoom / s->subject->height;
    return clamped(2 * nearer - 0.6f, 0, 1) * clamped(2.2f - 2.6f * aside, 0, 1) *
           clamped(6 * head - 5, 0, 1) * clamped(3 - 4 * over, 0, 1);
}

static void find_ground(figure *one, const amble_view_thing *actor) {
    if (!actor->has_ground) {
        one->sprite.ground_normal = (amble_vec3){0};
        return;
    }
    one->sprite.ground = actor->ground;
    one->sprite.ground_normal = actor->ground_normal;
    one->blob = 1.45f * actor->radius;
    one->darkness = ACTOR_DARKNESS;
    one->aloft = actor->foot.y - actor->ground.y;
}

/* Of an actor that a tile or a model depicts. */
static void add_shadow_alone(const figures *f, const amble_view_thing *actor) {
    figure one = {.sprite.water_level = -INFINITY};
    find_ground(&one, actor);
    add_blob(f, &one);
}

static void add_actor(const figures *f, const amble_view_thing *actor, const amble_look *look,
                      sheet *own) {
    figure one = {.sheet = own ? own : stand_in_sheet(f->stand_in, f->sheets),
                  .picture = {actor->frame, actor->mirrored},
                  .scale = look->scale,
                  .card_angle = actor->card_angle,
                  .sprite = standing_at(actor->foot, look)};
    if (!one.sheet) return;
    if (!own) {
        one.picture = stand_in_picture(f->stand_in, actor, f->scene->seconds);
        one.scale *= actor->height / STAND_IN_HEIGHT;
    }
    one.sprite.lit = 0.6f; /* less than scenery, so that it stands out in shade */
    one.sprite.front = 0.9f * actor->radius;
    one.sprite.opacity = 1 - 0.6f * covering(f->scene, actor);
    for (int i = 0; i < 3; i++) one.sprite.color[i] *= one.sprite.opacity;
    one.has_silhouette = f->scene->is_painted && actor == f->scene->subject;
    find_ground(&one, actor);
    add_figure(f, &one);
}

/* Things of one kind are out of step with each other. */
static amble_picture picture_of(const figures *f, const sheet *from, uint32_t state,
                                uint32_t seed) {
    amble_picture picture = {0};
    float time = (float)fmod(f->scene->seconds * 60 + 600 * noise_random(seed, 0), 216000);
    amble_animations_picture(amble_world_defs(f->scene->world), from->given.animations, state,
                             AMBLE_DIRECTION_DOWN, time, &picture, sizeof picture);
    return picture;
}

static uint32_t state_on(const scene *s) {
    amble_def name = amble_name_find(amble_world_defs(s->world), "on");
    return name ? name : AMBLE_STATE_STAND;
}

/* It stands at the bottom of its box. */
static void add_fixture(const figures *f, const amble_view_thing *thing, const amble_look *look,
                        sheet *own) {
    amble_vec3 foot = thing->position;
    amble_shape_info shape = {.min = {0, -thing->extent.y / 2, 0}};
    if (thing->shape)
        amble_shape_get(amble_world_defs(f->scene->world), thing->shape, &shape, sizeof shape);
    foot.y += shape.min.y;
    uint32_t state = thing->on ? state_on(f->scene) : AMBLE_STATE_STAND;
    figure one = {.sheet = own,
                  .picture = picture_of(f, own, state, (uint32_t)thing->id),
                  .scale = look->scale,
                  .darkness = FIXTURE_DARKNESS,
                  .sprite = standing_at(foot, look)};
    if (thing->kind != AMBLE_KIND_TRIGGER) {
        one.blob = 0.42f * (float)own->given.cell_width * look->scale / own->given.pixels_per_unit;
    }
    one.sprite.gives_way = thing != f->scene->subject;
    if (thing->on) one.sprite.lit = 0.3f;
    add_figure(f, &one);
}

static void add_thing(const figures *f, const amble_view_thing *thing) {
    amble_look look;
    const amble_level *level = scene_look(f->scene, thing->id, &look);
    if (look.hidden) return;
    sheet *own = sheets_find(f->sheets, level, look.sheet);
    bool walks = thing->kind == AMBLE_KIND_ACTOR && !thing->shape;
    if (!own && (look.skin_count || (look.painted && f->scene->is_painted))) {
        if (walks) add_shadow_alone(f, thing);
    } else if (walks) {
        add_actor(f, thing, &look, own);
    } else if (own) {
        add_fixture(f, thing, &look, own);
    }
}

static void add_scenery(const figures *f, const amble_scenery *item, uint32_t number) {
    figure one = {.sheet = sheets_find(f->sheets, f->scene->level, item->sheet),
                  .scale = item->scale,
                  .blob = item->shadow,
                  .darkness = FIXTURE_DARKNESS,
                  .sprite = standing_at(item->position, NULL)};
    if (!one.sheet) return;
    one.picture = picture_of(f, one.sheet, item->state, number);
    if (item->mirrored) one.picture.mirrored = !one.picture.mirrored;
    one.sprite.gives_way = true;
    add_figure(f, &one);
}

void figures_gather(const figures *f) {
    const scene *s = f->scene;
    amble_scenery item;
    for (uint32_t i = 1; amble_level_scenery(s->level, i, &item, sizeof item) == AMBLE_OK; i++) {
        add_scenery(f, &item, i);
    }
    /* The subject comes last, so that it is in front of a follower that is level with it. */
    for (uint32_t i = 0; i < s->view.thing_count; i++) {
        if (&s->things[i] != s->subject) add_thing(f, &s->things[i]);
    }
    if (s->subject) add_thing(f, s->subject);
}
