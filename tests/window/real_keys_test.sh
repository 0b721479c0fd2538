#!/usr/bin/env bash
# real_keys_test.sh AMBLE: walks, pauses and loses the focus, with real keys in a real window.
# shellcheck source=tests/window/x_server.sh
source "$(dirname "${BASH_SOURCE[0]}")/x_server.sh"

open_window yard.json
xdotool key space
await "the hero jumps" traced '"grounded": false.*"state": "jump"'
await "it lands" traced '"type": "land"'

xdotool keydown d
await "it walks right" traced '"velocity": .6[.]5.*"state": "walk", "direction": 0'
await "it reaches the wall behind the lift" traced '"hit_wall": true, "riding": "lift"'
xdotool keyup d
press F1 Tab Return
await "the tools flip its lever, and it rides up" traced '"hero": ."position": .[0-9.]+, 2[.][12].*"riding": "lift".*"state": "stand"'

xdotool windowsize "$window" 200 100 key Escape
await "Escape pauses" traced '"flags": ."pause"'
press Escape
xdotool keydown Left
await "it walks left" traced '"velocity": .-6[.]5.*"held": ."Left"'

# With the focus on the root, the server sends the repeats to the window under the pointer.
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
await "the blur releases the key" traced '"held": [{][}]'
blurred=$seen
await "the hero stops" traced '"velocity": .-?0[.0]*, -?0[.0]*, -?0[.0]*].*"state": "stand"'
await "auto-repeat has had two seconds" traced "^.\"tick\": $((seen + 120)),"
seen=$blurred
if traced '"held": ."'; then fail "auto-repeat pressed the key again"; fi

xdotool keyup Left windowfocus --sync "$window" keydown Up
await "keys work again with the focus back" traced '"state": "walk", "direction": 6'
xdotool keyup Up

close_window
[[ ! -s $errors ]] || fail "there were complaints"

# With no audio device, it is as quiet on standard error.
SDL_AUDIODRIVER=alsa AUDIODEV=no-such-card \
  "$amble" play "$levels/yard.json" --size 160x120 --ticks 20 >"$work/played" 2>"$errors"
[[ ! -s $errors ]] || fail "a missing audio device was reported"
"$amble" run "$levels/yard.json" --ticks 20 | cmp - "$work/played" ||
  fail "the window's summary is not run's"
