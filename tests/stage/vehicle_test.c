/* The submarine, and other things that take a seat's keys. */
#include "staging.h"

enum { LAND = 1, WATER = 2 };

static const double submarine_speed = 5 / 1.8;

typedef struct harbour {
    scene s;
    amble_id submarine, friend;
} harbour;

/* A quay up to x = 1, with the hero and a follower on it. The sea lies 0.5 lower, and bears only
 * the submarine, which is moored in front of the hero. */
static harbour make_harbour(void) {
    harbour h = {.s = stage_empty()};
    scene *s = &h.s;
    add_ground(s, -20, 1, 40);
    amble_solid_config sea = box_at(s, vec(0, -1, 0), vec(200, 1, 200));
    sea.layers = WATER;
    add_solid(s, sea);
    amble_actor_config config = actor_at(s, NULL, vec(0.3, 0, 0));
    config.mask = LAND;
    s->hero = add_actor(s, config);
    s->seat = scene_add_seat(s, s->hero);
    config.position = vec(-1.1, 0, 0);
    h.friend = add_actor(s, config);
    assert_ok(amble_actor_follow(s->world, h.friend, s->hero));
    config = actor_at(s, "submarine", vec(2, -0.5, 0));
    config.flags |= AMBLE_MODE_SUBMARINE;
    config.immovable = true;
    h.submarine = add_actor(s, config);
    make_usable(s, h.submarine, AMBLE_USE_BOARD, NULL);
    scene_run(s, 1);
    return h;
}

static harbour go_aboard(void) {
    harbour h = make_harbour();
    hit_key(&h.s, AMBLE_KEY_SPACE);
    assert_same(scene_hero(&h.s).aboard, h.submarine);
    scene_clear_log(&h.s);
    return h;
}

static bool is_dived(const harbour *h) {
    return scene_actor(&h->s, h->submarine).flags & AMBLE_MODE_DIGGING;
}

static void assert_is_ashore(harbour *h) {
    scene_run_frames(&h->s, 60);
    assert_same(scene_seat(&h->s).focus, h->s.hero);
    amble_id party[] = {h->s.hero, h->friend};
    for (size_t i = 0; i < COUNT(party); i++) {
        amble_actor_info info = scene_actor(&h->s, party[i]);
        assert_that(!info.aboard && info.grounded);
        assert_between(info.position.x, -4, 1);
        assert_near(info.position.y, 0, 0.01);
    }
}

TEST(boarding_takes_the_party_out_of_sight_and_the_keys_to_the_vehicle) {
    harbour h = make_harbour();
    scene *s = &h.s;
    amble_id quay = add_trigger(s, trigger_at(vec(0, 0, 0), vec(1, 4, 1)));
    scene_press(s, AMBLE_KEY_RIGHT);
    hit_key(s, AMBLE_KEY_SPACE);
    assert_same(scene_event(s, AMBLE_EVENT_USE, 0).event.other, h.submarine);
    assert_same(scene_seat(s).focus, h.submarine);
    assert_same(scene_seat(s).actor, s->hero);
    assert_same(scene_actor(s, h.friend).aboard, h.submarine);
    assert_that(!amble_signal(s->world, quay));
    scene_run(s, ticks_for(60) - 1);
    assert_vec_near(place_of(s, h.submarine), vec(2 + submarine_speed, -0.5, 0), 0.01);
    assert_vec_near(place_of(s, s->hero), place_of(s, h.submarine), 0);
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = s->seat;
    amble_view view;
    assert_ok(amble_view_get(s->world, &config, &view, sizeof view, NULL, 0, 0));
    assert_same(view.subject, h.submarine);
    assert_same(view.thing_count, 4); /* the quay, the sea, the trigger and the submarine */
    assert_same(scene_count(s, AMBLE_EVENT_JUMP) + scene_count(s, AMBLE_EVENT_FOOTSTEP), 0);
    scene_free(s);
}

TEST(nobody_boards_in_the_middle_of_a_press_of_the_ability_button) {
    harbour h = make_harbour();
    hold_key(&h.s, AMBLE_KEY_X, 6);
    assert_same(amble_actor_usable(h.s.world, h.s.hero), 0);
    scene_run(&h.s, 1);
    assert_same(amble_actor_usable(h.s.world, h.s.hero), h.submarine);
    scene_free(&h.s);
}

