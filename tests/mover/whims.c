#include "whims.h"

#include "junk.h"

static void act_on_a_whim(const referee *r, const watch *w, uint64_t *seed) {
    uint32_t second = (uint32_t)r->tuning.tick_rate, whim = random_below(seed, 4 * second);
    if (whim < 6)
        assert_ok(amble_actor_set_intent(r->world, w->id, within(seed, whim ? 1.5 : 0, 0, 0)));
    if (whim == 6 || whim == 7) assert_ok(amble_actor_jump(r->world, w->id));
    if (whim == 8) assert_ok(amble_actor_set_flags(r->world, w->id, AMBLE_MODE_DASHING, true));

    bool turns_back = whim == 9 || whim == 10 || (w->last.hit_wall && whim >= 4 * second - 8);
    point back = referee_way_back(w);
    if (turns_back && norm(back) > 0)
        assert_ok(amble_actor_set_intent(r->world, w->id, vec(back.x, 0, back.z)));
}

void act_on_whims(const referee *r, uint64_t *seed) {
    for (size_t i = 0; i < r->count; i++) act_on_a_whim(r, &r->watches[i], seed);
}
