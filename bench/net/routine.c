#include "routine.h"

#include "process.h"

#include <math.h>

enum { JUMP_PERIOD = 5 * TICK_RATE, JUMP_HOLD = 5 };

uint32_t routine_commands(uint32_t player, uint32_t tick, uint32_t sticks,
                          amble_command out[ROUTINE_MOST]) {
    uint32_t count = 0, own = tick + player * 37;
    if (own * sticks % TICK_RATE < sticks) {
        float bearing = (float)own * 0.01f + 2 * sinf((float)own * 0.03f + (float)player);
        out[count++] = (amble_command){.size = AMBLE_COMMAND_SIZE(stick),
                                       .kind = AMBLE_COMMAND_SET_STICK,
                                       .as.stick = {sinf(bearing), cosf(bearing)}};
    }
    if (own % JUMP_PERIOD == 0 || own % JUMP_PERIOD == JUMP_HOLD) {
        uint32_t kind = own % JUMP_PERIOD ? AMBLE_COMMAND_KEY_UP : AMBLE_COMMAND_KEY_DOWN;
        out[count++] = (amble_command){
            .size = AMBLE_COMMAND_SIZE(key), .kind = kind, .as.key = AMBLE_KEY_SPACE};
    }
    return count;
}

void routine_play(amble_world *world, uint32_t player, uint32_t tick, uint32_t sticks) {
    amble_command commands[ROUTINE_MOST];
    uint32_t count = routine_commands(player, tick, sticks, commands);
    for (uint32_t i = 0; i < count; i++) {
        commands[i].target = amble_seat_find(world, player);
        must(amble_world_apply(world, &commands[i], NULL));
    }
}
