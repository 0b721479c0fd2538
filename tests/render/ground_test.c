/* How shapes, water, light and the sky are drawn. */
#include "picture.h"

#include <stdio.h>

#define MATERIAL(members) "\"materials\": {\"m\": {" members "}}, "
#define HALVES(members) MATERIAL("\"image\": \"halves.png\", " members)
#define PANEL(members)  \
    "\"boxes\": [" SLAB \
    ", {\"center\": [0, 1, -1], \"size\": [4, 2, 1], \"material\": \"m\"" members "}]"
#define DECK(members) "\"platforms\": [{\"size\": [20, 1, 20], \"material\": \"m\", " members "}]"

static int brightness(color c) {
    return (c.red + c.green + c.blue) / 3;
}

/* The pixel that is `across` and `up` from the hero's middle, in units. */
static color seen_at(const picture *p, double across, double up) {
    return p->at[MIDDLE_Y - (int)(up * PIXELS_A_UNIT)][MIDDLE_X + (int)(across * PIXELS_A_UNIT)];
}

static bool is_white_at(const picture *p, double across) {
    return seen_at(p, across, 0).red > 100;
}

TEST(a_picture_repeats_by_its_tile_or_fits_its_face) {
    const picture *tiled =
        picture_take((shot){.pitch = 0, .level = HALVES("\"tile\": 2") PANEL(""), .hero = NO_HERO});
    assert_that(is_white_at(tiled, -1.5) && !is_white_at(tiled, -0.5));
    assert_that(is_white_at(tiled, 0.5) && !is_white_at(tiled, 1.5));
    const picture *fitted = picture_take(
        (shot){.pitch = 0, .level = HALVES("\"fit\": true") PANEL(""), .hero = NO_HERO});
    assert_that(is_white_at(fitted, -1.5) && is_white_at(fitted, -0.5));
    assert_that(!is_white_at(fitted, 0.5) && !is_white_at(fitted, 1.5));
}

TEST(a_colour_tints_a_material) {
    color c = seen_at(
        picture_take((shot){.pitch = 0,
                            .level = HALVES("\"fit\": true") PANEL(", \"color\": \"#ff0080\""),
                            .hero = NO_HERO}),
        -1, 0);
    assert_that(c.red > 180 && c.green < 10);
    assert_between(c.blue, 90, 140);
}

TEST(a_platform_carries_its_picture) {
    shot setup = {.pitch = 60,
                  .level = HALVES("\"tile\": 4")
                      DECK("\"nodes\": [[0, -0.5, 0], [900, -0.5, 0]], \"speed\": 0.5"),
                  .ticks = 2};
    for (; setup.ticks < 80; setup.ticks += 25) {
        const picture *p = picture_take(setup);
        patch hero = picture_find(p, is_red);
        double middle = ((hero.left + hero.right) / 2.0 - MIDDLE_X) / PIXELS_A_UNIT;
        assert_that(!is_white_at(p, middle - 0.7) && is_white_at(p, middle + 0.7));
    }
}

TEST(turf_hangs_over_the_edge_of_a_box_and_of_a_mesh) {
#define TURF \
    MATERIAL("\"top\": \"card.png\", \"side\": \"halves.png\", \"tile\": 64, \"fringe\": 0.4")
    static const struct {
        const char *name, *level;
    } cases[] = {
        {"a box", TURF PANEL("")},
        {"a mesh", TURF FLOOR ", \"meshes\": [{\"material\": \"m\", \"vertices\": [[-2, 0, -1], "
                              "[2, 0, -1], [2, 2, -1], [-2, 2, -1], [0, 2, -2]], "
                              "\"triangles\": [[0, 1, 2], [0, 2, 3], [3, 2, 4]]}]"},
    };
    EACH_CASE(i, cases) {
        const picture *p =
            picture_take((shot){.pitch = 0, .level = cases[i].level, .hero = NO_HERO});
        assert_that(is_red(seen_at(p, 1, 0.85)));
        assert_that(!is_red(seen_at(p, 1, 0.4)));
    }
}

static bool is_backdrop(color c) {
    return c.blue == 255 && c.green == 0;
}

/* It is drawn twice, for its depth and for its colour, and the two must agree. */
TEST(a_turned_shape_covers_every_pixel) {
    static const free_camera close = {{9.1f, 5.3f, 7.7f}, 0, 80, 20};
    static const view_request view = {.where = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT},
                                      .camera = &close};
    for (int yaw = 7; yaw < 360; yaw += 47) {
        char level[512];
        snprintf(
            level, sizeof level,
            "\"ambience\": {\"indoors\": true, \"sky\": \"#0000ff\"}, \"meshes\": [{\"yaw\": %d, "
            "\"position\": [9.3, 1.1, 7.2], \"triangles\": [[0, 1, 2]], "
            "\"vertices\": [[-4.3, -0.6, 3], [4.7, -0.3, 2.8], [0.4, 0.9, -5]]}]",
            yaw);
        const picture *p =
            picture_take((shot){.level = level, .fine = yaw % 2, .views = &view, .view_count = 1});
        assert_same(picture_find(p, is_backdrop).area, 0);
    }
}

