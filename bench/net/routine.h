/* What each scripted player does: turns the stick all the time, and jumps every five seconds. */
#ifndef BENCH_NET_ROUTINE_H
#define BENCH_NET_ROUTINE_H

#include <amble/command.h>

enum { ROUTINE_MOST = 2, TICK_RATE = 60 };

/* Writes a player's commands for a tick, without their target, and returns how many there are.
 * `sticks` is how often a second the stick moves. */
uint32_t routine_commands(uint32_t player, uint32_t tick, uint32_t sticks,
                          amble_command out[ROUTINE_MOST]);

/* Gives those commands to the seat that has the player's number. */
void routine_play(amble_world *world, uint32_t player, uint32_t tick, uint32_t sticks);

#endif
