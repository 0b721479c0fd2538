/* Who is let in, to which seat, and what becomes of it when they go. */
#include "party.h"

#include <math.h>

static void assert_refused(party *p, member *m, amble_status status, const char *words) {
    party_await(p, info_of(m).state == AMBLE_CLIENT_OVER);
    assert_status(m->error.status, status);
    assert_says(m->error.cause, words);
}

static void leave(party *p, member *m) {
    uint32_t players = server_info(p).players;
    amble_client_destroy(m->client);
    m->client = NULL;
    party_await(p, server_info(p).players < players);
}

PARTY_TEST(players_take_the_levels_seats_and_then_copies_of_the_first) {
    amble_id hero = seat_info_in(p->game, 0).actor;
    member *first = party_join(p);
    press(first, AMBLE_KEY_RIGHT);
    party_run(p, 120);
    assert_same(info_of(party_join(p)).seat, 1);
    member *third = party_join(p);
    assert_same(info_of(third).seat, 2);
    assert_vec_near(actor_in(third->game, 2).position, vec(0, 0, 0), 0.01);
    amble_world *world = amble_game_world(p->game);
    amble_id added = seat_info_in(p->game, 2).actor;
    assert_same(amble_actor_origin(world, added, NULL), hero);

    leave(p, first);
    leave(p, third);
    assert_same(p->heard.news[AMBLE_NEWS_LEFT].code, AMBLE_LEFT_QUIT);
    assert_same(seat_info_in(p->game, 0).held_count, 0);
    assert_that(!seat_in(p->game, 2) && !amble_exists(world, added));
    assert_same(info_of(party_join(p)).seat, 0);
    party_agree(p);
}

PARTY_TEST(added_players_start_apart_and_clear_of_walls_and_hazards) {
    party_serve(p);
    amble_world *world = amble_game_world(p->game);
    scene yard = {.world = world, .defs = amble_world_defs(world)};
    scene_add_box(&yard, vec(0.6, 1, 0), vec(0.1, 2, 40), 0);
    amble_trigger_config lava;
    amble_trigger_defaults(&lava, sizeof lava);
    lava.center = vec(-1.5, 0, 2.5);
    lava.extent = vec(8, 1, 0.2);
    lava.yaw = 30;
    amble_id trigger;
    assert_ok(amble_trigger_add(world, &lava, &trigger));
    for (uint32_t seat = 0; seat < 16; seat++) {
        party_intrude(p);
        amble_actor_info actor = actor_in(p->game, seat);
        assert_that(!amble_signal(world, trigger) && actor.position.x < 0.6);
        for (uint32_t other = 0; other < seat; other++) {
            amble_vec3 at = actor_in(p->game, other).position;
            assert_that(hypotf(at.x - actor.position.x, at.z - actor.position.z) >
                        2.2f * actor.radius);
        }
    }
    assert_vec_near(actor_in(p->game, 0).position, vec(0, 0, 0), 0.001);
}

static void remove_seat(void *user, amble_game *game, uint32_t number) {
    ++*(uint32_t *)user;
    assert_ok(amble_remove(amble_game_world(game), seat_in(game, number)));
}

PARTY_TEST(the_host_hears_when_a_seat_is_given_up_for_good) {
    uint32_t vacated = 0;
    p->config.timeout = p->config.linger = 1;
    p->config.vacate_seat = remove_seat;
    p->config.user = &vacated;
    member *quitter = party_join(p), *lost = party_join(p);
    party_join(p);
    leave(p, quitter);
    assert_that(vacated == 1 && !seat_in(p->game, 0));
    lost->is_frozen = true;
    party_await(p, server_info(p).players == 1);
    assert_same(vacated, 1);
    party_await(p, vacated == 2 && !seat_in(p->game, 1));
    party_agree(p);
}

static amble_id add_bare_seat(void *user, amble_game *game, uint32_t number) {
    amble_id seat = 0;
    amble_seat_config config = {.size = sizeof config, .number = number};
    if (number < *(uint32_t *)user)
        assert_ok(amble_seat_add(amble_game_world(game), &config, &seat));
    return seat;
}

PARTY_TEST(the_host_keeps_its_own_seats_and_may_add_the_others) {
    static uint32_t seat_count = 3;
    p->config.first_seat = 2;
    p->config.add_seat = add_bare_seat;
    p->config.user = &seat_count;
    assert_ok(amble_key_down(amble_game_world(p->game), seat_in(p->game, 0), AMBLE_KEY_UP));
    assert_same(info_of(party_join(p)).seat, 2);
    assert_same(seat_info_in(p->game, 2).actor, 0);
    assert_same(seat_info_in(p->game, 0).held_count, 1);
    assert_refused(p, party_invite(p), AMBLE_ERR_REFUSED, "no seat");
    party_agree(p);
}

