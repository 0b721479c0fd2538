/* What `amble play --screenshot` shows. The ground is green, so whatever is reddish is the hero. */
#include "check.h"
#include "picture.h"

#include <stdlib.h>
#include <string.h>

#define SLAB "{\"center\": [0, -0.5, 0], \"size\": [60, 1, 60], " GREEN "}"
#define FLOOR "\"boxes\": [" SLAB "]"
#define FLOOR_AND(box) "\"boxes\": [" SLAB ", {" box ", " GREEN "}]"
#define MESH(vertices) \
    "\"meshes\": [{\"vertices\": [" vertices "], \"triangles\": [[0, 1, 2]], " GREEN "}]"

enum {
    MIDDLE_X = PICTURE_WIDTH / 2,
    MIDDLE_Y = PICTURE_HEIGHT / 2,
    ABOVE_HUD = PICTURE_HEIGHT - 24
};

typedef struct figure {
    int area, bottom;
    int lean; /* above 0 if its nose is to the right and its tail to the left */
} figure;

static bool is_hero(color c) {
    return c.red > c.green + 10;
}

static figure find_hero(const picture *p) {
    figure found = {0};
    for (int y = 0; y < ABOVE_HUD; y++) {
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            if (!is_hero(p->at[y][x])) continue;
            found.area++;
            found.bottom = y;
            found.lean += y < MIDDLE_Y ? x - MIDDLE_X : MIDDLE_X - x;
        }
    }
    return found;
}

static figure hero_in(shot setup) {
    picture *p = picture_take(setup);
    figure found = find_hero(p);
    free(p);
    return found;
}

static bool look_alike(shot one, shot other) {
    picture *a = picture_take(one), *b = picture_take(other);
    /* The middle of the picture, clear of the drifting clouds and the text. */
    bool same = memcmp(a->at[MIDDLE_Y - 40], b->at[MIDDLE_Y - 40], 80 * sizeof a->at[0]) == 0;
    free(a);
    free(b);
    return same;
}

TEST(the_hero_shows_and_faces_the_way_it_walked) {
    figure right = hero_in((shot){.pitch = 20, .ground = FLOOR, .ticks = 2});
    figure left = hero_in((shot){
        .pitch = 20, .ground = FLOOR, .script = "1 0 down Left\n2 0 up Left\n", .ticks = 90});
    assert_between(right.area, 1200, 3000);
    assert_between(left.area, 1200, 3000);
    assert_that(right.lean > 0 && left.lean < 0);
}

TEST(a_nearer_wall_leaves_only_a_silhouette) {
    picture *p =
        picture_take((shot){.pitch = 45,
                            .ground = FLOOR_AND("\"center\": [0, 2, 1], \"size\": [9, 4, 1]"),
                            .ticks = 2});
    assert_same(find_hero(p).area, 0);
    assert_that(p->at[MIDDLE_Y][MIDDLE_X].blue > p->at[MIDDLE_Y][MIDDLE_X + 50].blue + 15);
    free(p);
}

TEST(no_pixel_is_lost_to_what_the_hero_touches) {
    static const struct {
        const char *name;
        int pitch;
        const char *ground;
    } cases[] = {
        {"a wall behind", 45, FLOOR_AND("\"center\": [0, 3, -1], \"size\": [9, 6, 1]")},
        {"a slanting wall", 45,
         FLOOR_AND("\"center\": [-0.5, 3, -0.87], \"size\": [9, 6, 1], \"yaw\": 30")},
        {"a slope that rises behind", 45, MESH("[-40, -9, 10], [40, -9, 10], [0, 36, -40]")},
        {"a slope that rises to the left", 15, MESH("[10, -11, -40], [10, -11, 40], [-40, 44, 0]")},
    };
    EACH_CASE(i, cases) {
        /* Late enough for the camera to have settled on a slope. */
        shot setup = {.pitch = cases[i].pitch, .ground = FLOOR, .ticks = 90};
        int whole = hero_in(setup).area;
        setup.ground = cases[i].ground;
        figure seen = hero_in(setup);
        assert_near(seen.area, whole, whole * 0.02); /* soft edges round either way */
    }
}

TEST(a_jump_leaves_its_shadow_on_the_ground) {
    static const struct {
        const char *name, *ground;
    } cases[] = {
        {"a floor", FLOOR},
        {"a platform", "\"platforms\": [{\"name\": \"deck\", \"size\": [20, 1, 20], "
                       "\"nodes\": [[0, -0.5, 0]], " GREEN "}]"},
    };
    EACH_CASE(i, cases) {
        picture *p = picture_take((shot){
            .pitch = 30, .ground = cases[i].ground, .script = "2 0 down Space\n", .ticks = 16});
        int gap = find_hero(p).bottom + 4, darkest = gap;
        for (int y = gap; y < ABOVE_HUD; y++) {
            if (p->at[y][MIDDLE_X].green < p->at[darkest][MIDDLE_X].green) darkest = y;
        }
        double lit = p->at[darkest][MIDDLE_X + 60].green;
        assert_between(p->at[darkest][MIDDLE_X].green / lit, 0.4, 0.75);
        assert_between(p->at[gap][MIDDLE_X].green / lit, 0.9, 1.1);
        free(p);
    }
}

#define STAND(frames, rate) \
    ", \"animations\": {\"stand\": {\"frames\": " #frames ", \"rate\": " #rate "}}"

TEST(any_count_of_frames_is_spread_over_the_art) {
    shot half_of_two = {45, FLOOR, STAND(16, 0.0625), "1 0 yaw 90\n", 18};
    shot half_of_six = {45, FLOOR, STAND(48, 0.1875), "1 0 yaw 90\n", 18};
    shot start_of_two = {45, FLOOR, STAND(16, 0.0625), "1 0 yaw 90\n", 4};
    assert_that(look_alike(half_of_two, half_of_six));
    assert_that(!look_alike(half_of_two, start_of_two));
}

TEST(a_pause_dims_the_picture) {
    picture *playing = picture_take((shot){.pitch = 45, .ground = FLOOR, .ticks = 3});
    picture *paused = picture_take(
        (shot){.pitch = 45, .ground = FLOOR, .script = "2 0 down Escape\n", .ticks = 3});
    assert_that(paused->at[MIDDLE_Y][10].green < 0.8 * playing->at[MIDDLE_Y][10].green);
    free(playing);
    free(paused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_hero_shows_and_faces_the_way_it_walked),
        RUN(a_nearer_wall_leaves_only_a_silhouette),
        RUN(no_pixel_is_lost_to_what_the_hero_touches),
        RUN(a_jump_leaves_its_shadow_on_the_ground),
        RUN(any_count_of_frames_is_spread_over_the_art),
        RUN(a_pause_dims_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
