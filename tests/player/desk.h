/* A seat with one of each thing that can take keys, and scripts to play on it.
 *
 *   seat   F1 shot, F2 shot (consumed), Ctrl+S save, T say (types), Alt+T emote (types)
 *   tools  F1 noclip, F2 noclip, N noclip, W up (consumed), Space (consumed, no action),
 *          Alt+E edit
 *   hero   movement; F1, F2, N and E wave; Ctrl+F find; Ctrl+Shift+F replace; Shift+N emote
 *   boat   the hero's; H horn; Space unbound; Ctrl+F unbound; F horn
 *   menu   Up, Down; Enter pick */
#ifndef AMBLE_TESTS_DESK_H
#define AMBLE_TESTS_DESK_H

#include "scene.h"

enum { SHOT = AMBLE_ACTION_HOST, SAVE, SAY, EMOTE, NOCLIP, EDIT, WAVE, FIND, REPLACE, HORN, PICK };

typedef struct desk {
    scene s;
    amble_id tools, boat, menu;
    amble_def seat_keys, tool_keys, hero_keys, boat_keys, menu_keys;
} desk;

/* The hero is the focus, and there is no holder. Each thing's tag is its place in the list above,
 * from 1. */
desk desk_open(void);

/* Plays the words of a script, and then a tick:
 *   +A -A             a key's down and up       =A          only that key is held
 *   >menu >none       the focus                 ^tools ^none  the holder
 *   !menu             removes it                .           a tick
 *   blur              releases everything       type, untype  opens and closes text entry */
void desk_play(desk *d, const char *script);

/* `expected` is such as "seat+shot hero-left type:say typed:1": every logged press and release
 * with its receiver, and the starts and ends of text entry with their codes. */
void desk_expect(const desk *d, const char *expected);

typedef struct desk_case {
    const char *name, *script, *expected;
} desk_case;

/* Plays each on a fresh desk. */
void desk_try(const desk_case *cases, size_t count);

#endif
