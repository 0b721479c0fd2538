#include "sketch.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define CELL 1.5
#define SHAPE(object) "<objectgroup><object " object "</object></objectgroup>"
#define IMAGE "<image source=`" EXAMPLES "/art/ground.png` width=`384` height=`240`/>"

static const char letters[] = " .#BCSE~O:2U^hfoLx";
static const char *const tiles[] = {">",
                                    "class=`wall`>",
                                    "class=`burrowable`>",
                                    "class=`cliff`>",
                                    "class=`Stairs`>",
                                    "class=`ramp`>" WITH(VALUE("rises", "east")),
                                    "type=`water`>",
                                    "class=`hole`>",
                                    "class=`diggable`>",
                                    "class=`ground`>" WITH(VALUE("height", "2")),
                                    "class=`upright`>",
                                    "class=`overhead`>",
                                    ">" SHAPE("x=`0` y=`0` width=`8` height=`16`>"),
                                    ">" SHAPE("x=`0` y=`0` width=`16` height=`16`>"),
                                    ">" SHAPE("x=`4` y=`4` width=`8` height=`8`><ellipse/>"),
                                    ">" SHAPE("x=`0` y=`0`><polyline points=`0,0 16,16`/>"),
                                    ">" WITH(BOOL("collides"))};

static struct {
    int columns, rows;
    bool isometric;
} sketch;

static unsigned long gid_of(char letter) {
    if (letter == 'T') return 1000;
    unsigned long flip = letter == 'H' || letter == 'W' ? 0x80000000UL : 0;
    const char *found = strchr(letters, !flip ? letter : letter == 'H' ? 'h' : 'E');
    if (!found) fail_with("no tile is drawn as %c", letter);
    return flip | (unsigned long)(found - letters);
}

/* Returns the end of the cells. */
static const char *write_cells(FILE *file, const char *cells) {
    fprintf(file, " width=\"%d\" height=\"%d\"><data encoding=\"csv\">", sketch.columns,
            sketch.rows);
    for (const char *comma = ""; *cells != '}'; cells++) {
        if (*cells == '/') continue;
        fprintf(file, "%s%lu", comma, gid_of(*cells));
        comma = ",";
    }
    fputs("</data>", file);
    return cells;
}

static void write_tilesets(FILE *file) {
    fputs(quoted("<tileset firstgid=`1` name=`small` tilewidth=`16` tileheight=`16`>" IMAGE), file);
    for (size_t i = 0; i < COUNT(tiles); i++) {
        fprintf(file, "<tile id=\"%zu\" %s</tile>", i, quoted(tiles[i]));
    }
    fputs(quoted("</tileset><tileset firstgid=`" TALL "` name=`tall` tilewidth=`16` "
                 "tileheight=`32`>" IMAGE "<tile id=`0`>"),
          file);
    fputs(quoted(SHAPE("x=`4` y=`24` width=`8` height=`8`>") "</tile></tileset>\n"), file);
}

void write_map(const char *body, bool isometric) {
    const char *first = strchr(body, '{');
    assert_that(first);
    sketch.isometric = isometric;
    sketch.columns = (int)strcspn(first + 1, "/}");
    sketch.rows = (int)strcspn(first, "}") / (sketch.columns + 1);
    FILE *file = fopen("map.tmx", "w");
    assert_that(file);
    fprintf(
        file,
        "<map orientation=\"%s\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"16\">",
        isometric ? "isometric" : "orthogonal", sketch.columns, sketch.rows, isometric ? 32 : 16);
    write_tilesets(file);
    for (; *body; body++) {
        if (*body == '{') {
            body = write_cells(file, body + 1);
        } else {
            fputc(*body == '`' ? '"' : *body, file);
        }
    }
    fputs("</map>", file);
    assert_same(fclose(file), 0);
}

loaded load_map(const char *body) {
    write_map(body, false);
    return load_file("map.tmx");
}

loaded load_isometric_map(const char *body) {
    write_map(body, true);
    return load_file("map.tmx");
}

static double level_height(void) {
    return sketch.isometric ? CELL / sqrt(2) : CELL;
}

amble_vec3 place_of(amble_vec3 position) {
    return (amble_vec3){(float)(position.x / CELL + sketch.columns / 2.0),
                        (float)(position.y / level_height()),
                        (float)(position.z / CELL + sketch.rows / 2.0)};
}

amble_vec3 hero_place(const loaded *game) {
    return place_of(actor_named(game, "hero").position);
}

void put_hero(const loaded *game, double x, double y, double z) {
    amble_vec3 position = {(float)((x - sketch.columns / 2.0) * CELL), (float)(y * level_height()),
                           (float)((z - sketch.rows / 2.0) * CELL)};
    assert_ok(amble_actor_teleport(game->world, amble_find(game->world, "hero"), position));
    step(game, 2);
}

static int step_counting_respawns(const loaded *game) {
    step(game, 1);
    uint32_t count;
    const amble_event *events = amble_world_events(game->world, &count);
    int respawns = 0;
    for (uint32_t i = 0; i < count; i++) respawns += events[i].kind == AMBLE_EVENT_RESPAWN;
    return respawns;
}

static int hold(const loaded *game, float east, float south, uint32_t ticks, bool jumps) {
    amble_id seat = actor_named(game, "hero").seat;
    float right = sketch.isometric ? (east - south) * 0.70711f : east;
    float down = sketch.isometric ? (east + south) * 0.70711f : south;
    int respawns = 0;
    assert_ok(amble_seat_set_stick(game->world, seat, right, -down));
    for (uint32_t tick = 0; tick < ticks; tick++) {
        if (jumps && tick % 4 < 2)
            assert_ok(
                (tick % 4 ? amble_key_up : amble_key_down)(game->world, seat, AMBLE_KEY_SPACE));
        respawns += step_counting_respawns(game);
    }
    assert_ok(amble_seat_set_stick(game->world, seat, 0, 0));
    for (int tick = 0; tick < 60; tick++) respawns += step_counting_respawns(game);
    return respawns;
}

int walk(const loaded *game, float east, float south, uint32_t ticks) {
    return hold(game, east, south, ticks, false);
}

int walk_jumping(const loaded *game, float east, float south, uint32_t ticks) {
    return hold(game, east, south, ticks, true);
}

const char *warnings_of(const loaded *game) {
    static char text[4096];
    size_t length = 0;
    text[0] = '\0';
    for (uint32_t i = 0; amble_level_warning(game->level, i) && length < sizeof text; i++) {
        length += (size_t)snprintf(text + length, sizeof text - length, "%s\n",
                                   message_of(amble_level_warning(game->level, i)));
    }
    return text;
}
