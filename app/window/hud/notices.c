#include "hud.h"

#include "input/key_labels.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

#define HINT_SECONDS 11.0f
#define PLACE_SECONDS 4.0f

enum { LINE_ROOM = 512 };

/* A dark strip with keys on it, whose bottom is `rise` above the pane's. */
static void draw_strip(canvas *c, const pane *p, const char *text, float rise) {
    char line[LINE_ROOM];
    key_labels_expand(p->player, text, strlen(text), line, sizeof line);
    paragraph words = {line, 20, p->area.width - 70, COLOR_PAPER, true, 0};
    point size = paragraph_measure(c, &words);
    point middle = {box_middle(p->area).x, p->area.y + p->area.height - rise - size.y / 2 - 8};
    canvas_box(c, box_around(middle, size.x + 40, size.y + 16), 22, faded(COLOR_NIGHT, 0.68f));
    paragraph_centred(c, middle, &words);
}

void hud_draw_hint(canvas *c, const pane *p, double age) {
    c->opacity = passing(age, HINT_SECONDS);
    const char *wide = "{move} Walk      {jump} Jump      {camera} Look      {pause} Menu";
    const char *narrow = "{move} Walk   {jump} Jump   {pause} Menu";
    amble_tuning tuning;
    amble_world_get_tuning(amble_game_world(p->game), &tuning, sizeof tuning);
    bool tells_of_camera = p->area.width >= 800 && tuning.camera_turn_speed > 0;
    if (c->opacity > 0) draw_strip(c, p, tells_of_camera ? wide : narrow, 22);
    c->opacity = 1;
}

static const char *verb_for(const amble_world *world, amble_id thing) {
    amble_use_config use;
    if (amble_use_get(world, thing, &use, sizeof use) != AMBLE_OK) return "Use";
    if (use.prompt) return amble_name_text(amble_world_defs(world), use.prompt);
    if (use.effect != AMBLE_USE_PLAIN) return use.effect == AMBLE_USE_BOARD ? "Board" : "Steer";
    if (!use.text) return "Use";
    return amble_id_kind(thing) == AMBLE_KIND_ACTOR ? "Talk" : "Read";
}

static void draw_way_out(canvas *c, const pane *p, amble_id vehicle) {
    const amble_world *world = p->player->world;
    amble_use_config use;
    if (amble_use_get(world, vehicle, &use, sizeof use) || use.effect == AMBLE_USE_PLAIN) return;
    const char *keys = use.effect == AMBLE_USE_BOARD ? "{jump} Get out" : "{jump} Let go";
    if (actor_info(world, vehicle).flags & AMBLE_MODE_SUBMARINE) {
        keys = "{ability} Dive or surface      {jump} Get out";
    }
    draw_strip(c, p, keys, 74);
}

void hud_draw_prompt(canvas *c, const pane *p) {
    amble_world *world = p->player->world;
    amble_id actor = player_actor(p->player);
    if (!actor) return;
    if (actor != player_seat(p->player).actor) draw_way_out(c, p, actor);
    amble_id thing = amble_actor_usable(world, actor);
    point tip;
    if (!thing || !pane_point_over(p, thing, &tip)) return;
    char text[LINE_ROOM], line[LINE_ROOM];
    snprintf(text, sizeof text, "{jump} %s", verb_for(world, thing));
    key_labels_expand(p->player, text, strlen(text), line, sizeof line);
    paragraph words = {line, 21, 360, COLOR_INK, true, 0};
    point size = paragraph_measure(c, &words);
    tip.y += 2.5f * (float)sin(p->now * 4);
    box bubble = theme_bubble(c, tip, size.x + 26, size.y + 10, p->area);
    paragraph_centred(c, box_middle(bubble), &words);
}

void hud_draw_place(canvas *c, const amble_level *level, double age) {
    amble_ambience ambience;
    float opacity = passing(age - 0.3, PLACE_SECONDS);
    if (opacity <= 0 || amble_level_ambience(level, &ambience, sizeof ambience)) return;
    if (!ambience.title) return;
    c->opacity = opacity;
    float size = text_size_within(c, ambience.title, 34, c->screen.width / 2 - 160);
    float width = text_width(c, ambience.title, size);
    /* In a corner, since a level's first view tends to have its goal in the middle. */
    point middle = {c->screen.width - 94 - width / 2, 42 + 14 * eased_in(age - 0.3, 0.8f)};
    theme_card(c, box_around(middle, width + 140, 64), 32, COLOR_PAPER);
    text_centred(c, middle, ambience.title, size, COLOR_INK);
    for (int side = -1; side <= 1; side += 2) {
        /* A sprig of three leaves. */
        float way = (float)side;
        point root = {middle.x + way * (width / 2 + 22), middle.y};
        for (int leaf = -1; leaf <= 1; leaf++) {
            float spread = (float)leaf, reach = leaf ? 13 : 24;
            canvas_line(c, (point){root.x + way * (reach - 7), root.y + spread * 8},
                        (point){root.x + way * reach, root.y + spread * 14}, 8, COLOR_LEAF);
        }
        canvas_box(c, box_around((point){root.x + way * 3, root.y}, 11, 11), 6, COLOR_CORAL);
    }
    c->opacity = 1;
}

void hud_draw_iris(canvas *c, const pane *p, float open) {
    if (open >= 1) return;
    point middle;
    if (!pane_project(p, p->view.subject_middle, &middle)) middle = box_middle(p->area);
    float widest = hypotf(p->area.width, p->area.height) * 0.75f;
    canvas_hole(c, p->area, middle, open > 0 ? widest * open * open : 0, COLOR_NIGHT);
}
