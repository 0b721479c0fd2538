/* How the skins of models are drawn. The models are made of the square of quad.bin. */
#include "picture.h"

#include <stdio.h>
#include <string.h>

/* Members of a node */
#define FACING_UP "`rotation`: [-0.7071068, 0, 0, 0.7071068]"
#define FACING_DOWN "`rotation`: [0.7071068, 0, 0, 0.7071068]"
#define FACING_AWAY "`rotation`: [0, 1, 0, 0]"
#define WIDE "`scale`: [20, 20, 20]"
#define AT(place) "`translation`: [" place "]"

/* Meshes have the test's material, or are green by their vertices. */
#define TRIED(members) "{`mesh`: 0, " members "}"
#define PLAIN(members) "{`mesh`: 1, " members "}"
#define GROUND PLAIN(FACING_UP ", " WIDE)
#define POSTER TRIED(AT("0, 1, -2"))

#define UNLIT "`extensions`: {`KHR_materials_unlit`: {}}"
#define FACTOR(color) "`pbrMetallicRoughness`: {`baseColorFactor`: [" color "]}"
#define TEXTURED "`pbrMetallicRoughness`: {`baseColorTexture`: {`index`: 0}}"

typedef struct model {
    const char *nodes, *material, *sampler, *image;
} model;

static shot shot_of(model parts, int pitch) {
    static char text[8192], roots[256];
    int count = 0;
    roots[0] = 0;
    for (const char *at = parts.nodes; (at = strstr(at, "`mesh`")); at++, count++) {
        snprintf(roots + strlen(roots), sizeof roots - strlen(roots), "%s%d", count ? "," : "",
                 count);
    }
    snprintf(
        text, sizeof text,
        "{`asset`: {`version`: `2.0`}, `extensionsUsed`: [`KHR_materials_unlit`], `scene`: 0,"
        "`scenes`: [{`nodes`: [%s]}], `nodes`: [%s], `materials`: [{%s}, {}],"
        "`samplers`: [{%s}], `images`: [{`uri`: `%s`}], `textures`: [{`source`: 0, `sampler`: 0}],"
        "`meshes`: [{`primitives`: [{`attributes`: {`POSITION`: 0, `TEXCOORD_0`: 1}, `material`: "
        "0}]},"
        "  {`primitives`: [{`attributes`: {`POSITION`: 0, `COLOR_0`: 2}, `material`: 1}]}],"
        "`buffers`: [{`uri`: `quad.bin`, `byteLength`: 192}],"
        "`bufferViews`: [{`buffer`: 0, `byteLength`: 192}], `accessors`: ["
        "  {`bufferView`: 0, `componentType`: 5126, `count`: 6, `type`: `VEC3`,"
        "   `min`: [-1, -1, 0], `max`: [1, 1, 0]},"
        "  {`bufferView`: 0, `byteOffset`: 72, `componentType`: 5126, `count`: 6, `type`: `VEC2`},"
        "  {`bufferView`: 0, `byteOffset`: 120, `componentType`: 5126, `count`: 6, `type`: "
        "`VEC3`}]}",
        roots, parts.nodes, parts.material ? parts.material : "",
        parts.sampler ? parts.sampler : "", parts.image ? parts.image : "tiles.png");
    for (char *at = text; (at = strchr(at, '`'));) *at = '"';
    return (shot){
        .pitch = pitch,
        .orthographic = true,
        .level =
            "\"model\": \"model.gltf\", \"ambience\": {\"indoors\": true, \"sky\": \"#000080\"}",
        .file = "model.gltf",
        .text = text};
}

/* From straight ahead, and without the hero. */
static const picture *poster_of(model parts) {
    if (!parts.nodes) parts.nodes = GROUND ", " POSTER;
    shot setup = shot_of(parts, 0);
    setup.hero = NO_HERO;
    return picture_take(setup);
}

