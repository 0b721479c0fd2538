/* How paintings are drawn. A tile of the maps is 16 pixels and one unit wide. */
#include "picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BACKGROUND 0x000080u
#define GRASS 0x20c040u
#define SAND 0xe0e020u
#define SNOW 0xffffffu

#define TILESET(image, members)                                                               \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='" image "' " members \
    "/></tileset>"
#define OBJECTS(members, objects) "<objectgroup " members ">" objects "</objectgroup>"
#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"

typedef struct map {
    int side;     /* in cells */
    unsigned gid; /* of every cell */
    const char *tileset, *layers;
    double zoom;
    bool isometric, smooth;
} map;

static shot shot_of(map m) {
    static char text[1 << 16], camera[64];
    char *end =
        text +
        sprintf(text,
                "<map orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='16' "
                "backgroundcolor='#000080'>"
                "<properties>" PROPERTY("tile_units", "float", "%s") PROPERTY(
                    "smooth", "bool", "%s") "</properties>"
                                            "%s<layer width='%d' height='%d'><data encoding='csv'>",
                m.isometric ? "isometric" : "orthogonal", m.side, m.side, m.isometric ? 32 : 16,
                m.isometric ? "1.41421356" : "1", m.smooth ? "true" : "false",
                m.tileset ? m.tileset : TILESET("tiles.png", ""), m.side, m.side);
    for (int i = 0; i < m.side * m.side; i++) end += sprintf(end, i ? ",%u" : "%u", m.gid);
    sprintf(end, "</data></layer>%s</map>", m.layers ? m.layers : "");
    snprintf(camera, sizeof camera, "\"view_height\": %f", PICTURE_HEIGHT / 16.0 / m.zoom);
    return (shot){
        .level = "\"map\": \"map.tmx\"", .camera = camera, .file = "map.tmx", .text = text};
}

static const picture *without_hero(map m, bool fine) {
    shot setup = shot_of(m);
    setup.hero = NO_HERO;
    setup.fine = fine;
    return picture_take(setup);
}

static uint32_t sought;

static bool is_sought(color c) {
    return color_code(c) == sought;
}

static patch find_color(const picture *p, uint32_t code) {
    sought = code;
    return picture_find(p, is_sought);
}

TEST(tiles_meet_without_seams_or_bleeding_at_any_zoom) {
    static const char diamonds[] = "<tileset firstgid='1' tilewidth='32' tileheight='16'><image "
                                   "source='diamond.png'/></tileset>";
    static const struct {
        const char *name;
        map map;
        bool fine;
    } cases[] = {
        {"whole", {60, 1, .zoom = 2}, false},
        {"between two", {60, 1, .zoom = 1.5}, true},
        {"shrunk", {60, 1, .zoom = 0.43}, true},
        {"smooth", {60, 1, .zoom = 2.71, .smooth = true}, false},
        {"isometric", {60, 1, diamonds, .zoom = 1.5, .isometric = true}, false},
        {"isometric and smooth",
         {60, 1, diamonds, .zoom = 1.37, .isometric = true, .smooth = true},
         true},
    };
    EACH_CASE(i, cases) {
        const picture *p = without_hero(cases[i].map, cases[i].fine);
        int wrong = 0;
        for (int y = 0; y < PICTURE_HEIGHT; y++) {
            for (int x = 0; x < PICTURE_WIDTH; x++) {
                color c = p->at[y][x];
                wrong += abs(c.red - 0x20) > 3 || abs(c.green - 0xc0) > 3 || abs(c.blue - 0x40) > 3;
            }
        }
        assert_same(wrong, 0);
    }
}

TEST(a_small_map_is_centred_at_a_whole_zoom_and_in_its_own_colours) {
    const picture *p = without_hero((map){4, 2, .zoom = 2.2}, false);
    patch sand = find_color(p, SAND);
    assert_same(sand.area, 128 * 128);
    assert_near(sand.left + sand.right, PICTURE_WIDTH, 1);
    assert_near(sand.top + sand.bottom, PICTURE_HEIGHT, 1);
    assert_same(find_color(p, BACKGROUND).area + sand.area, PICTURE_WIDTH * PICTURE_HEIGHT);
}

