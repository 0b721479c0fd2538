#include "check.h"
#include "pacer.h"

TEST(ten_seconds_hold_the_same_ticks_on_any_display) {
    static const struct {
        const char *name;
        int frames_a_second;
        double tick_rate;
    } cases[] = {{"matched", 60, 60},
                 {"a fast display", 144, 60},
                 {"a slow display", 11, 60},
                 {"fast ticks", 60, 240},
                 {"slow ticks", 75, 20}};
    EACH_CASE(i, cases) {
        pacer pace = {0};
        uint32_t ticks = 0;
        for (int frame = 0; frame < 10 * cases[i].frames_a_second; frame++) {
            ticks += pacer_advance(&pace, 1.0 / cases[i].frames_a_second, cases[i].tick_rate);
            assert_between(pace.fraction, 0, 1);
        }
        assert_near(ticks + pace.fraction, 10 * cases[i].tick_rate, 1e-6);
    }
}

TEST(a_stall_is_not_made_up_for) {
    pacer pace = {0};
    assert_near(pacer_advance(&pace, 30, 60), PACER_MOST_SECONDS * 60, 1);
    assert_same(pacer_advance(&pace, 0, 60), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(ten_seconds_hold_the_same_ticks_on_any_display),
                                       RUN(a_stall_is_not_made_up_for)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