/* `part` is from 0 at the poster's left to 1 at its right. */
static uint32_t across_poster(const picture *p, double part) {
    return color_code(p->at[MIDDLE_Y + 10][MIDDLE_X + (int)((part - 0.5) * 2 * PIXELS_A_UNIT)]);
}

static bool is_green(color c) {
    return c.green > 100 && c.red < 30 && c.blue < 30;
}

TEST(a_picture_wraps_as_its_material_says_and_keeps_its_colours) {
    static const struct {
        const char *name, *sampler;
        uint32_t second_round; /* an eighth of the way into it */
    } cases[] = {{"repeat", "`wrapS`: 10497", 0x20c040},
                 {"clamp", "`wrapS`: 33071", 0xffffff},
                 {"mirror", "`wrapS`: 33648", 0xffffff}};
    EACH_CASE(i, cases) {
        const picture *p =
            poster_of((model){.material = TEXTURED ", " UNLIT, .sampler = cases[i].sampler});
        assert_same(across_poster(p, 0.06), 0x20c040);
        assert_same(across_poster(p, 0.19), 0xe0e020);
        assert_same(across_poster(p, 0.54), cases[i].second_round);
        assert_same(across_poster(p, 0.94) == 0x20c040, strcmp(cases[i].name, "mirror") == 0);
    }
}

static bool is_grey(color c) {
    return c.red == c.blue && c.red > 20 && c.red < 235;
}

TEST(pixel_art_has_no_colours_between_its_own) {
    model parts = {
        .material = TEXTURED ", " UNLIT, .sampler = "`magFilter`: 9728", .image = "halves.png"};
    assert_same(picture_find(poster_of(parts), is_grey).area, 0);
    parts.sampler = "`magFilter`: 9729";
    assert_that(picture_find(poster_of(parts), is_grey).area > 200);
}

TEST(alpha_is_ignored_cut_or_blended) {
    static const struct {
        const char *name, *material;
        int red, blue;
    } cases[] = {
        {"opaque", FACTOR("1, 0, 0, 0.4") ", " UNLIT, 255, 0},
        {"cut away", FACTOR("1, 0, 0, 0.4") ", `alphaMode`: `MASK`, " UNLIT, 0, 128},
        {"kept", FACTOR("1, 0, 0, 0.4") ", `alphaMode`: `MASK`, `alphaCutoff`: 0.3, " UNLIT, 255,
         0},
        {"blended", FACTOR("1, 0, 0, 0.4") ", `alphaMode`: `BLEND`, " UNLIT, 102, 77},
        {"glowing", FACTOR("0, 0, 0, 1") ", `emissiveFactor`: [1, 0, 0]", 255, 0},
    };
    EACH_CASE(i, cases) {
        color seen = poster_of((model){.material = cases[i].material})->at[MIDDLE_Y][MIDDLE_X];
        assert_near(seen.red, cases[i].red, 1);
        assert_near(seen.blue, cases[i].blue, 1);
    }
    const picture *p = poster_of((model){.material = TEXTURED ", `alphaMode`: `MASK`, " UNLIT});
    assert_same(across_poster(p, 0.41), 0x000080);
    assert_same(across_poster(p, 0.47), 0xffffff);
}

TEST(a_back_shows_only_if_the_material_has_two_sides) {
    model parts = {GROUND ", " TRIED(AT("0, 1, -2") ", " FACING_AWAY),
                   .material = FACTOR("1, 0, 0, 1")};
    assert_same(picture_find(poster_of(parts), is_red).area, 0);
    parts.material = FACTOR("1, 0, 0, 1") ", `doubleSided`: true";
    assert_near(picture_find(poster_of(parts), is_red).area, 76 * 76, 200);
}