PARTY_TEST(a_refusal_says_why) {
    p->config.password = "open sesame";
    p->config.max_players = 1;
    assert_refused(p, party_invite(p), AMBLE_ERR_REFUSED, "needs a password");
    p->visiting.password = "open barley";
    assert_refused(p, party_invite(p), AMBLE_ERR_REFUSED, "password is wrong");
    p->visiting.password = p->config.password;
    p->level = "garden";
    assert_refused(p, party_invite(p), AMBLE_ERR_LEVEL, "the server plays \"yard\"");
    p->level = "yard";
    party_join(p);
    assert_refused(p, party_invite(p), AMBLE_ERR_REFUSED, "full");

    stranger *later = party_knock(p, AMNET_GREETING + 1);
    assert_status(later->refusal, AMBLE_ERR_VERSION);
    assert_says(later->why, "protocol 2");
    assert_same(p->heard.news[AMBLE_NEWS_REFUSED].count, 5);
    assert_same(p->heard.news[AMBLE_NEWS_JOINED].count, 1);
}

PARTY_TEST(another_simulation_is_refused) {
    stranger *s = party_knock(p, AMNET_GREETING);
    amnet_message hello = hello_for(p->game);
    hello.code++;
    amnet_send(s->link, &hello);
    party_await(p, s->refusal);
    assert_status(s->refusal, AMBLE_ERR_VERSION);
}

static bool contains(const amnet_buffer *bytes, const void *part, size_t size) {
    for (size_t i = 0; i + size <= bytes->size; i++) {
        if (memcmp(bytes->bytes + i, part, size) == 0) return true;
    }
    return false;
}

PARTY_TEST(only_the_secret_makes_a_holder_and_it_never_travels) {
    p->config.holder_secret = "tools, please";
    p->visiting.holder_secret = "a guess";
    member *guesser = party_join(p);
    assert_that(!info_of(guesser).holder);
    assert_same(guesser->heard.news[AMBLE_NEWS_HOLDER].count, 1);
    assert_same(p->heard.news[AMBLE_NEWS_HOLDER].code, 0);

    p->visiting.holder_secret = p->config.holder_secret;
    p->visiting.name = "Keeper";
    member *holder = party_join(p);
    assert_that(info_of(holder).holder);
    assert_same(p->heard.news[AMBLE_NEWS_HOLDER].code, 1);
    amnet_secret secret;
    amnet_set_secret(&secret, p->config.holder_secret);
    assert_that(contains(&holder->line.overheard, "Keeper", 6));
    assert_that(!contains(&holder->line.overheard, "tools", 5));
    assert_that(!contains(&holder->line.overheard, secret.key, 8));

    amble_id tools;
    amble_world *world = amble_game_world(p->game);
    assert_ok(amble_handler_add(
        world, &(amble_handler_config){.size = sizeof(amble_handler_config)}, &tools));
    assert_ok(amble_seat_set_holder(world, seat_in(p->game, 1), tools));
    leave(p, holder);
    assert_same(seat_info_in(p->game, 1).holder, 0);
}

static stranger *answer(party *p, stranger *s, amnet_span password, amnet_span holder) {
    amnet_message hello = hello_for(p->game);
    hello.password = password;
    hello.holder = holder;
    amnet_send(s->link, &hello);
    party_await(p, s->is_welcomed || s->refusal);
    return s;
}

PARTY_TEST(an_answer_is_good_for_one_question) {
    p->config.password = p->config.holder_secret = "the same for both";
    stranger *first = party_knock(p, AMNET_GREETING);
    amnet_secret secret;
    amnet_set_secret(&secret, p->config.password);
    uint8_t room[AMNET_PROOF_SIZE];
    amnet_span proof = amnet_prove(&secret, AMNET_FOR_PASSWORD, first->nonce, room);
    assert_that(answer(p, first, proof, proof)->is_welcomed);
    assert_same(p->heard.news[AMBLE_NEWS_HOLDER].code, 0);
    assert_says(answer(p, party_knock(p, AMNET_GREETING), proof, proof)->why, "wrong");
}

PARTY_TEST(guessing_is_slowed) {
    p->config.password = p->visiting.password = "open sesame";
    const amnet_span guess = {(const uint8_t *)"0123456789abcdef0123456789abcdef", 32};
    int guesses = 0;
    while (!strstr(answer(p, party_knock(p, AMNET_GREETING), guess, guess)->why, "too many"))
        assert_that(++guesses < 40);
    party_run(p, 120);
    party_join(p);
}

PARTY_TEST(a_lost_player_lets_go_and_comes_back_to_the_same_seat) {
    p->config.timeout = p->visiting.timeout = 3;
    party_join(p);
    member *watcher = party_join(p), *m = party_join(p);
    amble_id actor = seat_info_in(p->game, 2).actor;
    press(m, AMBLE_KEY_LEFT);
    press(m, AMBLE_KEY_UP);
    party_await(p, seat_info_in(p->game, 2).held_count == 2);

    m->line.is_cut = true;
    party_await(p, seat_info_in(p->game, 2).held_count == 0);
    assert_same(server_info(p).players, 3);
    party_await(p, info_of(m).state == AMBLE_CLIENT_REJOINING && server_info(p).players == 2);
    release(m, AMBLE_KEY_UP);
    assert_same(info_of(party_join(p)).seat, 3);
    assert_same(watcher->heard.news[AMBLE_NEWS_LEFT].code, AMBLE_LEFT_LOST);

    m->line.is_cut = false;
    party_await(p, info_of(m).state == AMBLE_CLIENT_PLAYING);
    party_agree(p);
    assert_same(info_of(m).seat, 2);
    assert_same(watcher->heard.news[AMBLE_NEWS_JOINED].code, 1);
    assert_same(seat_info_in(p->game, 2).actor, actor);
    amble_held_key held;
    assert_same(amble_seat_held(amble_game_world(p->game), seat_in(p->game, 2), &held, 1), 1);
    assert_same(held.key, AMBLE_KEY_LEFT);
}