TEST(up_goes_up_the_screen_at_any_yaw_and_a_submarine_stops_dead) {
    harbour h = go_aboard();
    scene *s = &h.s;
    teleport(s, h.submarine, vec(30, -0.5, 0));
    assert_ok(amble_camera_set_yaw(s->world, s->seat, setting_yaw()));
    hold_key(s, AMBLE_KEY_UP, 60);
    scene_run_frames(s, 30);
    amble_actor_info submarine = scene_actor(s, h.submarine);
    assert_vec_near(submarine.position, vec_plus(vec(30, -0.5, 0), on_screen(0, submarine_speed)),
                    0.01);
    assert_same(submarine.direction, AMBLE_DIRECTION_UP);
    assert_same(scene_hero(s).aboard, h.submarine);
    scene_free(s);
}

TEST(a_tap_dives_and_the_sonar_sounds_every_90_frames_under_way) {
    harbour h = go_aboard();
    scene *s = &h.s;
    hold_key(s, AMBLE_KEY_X, 30);
    hold_key(s, AMBLE_KEY_RIGHT, 30);
    assert_that(!is_dived(&h));
    hit_key(s, AMBLE_KEY_X);
    scene_run_frames(s, 120);
    assert_that(is_dived(&h));
    assert_same(scene_count(s, AMBLE_EVENT_SONAR), 0);

    uint32_t start = amble_world_tick(s->world) + 1;
    hold_key(s, AMBLE_KEY_RIGHT, 210);
    assert_near(scene_actor(s, h.submarine).velocity.x, submarine_speed / 1.5, 1e-5);
    assert_same(scene_count(s, AMBLE_EVENT_SONAR), 3);
    logged_event last = scene_event(s, AMBLE_EVENT_SONAR, 2);
    assert_same(last.tick, start + 2 * ticks_for(90));
    assert_that(last.event.subject == h.submarine && last.event.value == 0.75f);
    hit_key(s, AMBLE_KEY_X);
    assert_that(!is_dived(&h));
    scene_free(s);
}

TEST(dived_it_passes_under_a_boom_and_cannot_surface_there) {
    harbour h = go_aboard();
    scene *s = &h.s;
    amble_solid_config boom = box_at(s, vec(4.5, 0, 0), vec(2, 2, 40));
    boom.burrowable = true;
    add_solid(s, boom);
    hold_key(s, AMBLE_KEY_RIGHT, 60);
    assert_near(place_of(s, h.submarine).x, 3, 0.06);
    hit_key(s, AMBLE_KEY_X);
    hold_key(s, AMBLE_KEY_RIGHT, 45);
    hit_key(s, AMBLE_KEY_X);
    assert_that(is_dived(&h));
    hold_key(s, AMBLE_KEY_RIGHT, 75);
    hit_key(s, AMBLE_KEY_X);
    assert_that(!is_dived(&h) && place_of(s, h.submarine).x > 6);
    scene_free(s);
}

TEST(the_jump_button_sets_the_party_down_on_the_quay) {
    harbour h = go_aboard();
    hold_key(&h.s, AMBLE_KEY_UP, 120);
    hit_key(&h.s, AMBLE_KEY_SPACE);
    amble_event event = scene_event(&h.s, AMBLE_EVENT_LET_GO, 0).event;
    assert_that(event.subject == h.s.hero && event.other == h.submarine);
    assert_is_ashore(&h);
    assert_vec_near(place_of(&h.s, h.s.hero), vec(0.2, 0, -2 * submarine_speed), 1);
    assert_same(scene_count(&h.s, AMBLE_EVENT_JUMP) + scene_count(&h.s, AMBLE_EVENT_USE), 0);
    assert_same(scene_count(&h.s, AMBLE_EVENT_RESPAWN), 0);
    scene_free(&h.s);
}