TEST(a_ceiling_is_seen_through_and_a_floor_that_is_wound_wrongly_stays) {
    static const struct {
        const char *name, *nodes;
    } cases[] = {
        {"a ceiling", GROUND ", " TRIED(AT("0, 4, 0") ", " FACING_DOWN ", " WIDE)},
        {"all of the ground", PLAIN(FACING_DOWN ", " WIDE)},
        {"a part of it",
         PLAIN(FACING_DOWN ", " WIDE) ", " PLAIN(AT("50, 0, 0") ", " FACING_UP ", " WIDE)},
    };
    EACH_CASE(i, cases) {
        const picture *p = picture_take(shot_of((model){.nodes = cases[i].nodes}, 45));
        assert_that(picture_find(p, is_green).area > PICTURE_WIDTH * PICTURE_HEIGHT * 9 / 10);
        assert_that(p->at[MIDDLE_Y][MIDDLE_X - 60].green > 220);
    }
}

TEST(a_model_casts_a_shadow_and_takes_it) {
    shot setup = shot_of((model){.nodes = GROUND ", " TRIED(AT("0, 8, 0") ", " FACING_UP)}, 30);
    setup.level = "\"model\": \"model.gltf\", \"ambience\": {\"sun\": [0, 1, 0]}";
    setup.hero = NO_HERO;
    const picture *p = picture_take(setup);
    assert_that(p->at[MIDDLE_Y + 33][MIDDLE_X].green + 50 <
                p->at[MIDDLE_Y + 33][MIDDLE_X + 80].green);
}

TEST(a_hole_opens_in_a_model_that_hides_the_hero) {
    shot setup = shot_of((model){.nodes = GROUND ", " PLAIN(AT("0, 0, 2") ", " WIDE)}, 10);
    setup.ticks = 30;
    const picture *p = picture_take(setup);
    assert_that(picture_find(p, is_red).area > 2000);
    assert_that(is_green(p->at[5][5]));
}

TEST(a_missing_picture_is_reported_once_and_leaves_the_colour) {
    const picture *p = poster_of((model){.material = TEXTURED ", " UNLIT, .image = "lost.png"});
    assert_same(p->complaint_count, 1);
    assert_that(strstr(p->complaint, "lost.png"));
    assert_same(across_poster(p, 0.5), 0xffffff);
}

#define LEVER(on) GROUND ", " TRIED(AT("0, 1, -2") ", `name`: `a@switch`, `extras`: {`on`: " on "}")

TEST(a_lever_lights_up_while_it_is_on) {
    const picture *off = poster_of((model){LEVER("0"), .material = FACTOR("0.2, 0.2, 0.2, 1")});
    const picture *on = poster_of((model){LEVER("1"), .material = FACTOR("0.2, 0.2, 0.2, 1")});
    assert_that(on->at[MIDDLE_Y + 10][MIDDLE_X].red > off->at[MIDDLE_Y + 10][MIDDLE_X].red + 40);
}

TEST(more_meshes_of_one_material_take_no_more_draw_calls) {
    uint32_t calls = poster_of((model){0})->draw_calls;
    model many = {.nodes =
                      GROUND ", " POSTER ", " TRIED(AT("2, 1, -3")) ", " TRIED(AT("-2, 1, -4"))};
    assert_same(poster_of(many)->draw_calls, calls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_picture_wraps_as_its_material_says_and_keeps_its_colours),
        RUN(pixel_art_has_no_colours_between_its_own),
        RUN(alpha_is_ignored_cut_or_blended),
        RUN(a_back_shows_only_if_the_material_has_two_sides),
        RUN(a_ceiling_is_seen_through_and_a_floor_that_is_wound_wrongly_stays),
        RUN(a_model_casts_a_shadow_and_takes_it),
        RUN(a_hole_opens_in_a_model_that_hides_the_hero),
        RUN(a_missing_picture_is_reported_once_and_leaves_the_colour),
        RUN(a_lever_lights_up_while_it_is_on),
        RUN(more_meshes_of_one_material_take_no_more_draw_calls),
    };
    return cmocka_run_group_tests(tests, picture_open_display, picture_close_display);
}
