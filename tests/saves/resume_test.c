/* A loaded game goes on as the saved one does. */
#include "saving.h"

#include <stdlib.h>

/* Also between commands and their step, when keys' events are waiting and ids are stale. */
TEST(every_state_of_the_busy_scenario_loads_and_goes_on_alike) {
    busy b, twin;
    amble_game *game = busy_game(&b, 12), *loaded = busy_game(&twin, 12);
    for (uint32_t tick = 0; tick < BUSY_TICKS; tick++) {
        check_case("tick %u", tick);
        busy_give_commands(&b, amble_game_world(game));
        save saved = save_of(game);
        load_save(loaded, saved, NULL);
        free(saved.bytes);
        assert_same_game(game, loaded);
        assert_ok(amble_game_step(game, NULL));
        assert_ok(amble_game_step(loaded, NULL));
        assert_same(busy_digest(0, amble_game_world(loaded)),
                    busy_digest(0, amble_game_world(game)));
    }
    amble_game_destroy(game);
    amble_game_destroy(loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_state_of_the_busy_scenario_loads_and_goes_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
