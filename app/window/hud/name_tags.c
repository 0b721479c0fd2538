#include "hud.h"

#include "ui/text.h"
#include "ui/theme.h"

#define NAME_SIZE 16.0f

static void draw_tag(canvas *c, point tip, const char *name) {
    float height = NAME_TAG_ROOM - 4;
    point middle = {tip.x, tip.y - height / 2};
    canvas_box(c, box_around(middle, text_width(c, name, NAME_SIZE) + 18, height), height / 2,
               faded(COLOR_NIGHT, 0.68f));
    text_centred(c, middle, name, NAME_SIZE, COLOR_PAPER);
}

void hud_draw_names(canvas *c, const pane *p, const remote *server) {
    player other = {.world = p->player->world};
    while ((other.seat = amble_next(other.world, AMBLE_KIND_SEAT, other.seat)) != 0) {
        char name[PLAYER_NAME_ROOM];
        point tip;
        if (other.seat != p->player->seat &&
            server->name_of(server->user, player_seat(&other).number, name) &&
            pane_point_over(p, player_actor(&other), &tip)) {
            draw_tag(c, tip, name);
        }
    }
}