TEST(a_glow_follows_the_signal) {
#define PLATE(x)                                        \
    MATERIAL("\"color\": \"#c0c0c0\", \"glows\": true") \
    FLOOR ", \"plates\": [{\"center\": [" x ", 0, 0], " \
          "\"size\": [3, 0.1, 9], \"material\": \"m\"}]"
    const picture *on = picture_take((shot){.pitch = 60,
                                            .level = PLATE("1"),
                                            .hero = NO_HERO,
                                            .script = "1 0 teleport 5 0 0\n2 0 teleport 0 0 0\n",
                                            .ticks = 90});
    const picture *off =
        picture_take((shot){.pitch = 60, .level = PLATE("2.4"), .hero = NO_HERO, .ticks = 90});
    assert_that(brightness(seen_at(on, 1.8, 0)) > brightness(seen_at(off, 1.8, 0)) + 10);
}

TEST(the_floor_darkens_toward_a_wall_and_in_its_shadow) {
    const picture *p =
        picture_take((shot){.pitch = 89,
                            .level = "\"ambience\": {\"sun\": [1, 1, 0]}, " FLOOR_AND(
                                "\"center\": [0, 1, -4], \"size\": [1, 2, 7]"),
                            .hero = NO_HERO,
                            .orthographic = true});
    int open = seen_at(p, 3.2, 2).green;
    assert_between(seen_at(p, 0.6, 2).green, 0.6 * open, 0.88 * open);
    assert_between(seen_at(p, -2.2, 2).green, 0.5 * open, 0.8 * open);
    assert_between(seen_at(p, -3.2, 2).green, 0.88 * open, 1.12 * open);
}

#define POND(bed)                                                                              \
    MATERIAL("\"color\": \"#2060ff\", \"water\": true")                                        \
    "\"boxes\": [{\"center\": [-2, -5, 0], \"size\": [5, 10, 30], " GREEN "}, "                \
    "{\"center\": [0, -5.2, 0], \"size\": [40, 10, 40], \"material\": \"m\", \"layers\": 0}, " \
    "{\"center\": [10, " bed ", 0], \"size\": [30, 0, 30], \"color\": \"#ff0000\"}]"

TEST(water_shows_a_shallow_bed_hides_a_deep_one_and_foams_at_the_shore) {
    const picture *shallow = picture_take(
        (shot){.pitch = 89, .level = POND("-0.7"), .hero = NO_HERO, .orthographic = true});
    const picture *deep = picture_take(
        (shot){.pitch = 89, .level = POND("-8"), .hero = NO_HERO, .orthographic = true});
    assert_that(seen_at(shallow, 3.6, 0).red > 100 && seen_at(shallow, 3.6, 0).blue > 80);
    assert_that(seen_at(deep, 3.6, 0).red < 40 && seen_at(deep, 3.6, 0).blue > 150);
    assert_that(seen_at(deep, 0.6, 0).red > 170);
}

TEST(a_room_has_a_plain_backdrop_and_the_open_air_a_sky) {
    const picture *room = picture_take((shot){
        .pitch = 0, .level = "\"ambience\": {\"indoors\": true, \"sky\": \"#102030\"}, " FLOOR});
    color c = room->at[5][5];
    assert_that(c.red == 0x10 && c.green == 0x20 && c.blue == 0x30);
    const picture *open = picture_take(
        (shot){.pitch = 0,
               .level = "\"ambience\": {\"sky\": \"#0000ff\", \"horizon\": \"#ff0000\"}, " FLOOR});
    assert_that(open->at[0][5].blue > open->at[MIDDLE_Y][5].blue + 60);
    assert_that(open->at[MIDDLE_Y][5].red > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_picture_repeats_by_its_tile_or_fits_its_face),
        RUN(a_colour_tints_a_material),
        RUN(a_platform_carries_its_picture),
        RUN(turf_hangs_over_the_edge_of_a_box_and_of_a_mesh),
        RUN(a_turned_shape_covers_every_pixel),
        RUN(a_glow_follows_the_signal),
        RUN(the_floor_darkens_toward_a_wall_and_in_its_shadow),
        RUN(water_shows_a_shallow_bed_hides_a_deep_one_and_foams_at_the_shore),
        RUN(a_room_has_a_plain_backdrop_and_the_open_air_a_sky),
    };
    return cmocka_run_group_tests(tests, picture_open_display, picture_close_display);
}
