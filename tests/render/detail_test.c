/* How the ground's detail follows the frame time. */
#include "check.h"
#include "render/detail.h"

static double scale_after(detail *d, int frames, double frames_a_second) {
    double scale = 0;
    for (int i = 0; i < frames; i++) {
        scale = detail_for_frame(d, d->last_frame + 1 / frames_a_second, 1280, 720);
    }
    return scale;
}

TEST(slow_frames_lower_it_and_quick_ones_bring_it_back) {
    detail d = {0};
    assert_near(scale_after(&d, 500, 30), 1, 0);
    assert_between(scale_after(&d, 10, 15), 0.6, 0.8);
    assert_near(scale_after(&d, 500, 15), 0.5, 0);
    assert_near(scale_after(&d, 500, 30), 0.5, 0);
    assert_near(scale_after(&d, 500, 60), 1, 0);
}

TEST(a_stall_now_and_then_changes_nothing) {
    detail d = {0};
    for (int i = 0; i < 50; i++) {
        scale_after(&d, 3, 1);
        assert_near(scale_after(&d, 1, 60), 1, 0);
    }
}

TEST(a_large_window_starts_lower) {
    detail d = {0};
    assert_near(detail_for_frame(&d, 0, 2880, 1620), 0.5, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(slow_frames_lower_it_and_quick_ones_bring_it_back),
        RUN(a_stall_now_and_then_changes_nothing),
        RUN(a_large_window_starts_lower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