TEST(getting_out_is_refused_where_there_is_no_safe_ground_in_reach) {
    static const struct {
        const char *name;
    } rows[] = {{"at sea"}, {"dived"}, {"behind a wall"}, {"onto embers"}, {"under a cliff"}};
    EACH_CASE(i, rows) {
        harbour h = go_aboard();
        scene *s = &h.s;
        if (i == 0) hold_key(s, AMBLE_KEY_RIGHT, 60);
        if (i == 1) hit_key(s, AMBLE_KEY_X);
        if (i == 2) scene_add_box(s, vec(1.2, 2, 0), vec(0.2, 6, 40), 0);
        if (i == 3) add_hazard(s, vec(-4, 0, 0), vec(10, 1, 40), AMBLE_HAZARD_UNSHIELDED);
        if (i == 4) scene_add_box(s, vec(-4, 4, 0), vec(10, 8, 40), 0);
        hit_key(s, AMBLE_KEY_SPACE);
        amble_event event = scene_event(s, AMBLE_EVENT_BLOCKED, 0).event;
        assert_that(event.subject == s->hero && event.other == h.submarine);
        assert_same(scene_hero(s).aboard, h.submarine);
        assert_same(scene_seat(s).focus, h.submarine);
        scene_free(s);
    }
}

TEST(a_party_whose_vehicle_is_removed_at_sea_gets_back_to_the_quay) {
    harbour h = go_aboard();
    hold_key(&h.s, AMBLE_KEY_RIGHT, 120);
    assert_ok(amble_remove(h.s.world, h.submarine));
    scene_run_frames(&h.s, 120);
    assert_is_ashore(&h);
    scene_free(&h.s);
}

TEST(a_teleport_takes_a_passenger_out) {
    harbour h = go_aboard();
    teleport(&h.s, h.s.hero, vec(-1, 0, 5));
    assert_is_ashore(&h);
    scene_free(&h.s);
}

TEST(a_menu_leaves_the_party_aboard_and_gives_the_keys_back_to_the_vehicle) {
    for (int to_hero = 0; to_hero < 2; to_hero++) {
        check_case(to_hero ? "closed to the seat's own actor" : "closed to the vehicle");
        harbour h = go_aboard();
        scene *s = &h.s;
        hold_key(s, AMBLE_KEY_RIGHT, 60);
        amble_vec3 place = place_of(s, h.submarine);
        assert_ok(amble_seat_set_focus(s->world, s->seat, add_handler(s, "menu")));
        hit_key(s, AMBLE_KEY_SPACE);
        hold_key(s, AMBLE_KEY_RIGHT, 120);
        assert_vec_near(place_of(s, h.submarine), place, 0);
        assert_vec_near(scene_seat(s).camera_pivot, place, 0.01);
        assert_ok(amble_seat_set_focus(s->world, s->seat, to_hero ? s->hero : h.submarine));
        hold_key(s, AMBLE_KEY_RIGHT, 60);
        assert_near(place_of(s, s->hero).x, place.x + submarine_speed, 0.01);
        scene_free(s);
    }
}

TEST(nobody_else_can_board_while_its_driver_is_in_a_menu) {
    harbour h = go_aboard();
    scene *s = &h.s;
    amble_id rival = scene_add_actor(s, vec(0.3, 0, 0));
    scene_add_seat(s, rival);
    assert_ok(amble_seat_set_focus(s->world, s->seat, add_handler(s, "menu")));
    scene_run(s, 1);
    assert_same(amble_actor_usable(s->world, rival), 0);
    assert_ok(amble_remove(s->world, s->seat));
    assert_same(amble_actor_usable(s->world, rival), h.submarine);
    scene_free(s);
}

TEST(a_vehicle_stands_still_while_its_driver_reads_or_has_paused) {
    for (int reads = 0; reads < 2; reads++) {
        check_case(reads ? "reading" : "paused in a shared game");
        harbour h = go_aboard();
        scene *s = &h.s;
        scene_add_seat(s, scene_add_actor(s, vec(-9, 0, 0)));
        if (reads) assert_ok(amble_actor_tell(s->world, s->hero, 0, name_of(s, "Ahoy")));
        if (!reads) scene_tap(s, AMBLE_KEY_ESCAPE);
        scene_tap(s, AMBLE_KEY_X);
        hold_key(s, AMBLE_KEY_RIGHT, 30);
        assert_near(place_of(s, h.submarine).x, 2, 0);
        assert_that(!is_dived(&h));
        hit_key(s, AMBLE_KEY_SPACE);
        assert_reads(s, NULL);
        assert_same(scene_hero(s).aboard, h.submarine);
        if (!reads) scene_tap(s, AMBLE_KEY_ESCAPE);
        hold_key(s, AMBLE_KEY_RIGHT, 60);
        assert_near(place_of(s, h.submarine).x, 2 + submarine_speed, 0.01);
        scene_free(s);
    }
}