TEST(the_view_stays_within_a_large_map) {
    shot setup = shot_of((map){40, 1, .zoom = 2});
    setup.script = "1 0 teleport -18 0 18\n";
    const picture *p = picture_take(setup);
    assert_same(find_color(p, BACKGROUND).area, 0);
    patch hero = picture_find(p, is_red);
    assert_same(hero.left, 2 * 24);
    assert_near(hero.bottom, PICTURE_HEIGHT - 2 * 32, 1);
}

TEST(flips_move_a_tiles_mark) {
    static const struct {
        const char *name;
        unsigned flips;
        int x, y;
    } cases[] = {
        {"none", 0, 0, 0}, {"across", 8, 12, 0}, {"down", 4, 0, 12}, {"a turn", 8 | 2, 12, 0}};
    EACH_CASE(i, cases) {
        const picture *p = without_hero((map){2, cases[i].flips << 28 | 3, .zoom = 1}, false);
        patch mark = find_color(p, 0x0000ff);
        assert_same(mark.area, 4 * 16);
        assert_near(mark.left, MIDDLE_X - 16 + cases[i].x, 1);
        assert_same(mark.top, MIDDLE_Y - 16 + cases[i].y);
    }
}

TEST(a_colour_key_is_clear) {
    map m = {2, 3, TILESET("tiles.png", "trans='0000ff'"), .zoom = 1};
    const picture *p = without_hero(m, false);
    assert_same(find_color(p, 0x0000ff).area, 0);
    assert_same(find_color(p, SNOW).area, 4 * (256 - 16));
}

TEST(an_image_may_be_longer_than_any_texture) {
    /* A place where it is cut, which is 8 * 2032 pixels in, and its end. */
    map m = {
        18, 0, .zoom = 1,
        .layers =
            "<imagelayer offsetx='-16100' offsety='100'><image source='wide.png'/></imagelayer>"
            "<imagelayer offsetx='-16800' offsety='150'><image source='wide.png'/></imagelayer>"};
    const picture *p = without_hero(m, false);
    patch end = find_color(p, SNOW);
    assert_same(end.area, 8 * 16);
    for (int x = 0; x < PICTURE_WIDTH; x++) {
        int in_image = 16100 + 192 + x - end.left;
        assert_same(color_code(p->at[end.top - 50][x]), in_image / 8 % 2 ? SAND : GRASS);
    }
}

TEST(a_missing_image_is_reported_once_and_shown_plainly) {
    const picture *p =
        without_hero((map){4, 1, TILESET("lost.png", "width='64' height='16'"), .zoom = 1}, false);
    assert_same(p->complaint_count, 1);
    assert_that(strstr(p->complaint, "lost.png"));
    assert_same(find_color(p, BACKGROUND).area, PICTURE_WIDTH * PICTURE_HEIGHT - 64 * 64);
}

/* Sand over all of a hero who stands in the middle of 20 cells, with its foot at `y`. */
#define SCREEN(members, y, height) \
    OBJECTS(members, "<object id='1' gid='2' x='128' y='" y "' width='64' height='" height "'/>")

TEST(a_tile_hides_the_hero_by_its_stance_and_leaves_a_silhouette) {
    static const struct {
        const char *name, *layers;
        bool hides;
    } cases[] = {{"nothing", "", false},
                 {"upright before it", SCREEN("class='upright'", "192", "96"), true},
                 {"upright behind it", SCREEN("class='upright'", "144", "96"), false},
                 {"overhead", SCREEN("class='overhead'", "161", "96"), true}};
    EACH_CASE(i, cases) {
        for (int fine = 0; fine < 2; fine++) {
            shot setup = shot_of((map){20, 1, .layers = cases[i].layers, .zoom = 2});
            setup.fine = fine;
            const picture *p = picture_take(setup);
            assert_same(find_color(p, 0xff0000).area, cases[i].hides ? 0 : 4 * (16 * 32 - 16));
            assert_near(picture_find(p, is_red).area, 32 * 64, 300);
        }
    }
}

static bool is_shaded_grass(color c) {
    return c.green < 0xa0 && c.green > c.red && c.green > c.blue;
}

