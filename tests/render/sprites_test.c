/* How sprites are drawn. The ground is green, so whatever is red is a sprite. */
#include "picture.h"

#include <string.h>

#define MESH(vertices) \
    "\"meshes\": [{\"vertices\": [" vertices "], \"triangles\": [[0, 1, 2]], " GREEN "}]"
#define SHEET(name, members) \
    ", \"" name "\": {\"image\": \"card.png\", \"cell\": [16, 32], \"smooth\": false, " members "}"
#define STILL_CARD(members) SHEET("other", "\"pixels_per_unit\": 16, " members)
#define OTHER ", \"sheet\": \"other\""
#define TURN_LEFT "1 0 down Left\n2 0 up Left\n"
#define WALL_BEFORE(x) FLOOR_AND("\"center\": [" x ", 2, 1], \"size\": [3, 4, 1]")

enum { CARD_AREA = 2 * PIXELS_A_UNIT * PIXELS_A_UNIT * 31 / 32 }; /* without its mark */

/* The two qualities test depth by different means. */
enum { ORTHOGRAPHIC = 1, FINE = 2, WAYS = 3 };

static patch red_in(shot setup) {
    return picture_find(picture_take(setup), is_red);
}

/* The card's area with nothing near it. */
static int whole_area(int pitch, int way) {
    int area = red_in((shot){.pitch = pitch,
                             .level = FLOOR,
                             .orthographic = way & ORTHOGRAPHIC,
                             .fine = way & FINE})
                   .area;
    assert_near(area, CARD_AREA, CARD_AREA * 0.08);
    return area;
}

/* Above 0 if its nose is to the right and its tail to the left. */
static int lean_of(const picture *p) {
    int lean = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            if (is_red(p->at[y][x])) lean += y < MIDDLE_Y ? x - MIDDLE_X : MIDDLE_X - x;
        }
    }
    return lean;
}

TEST(an_oblique_camera_does_not_stretch_a_sprite) {
    patch card = red_in((shot){.pitch = 60, .level = FLOOR, .orthographic = true, .oblique = true});
    assert_near(card.right - card.left, PIXELS_A_UNIT, 1.5);
    assert_near(card.bottom - card.top, 2 * PIXELS_A_UNIT, 1.5);
}

TEST(an_actor_without_a_sheet_shows_and_faces_the_way_it_walked) {
    const picture *right = picture_take((shot){.pitch = 20, .level = FLOOR, .hero = ""});
    const picture *left = picture_take(
        (shot){.pitch = 20, .level = FLOOR, .hero = "", .script = TURN_LEFT, .ticks = 90});
    assert_between(picture_find(right, is_red).area, 800, 3000);
    assert_between(picture_find(left, is_red).area, 800, 3000);
    assert_that(lean_of(right) > 0 && lean_of(left) < 0);
}

#define STAND(frames, rate) \
    ", \"animations\": {\"walk\": {\"frames\": " #frames ", \"rate\": " #rate "}}"

TEST(any_count_of_frames_is_spread_over_that_art) {
    const char *walk = "1 0 down Right\n";
    shot half_of_six = {
        .pitch = 45, .level = FLOOR, .hero = STAND(48, 0.1875), .script = walk, .ticks = 18};
    shot half_of_two = {
        .pitch = 45, .level = FLOOR, .hero = STAND(16, 0.0625), .script = walk, .ticks = 18};
    shot start_of_two = {
        .pitch = 45, .level = FLOOR, .hero = STAND(16, 0.01), .script = walk, .ticks = 18};
    const picture *six = picture_take(half_of_six), *two = picture_take(half_of_two);
    assert_same(picture_difference(six, two), 0);
    assert_that(picture_difference(two, picture_take(start_of_two)) > 100);
}

TEST(a_sheet_stands_on_its_anchor_at_its_scale) {
    patch plain = red_in((shot){.level = FLOOR});
    assert_near(plain.area, CARD_AREA, CARD_AREA * 0.05);
    assert_near(plain.left, MIDDLE_X - PIXELS_A_UNIT / 2.0, 1.5);
    assert_near(plain.bottom, MIDDLE_Y + PIXELS_A_UNIT, 1.5);

    patch moved = red_in((shot){.level = FLOOR,
                                .hero = OTHER ", \"picture_scale\": 1.5",
                                .sheets = STILL_CARD("\"anchor\": [0, 32]")});
    assert_near(moved.left, MIDDLE_X, 1.5);
    assert_near(moved.right, MIDDLE_X + 1.5 * PIXELS_A_UNIT, 1.5);
    assert_near(moved.top, plain.bottom - 3 * PIXELS_A_UNIT, 2);
}

