#!/usr/bin/env bash
# real_rewind_test.sh AMBLE: rewinds with real keys while it records, and replays and loads that.
# shellcheck source=tests/window/x_server.sh
source "$(dirname "${BASH_SOURCE[0]}")/x_server.sh"

# Moves on to the first line whose tick is no later than that of the line before it.
went_back() {
  local line
  line=$(awk -F '[:,]' '$2 + 0 <= tick && /}$/ { print NR; exit } { tick = $2 + 0 }' "$trace")
  [[ -n $line ]] && seen=$line
}

cp "$levels/yard.json" "$work"
original=$levels levels=$work
open_window yard.json --record "$work/recording" --save "$work/save"
press Escape Escape
xdotool keydown d
await "it reaches the wall" traced '"hit_wall": true'
press F1
xdotool keydown F6
await "the rewind starts" traced '"held": [{][^}]*"F6"'
xdotool keyup d keydown a keyup F6
await "time has gone back" went_back
await "the key pressed meanwhile is the one held" traced '"velocity": .-6[.]5.*"held": [{]"A": [0-9]+[}]'

sed -i 's/\[6.5, 5, 0\]/[9.5, 5, 0]/' "$work/yard.json"
await "an edit is held off" grep -q 'not reloaded' "$errors"
press Escape
close_window
xdotool keyup a
levels=$original

"$amble" run "$levels/yard.json" --replay "$work/recording" --trace --save "$work/again" |
  cmp - "$trace" || fail "run does not replay what was played"
cmp "$work/save" "$work/again" || fail "the replay does not end on the save"

"$amble" run "$levels/yard.json" --replay "$work/recording" --ticks 90 --trace >"$work/expected"
"$amble" play "$levels/yard.json" --replay "$work/recording" --ticks 90 --trace --size 160x120 >"$trace"
cmp "$work/expected" "$trace" || fail "the window does not replay what was played"

open_window yard.json --load "$work/save"
await "the save has neither the menu nor the key" traced '"focus": "hero".*"held": [{][}]'
xdotool key space
await "it plays on" traced '"state": "jump"'
close_window
[[ ! -s $errors ]] || fail "there were complaints"