TEST(the_shadow_of_a_hero_in_the_air_lies_on_the_ground) {
    shot setup = shot_of((map){6, 1, .zoom = 2});
    setup.script = "1 0 teleport 0 2 0\n";
    const picture *p = picture_take(setup);
    patch shadow = picture_find(p, is_shaded_grass), ground = find_color(p, GRASS);
    int middle = (ground.top + ground.bottom) / 2;
    assert_that(shadow.area > 200);
    assert_near(shadow.top + shadow.bottom, 2 * middle, 3);
    assert_near(picture_find(p, is_red).bottom, middle - 64, 4);
}

TEST(a_tile_moves_with_the_thing_that_it_depicts) {
    map m = {12, 1, .zoom = 1,
             .layers = OBJECTS(
                 "",
                 "<object id='1' type='platform' gid='2' x='16' y='48' width='32' height='32'>"
                 "<properties>" PROPERTY(
                     "path", "object",
                     "2") "</properties></object>"
                          "<object id='2' x='32' y='32'><polyline points='0,0 128,0'/></object>")};
    patch before = find_color(without_hero(m, false), SAND);
    shot later = shot_of(m);
    later.ticks = 60;
    patch after = find_color(picture_take(later), SAND);
    assert_same(before.area, 32 * 32);
    assert_same(after.area, 32 * 32);
    assert_same(after.top, before.top);
    assert_that(after.left > before.left + 10);
}

TEST(a_thing_at_rest_is_drawn_where_the_map_has_it) {
    static const struct {
        const char *name;
    } cases[] = {{"prop"}, {"actor"}, {"switch"}, {"plate"}};
    EACH_CASE(i, cases) {
        char layer[256];
        snprintf(layer, sizeof layer,
                 OBJECTS("", "<object id='1' type='%s' gid='2' x='32' y='48'/>"), cases[i].name);
        const picture *p = without_hero((map){12, 1, .layers = layer, .zoom = 1}, false);
        patch thing = find_color(p, SAND), ground = find_color(p, GRASS);
        assert_same(thing.left - ground.left, 32);
        assert_same(thing.top - ground.top, 32);
    }
}

TEST(lines_lie_on_the_art_and_a_free_camera_sees_the_solids) {
    static const world_line edge = {{-2, 0, -1}, {2, 0, -1}, 0xff0000ffu};
    static const free_camera above = {{0, 5, 0}, 0, 89, 30};
    view_request view = {
        .where = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, .lines = &edge, .line_count = 1};
    shot setup = shot_of((map){4, 2, .zoom = 2.2});
    setup.hero = NO_HERO;
    setup.views = &view;
    setup.view_count = 1;
    const picture *p = picture_take(setup);
    patch line = find_color(p, 0xff0000), sand = find_color(p, SAND);
    assert_near(line.left, sand.left, 1);
    assert_near(line.right, sand.right, 1);
    assert_near(line.top, sand.top + 32, 1);

    view.camera = &above;
    color ground = picture_take(setup)->at[MIDDLE_Y][MIDDLE_X];
    assert_that(ground.green > ground.red + 20 && ground.green > ground.blue + 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(tiles_meet_without_seams_or_bleeding_at_any_zoom),
        RUN(a_small_map_is_centred_at_a_whole_zoom_and_in_its_own_colours),
        RUN(the_view_stays_within_a_large_map),
        RUN(flips_move_a_tiles_mark),
        RUN(a_colour_key_is_clear),
        RUN(an_image_may_be_longer_than_any_texture),
        RUN(a_missing_image_is_reported_once_and_shown_plainly),
        RUN(a_tile_hides_the_hero_by_its_stance_and_leaves_a_silhouette),
        RUN(the_shadow_of_a_hero_in_the_air_lies_on_the_ground),
        RUN(a_tile_moves_with_the_thing_that_it_depicts),
        RUN(a_thing_at_rest_is_drawn_where_the_map_has_it),
        RUN(lines_lie_on_the_art_and_a_free_camera_sees_the_solids),
    };
    return cmocka_run_group_tests(tests, picture_open_display, picture_close_display);
}