#define ONE_RUN(kind)                                                                   \
    STILL_CARD("\"animations\": {\"stand\": {\"frames\": 1, \"directions\": 1, \"" kind \
               "\": true}}")

TEST(a_sheet_is_mirrored_and_a_paper_one_turns_over) {
    shot setup = {
        .pitch = 20, .level = FLOOR, .hero = OTHER, .sheets = ONE_RUN("mirror"), .ticks = 90};
    assert_that(picture_find(picture_take(setup), is_blue).left > MIDDLE_X);
    setup.script = TURN_LEFT;
    assert_between(picture_find(picture_take(setup), is_blue).right, 1, MIDDLE_X);

    setup.sheets = ONE_RUN("paper");
    setup.ticks = 3;
    patch turning = red_in(setup);
    assert_between(turning.right - turning.left, 1, 0.9 * PIXELS_A_UNIT);
}

TEST(no_pixel_is_lost_to_what_a_sprite_touches) {
    static const struct {
        const char *name;
        int pitch;
        const char *level;
    } cases[] = {
        {"a wall behind", 45, FLOOR_AND("\"center\": [0, 3, -1], \"size\": [9, 6, 1]")},
        {"a slanting wall", 45,
         FLOOR_AND("\"center\": [-0.5, 3, -0.87], \"size\": [9, 6, 1], \"yaw\": 30")},
        {"a slope that rises behind", 45, MESH("[-20, -9, 10], [20, -9, 10], [0, 18, -20]")},
        {"a slope that rises to the left", 15, MESH("[10, -11, -20], [10, -11, 20], [-20, 22, 0]")},
    };
    for (int way = 0; way < WAYS; way++) {
        EACH_CASE(i, cases) {
            /* Late enough for the camera to have settled on a slope. */
            patch seen = red_in((shot){.pitch = cases[i].pitch,
                                       .level = cases[i].level,
                                       .ticks = 90,
                                       .orthographic = way & ORTHOGRAPHIC,
                                       .fine = way & FINE});
            int whole = whole_area(cases[i].pitch, way);
            assert_near(seen.area, whole, whole * 0.02); /* soft edges round either way */
        }
    }
}

TEST(a_nearer_wall_hides_a_bystander) {
    for (int way = 0; way < WAYS; way++) {
        shot setup = {.pitch = 45,
                      .level = WALL_BEFORE("-2.5"),
                      .hero = NO_HERO,
                      .others = ", {\"position\": [2.5, 0, 0]" CARD "}",
                      .orthographic = way & ORTHOGRAPHIC,
                      .fine = way & FINE};
        int whole = whole_area(45, way);
        assert_near(red_in(setup).area, whole, whole * 0.02);
        setup.level = WALL_BEFORE("2.5");
        assert_same(red_in(setup).area, 0);
    }
}

TEST(nothing_is_left_hiding_the_hero) {
    static const struct {
        const char *name, *level;
    } cases[] = {
        {"a wall", WALL_BEFORE("0")},
        {"a roof that is only a picture",
         FLOOR_AND("\"center\": [0, 3, 0], \"size\": [9, 0.5, 9], \"layers\": 0")},
        {"a mesh", FLOOR ", " MESH("[-9, 0, 1], [9, 0, 1], [0, 9, 1]")},
        {"a tree", FLOOR ", \"scenery\": [{\"sheet\": \"other\", \"position\": [0, 0, 2]}]"},
    };
    const char *tree =
        ", \"other\": {\"image\": \"halves.png\", \"cell\": [16, 32], \"pixels_per_unit\": 4}";
    for (int way = 0; way < WAYS; way++) {
        int whole = whole_area(45, way);
        EACH_CASE(i, cases) {
            patch seen = red_in((shot){.pitch = 45,
                                       .level = cases[i].level,
                                       .sheets = tree,
                                       .orthographic = way & ORTHOGRAPHIC,
                                       .fine = way & FINE});
            assert_near(seen.area, whole, whole * 0.02);
        }
    }
}