TEST(a_passenger_cannot_be_walked_and_no_cutscene_waits_for_that) {
    harbour h = go_aboard();
    add_play(&h.s, {.kind = AMBLE_STEP_WALK, .point = {-5, 0, 0}});
    run_until(&h.s, AMBLE_EVENT_CUTSCENE_END, 60);
    assert_same(scene_event(&h.s, AMBLE_EVENT_BLOCKED, 0).event.subject, h.s.hero);
    hit_key(&h.s, AMBLE_KEY_SPACE);
    assert_is_ashore(&h);
    scene_free(&h.s);
}

static amble_id steer_cart(scene *s) {
    amble_binding horn = {AMBLE_KEY_H, AMBLE_ACTION_HOST, 0};
    amble_actor_config config = actor_at(s, "cart", vec(1.5, 0, 0));
    assert_ok(amble_keymap_define(s->defs, AMBLE_KEYMAP_MOVEMENT, &horn, 1, &config.keymap));
    config.speed_scale = 2;
    amble_id cart = add_actor(s, config);
    make_usable(s, cart, AMBLE_USE_STEER, NULL);
    hit_key(s, AMBLE_KEY_SPACE);
    scene_clear_log(s);
    return cart;
}

TEST(a_steered_thing_has_its_own_keys_and_speed_while_its_user_waits) {
    scene s = stage_on_floor();
    amble_id cart = steer_cart(&s);
    scene_tap(&s, AMBLE_KEY_H);
    hold_key(&s, AMBLE_KEY_RIGHT, 30);
    amble_event horn = scene_event(&s, AMBLE_EVENT_ACTION_DOWN, 0).event;
    assert_that(horn.subject == cart && horn.code == AMBLE_ACTION_HOST);
    assert_vec_near(place_of(&s, cart), vec(8, 0, 0), 0.01);
    assert_vec_near(place_of(&s, s.hero), vec(0, 0, 0), 0.01);
    assert_same(scene_hero(&s).aboard, 0);
    hit_key(&s, AMBLE_KEY_SPACE);
    assert_same(scene_event(&s, AMBLE_EVENT_LET_GO, 0).event.other, cart);
    assert_same(scene_seat(&s).focus, s.hero);
    assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
    scene_free(&s);
}

TEST(keys_that_the_host_gives_back_end_the_steering) {
    scene s = stage_on_floor();
    steer_cart(&s);
    hold_key(&s, AMBLE_KEY_RIGHT, 60);
    assert_ok(amble_seat_set_focus(s.world, s.seat, s.hero));
    scene_run(&s, 1);
    assert_ok(amble_seat_set_focus(s.world, s.seat, add_handler(&s, "menu")));
    scene_run_frames(&s, 120);
    assert_vec_near(scene_seat(&s).camera_pivot, vec(0, 0, 0), 0.01);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(boarding_takes_the_party_out_of_sight_and_the_keys_to_the_vehicle),
        RUN(nobody_boards_in_the_middle_of_a_press_of_the_ability_button),
        RUN(up_goes_up_the_screen_at_any_yaw_and_a_submarine_stops_dead),
        RUN(a_tap_dives_and_the_sonar_sounds_every_90_frames_under_way),
        RUN(dived_it_passes_under_a_boom_and_cannot_surface_there),
        RUN(the_jump_button_sets_the_party_down_on_the_quay),
        RUN(getting_out_is_refused_where_there_is_no_safe_ground_in_reach),
        RUN(a_party_whose_vehicle_is_removed_at_sea_gets_back_to_the_quay),
        RUN(a_teleport_takes_a_passenger_out),
        RUN(a_menu_leaves_the_party_aboard_and_gives_the_keys_back_to_the_vehicle),
        RUN(nobody_else_can_board_while_its_driver_is_in_a_menu),
        RUN(a_vehicle_stands_still_while_its_driver_reads_or_has_paused),
        RUN(a_passenger_cannot_be_walked_and_no_cutscene_waits_for_that),
        RUN(a_steered_thing_has_its_own_keys_and_speed_while_its_user_waits),
        RUN(keys_that_the_host_gives_back_end_the_steering),
    };
    return run_in_each_setting(tests);
}