PARTY_TEST(a_client_that_hung_for_too_long_comes_back_at_once) {
    member *m = party_join(p);
    m->is_frozen = true;
    party_await(p, server_info(p).players == 0);
    m->line.is_cut = true; /* as when its socket is full */
    party_run(p, 300);
    m->is_frozen = m->line.is_cut = false;
    double woken = p->now;
    party_await(p, server_info(p).players == 1);
    assert_between(p->now - woken, 0, 3);
}

PARTY_TEST(a_seat_waits_for_its_token_and_not_for_ever) {
    p->config.timeout = 1;
    p->config.linger = 2;
    party_join(p);
    party_join(p);
    party_join(p)->is_frozen = true;
    party_await(p, server_info(p).players == 2);
    stranger *thief = party_knock(p, AMNET_GREETING);
    amnet_message hello = hello_for(p->game);
    hello.seat = 2;
    hello.token = (amnet_span){thief->nonce, AMNET_PROOF_SIZE};
    amnet_send(thief->link, &hello);
    party_await(p, thief->is_welcomed);
    assert_same(thief->seat, 3);
    party_await(p, !seat_in(p->game, 2));
}

PARTY_TEST(a_client_says_how_it_ended) {
    p->visiting.timeout = p->visiting.patience = 1;
    member *kicked = party_join(p), *cut_off = party_join(p), *last = party_join(p);
    assert_ok(amble_server_send(p->server, 0, "rules", 5));
    assert_ok(amble_server_kick(p->server, 0, "no\nrunning"));
    assert_status(amble_server_kick(p->server, 0, NULL), AMBLE_ERR_HANDLE);
    assert_refused(p, kicked, AMBLE_ERR_REFUSED, "you were kicked: no running");
    assert_same(kicked->heard.news[AMBLE_NEWS_MESSAGE].count, 1);
    cut_off->line.is_cut = true;
    assert_refused(p, cut_off, AMBLE_ERR_NETWORK, "stopped answering");
    member *unheard = party_invite(p);
    unheard->line.is_cut = true;
    assert_refused(p, unheard, AMBLE_ERR_NETWORK, "no server answers at 127.0.0.1:");
    amble_server_destroy(p->server);
    p->server = NULL;
    assert_refused(p, last, AMBLE_ERR_NETWORK, "the server has stopped");
    assert_same(amble_game_hash(amble_client_confirmed(last->client)), amble_game_hash(p->game));
}

PARTY_TEST(a_bad_config_names_its_field) {
    amble_error error;
    amble_server *second;
    party_serve(p);
    assert_string_equal(p->config.address, "127.0.0.1");
    p->config.port = server_info(p).port;
    assert_status(amble_server_create(p->game, &p->config, &second, &error), AMBLE_ERR_NETWORK);
    assert_says(error.cause, "cannot listen on 127.0.0.1:");
    p->config.timeout = NAN;
    assert_status(amble_server_create(p->game, &p->config, &second, &error), AMBLE_ERR_VALUE);
    assert_string_equal(error.field, "timeout");
    assert_that(!second);

    amble_client *client;
    p->visiting.name = "a name that goes on for much too long";
    assert_status(amble_client_create(p->game, &p->visiting, &client, &error), AMBLE_ERR_VALUE);
    assert_string_equal(error.field, "name");
    assert_status(amble_server_update(p->server, INFINITY, NULL, NULL), AMBLE_ERR_VALUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PARTY_RUN(players_take_the_levels_seats_and_then_copies_of_the_first),
        PARTY_RUN(added_players_start_apart_and_clear_of_walls_and_hazards),
        PARTY_RUN(the_host_hears_when_a_seat_is_given_up_for_good),
        PARTY_RUN(the_host_keeps_its_own_seats_and_may_add_the_others),
        PARTY_RUN(a_refusal_says_why),
        PARTY_RUN(another_simulation_is_refused),
        PARTY_RUN(only_the_secret_makes_a_holder_and_it_never_travels),
        PARTY_RUN(an_answer_is_good_for_one_question),
        PARTY_RUN(guessing_is_slowed),
        PARTY_RUN(a_lost_player_lets_go_and_comes_back_to_the_same_seat),
        PARTY_RUN(a_client_that_hung_for_too_long_comes_back_at_once),
        PARTY_RUN(a_seat_waits_for_its_token_and_not_for_ever),
        PARTY_RUN(a_client_says_how_it_ended),
        PARTY_RUN(a_bad_config_names_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