TEST(the_hero_shows_through_an_actor_before_it_but_not_beside_it) {
#define BLACK_AT(x) ", {\"position\": [" x ", 0, 1.5], \"color\": \"#000000\"" CARD "}"
    const picture *before = picture_take((shot){.level = FLOOR, .others = BLACK_AT("0")});
    assert_between(before->at[MIDDLE_Y][MIDDLE_X].red, 120, 200);
    const picture *beside = picture_take((shot){.level = FLOOR, .others = BLACK_AT("2")});
    assert_between(beside->at[MIDDLE_Y][MIDDLE_X + 2 * PIXELS_A_UNIT].green, 0, 2);
}

TEST(a_jump_leaves_its_shadow_on_the_ground) {
    static const struct {
        const char *name, *level;
        bool orthographic;
    } cases[] = {
        {"a floor", FLOOR, false},
        {"an orthographic view", FLOOR, true},
        {"a platform",
         "\"platforms\": [{\"size\": [20, 1, 20], \"nodes\": [[0, -0.5, 0]], " GREEN "}]", false},
    };
    EACH_CASE(i, cases) {
        const picture *p = picture_take((shot){.pitch = 30,
                                               .level = cases[i].level,
                                               .script = "2 0 down Space\n",
                                               .ticks = 24,
                                               .orthographic = cases[i].orthographic});
        int gap = picture_find(p, is_red).bottom + 4, darkest = gap;
        for (int y = gap; y < PICTURE_HEIGHT; y++) {
            if (p->at[y][MIDDLE_X].green < p->at[darkest][MIDDLE_X].green) darkest = y;
        }
        double lit = p->at[darkest][MIDDLE_X - 60].green;
        assert_between(p->at[darkest][MIDDLE_X].green / lit, 0.4, 0.75);
        assert_between(p->at[gap][MIDDLE_X].green / lit, 0.9, 1.1);
    }
}

TEST(a_sprite_is_darker_in_shadow_and_takes_its_tint) {
    int lit = picture_take((shot){.level = FLOOR})->at[MIDDLE_Y][MIDDLE_X].red;
    const picture *shaded =
        picture_take((shot){.level = FLOOR_AND("\"center\": [0, 5, 0], \"size\": [20, 1, 20]")});
    assert_between(shaded->at[MIDDLE_Y][MIDDLE_X].red, 0.6 * lit, 0.85 * lit);
    const picture *tinted =
        picture_take((shot){.level = FLOOR, .hero = CARD ", \"color\": \"#80ffff\""});
    assert_near(tinted->at[MIDDLE_Y][MIDDLE_X].red, lit / 2.0, 3);
}

TEST(a_faulty_sheet_is_reported_once_and_play_goes_on) {
    static const struct {
        const char *name, *sheet, *complaint;
    } cases[] = {
        {"no picture", ", \"other\": {\"image\": \"kit.json\", \"cell\": [1, 1]}",
         "is not a PNG or JPEG picture"},
        {"a large cell", ", \"other\": {\"image\": \"card.png\", \"cell\": [17, 32]}",
         "it is 16x32"},
        {"too few frames",
         STILL_CARD(
             "\"animations\": {\"stand\": {\"frames\": 1, \"directions\": 1, \"first_frame\": 5}}"),
         "shows frame 5, but the picture has frames 0 to 0"},
    };
    EACH_CASE(i, cases) {
        const picture *p = picture_take((shot){.pitch = 20,
                                               .level = FLOOR,
                                               .hero = OTHER,
                                               .others = ", {\"position\": [2, 0, 0]" OTHER "}",
                                               .sheets = cases[i].sheet});
        assert_same(p->complaint_count, 1);
        assert_that(strstr(p->complaint, cases[i].complaint));
        assert_that(picture_find(p, is_red).area > 1000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(an_oblique_camera_does_not_stretch_a_sprite),
        RUN(an_actor_without_a_sheet_shows_and_faces_the_way_it_walked),
        RUN(any_count_of_frames_is_spread_over_that_art),
        RUN(a_sheet_stands_on_its_anchor_at_its_scale),
        RUN(a_sheet_is_mirrored_and_a_paper_one_turns_over),
        RUN(no_pixel_is_lost_to_what_a_sprite_touches),
        RUN(a_nearer_wall_hides_a_bystander),
        RUN(nothing_is_left_hiding_the_hero),
        RUN(the_hero_shows_through_an_actor_before_it_but_not_beside_it),
        RUN(a_jump_leaves_its_shadow_on_the_ground),
        RUN(a_sprite_is_darker_in_shadow_and_takes_its_tint),
        RUN(a_faulty_sheet_is_reported_once_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, picture_open_display, picture_close_display);
}
