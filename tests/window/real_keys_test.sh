#!/usr/bin/env bash
# real_keys_test.sh AMBLE: opens the window on an X server of its own, presses real keys, and reads
# what they did from the trace. It waits for conditions, and the level forgives any delay.
set -euo pipefail
amble=$1
level=$(dirname "${BASH_SOURCE[0]}")/yard.json
work=$(mktemp -d)
trace=$work/trace
server='' game='' seen=0

clean_up() {
  for process in $game $server; do
    kill "$process" 2>/dev/null || true
    wait "$process" || true
  done
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "FAILED: $1" >&2
  tail -n 2 "$trace" >&2
  exit 1
}

# await WHAT COMMAND...
await() {
  local deadline=$((SECONDS + 90))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "timed out before $1"
    [[ -z $game ]] || kill -0 "$game" || fail "amble ended before $1"
    sleep 0.05
  done
  echo "ok: $1"
}

# Finds the first tick after the one last seen whose line matches, and moves on to it.
traced() {
  local tick
  tick=$(pattern=$1 awk -v seen="$seen" 'NR > seen && $0 ~ ENVIRON["pattern"] { print NR; exit }' "$trace")
  [[ -n $tick ]] && seen=$tick
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^amble')
}

: >"$trace"
Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>"$work/display" 2>"$work/log" &
server=$!
await "the X server is up" test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY SDL_VIDEODRIVER=x11

"$amble" play "$level" --size 160x120 --trace >"$trace" &
game=$!
await "the hero stands" traced '"state": "stand"'
await "the window shows" find_window
xdotool mousemove --window "$window" 80 60 windowfocus --sync "$window"

xdotool key space
await "the hero jumps" traced '"grounded": false.*"state": "jump"'
await "it lands" traced '"type": "land"'

xdotool keydown d
await "it walks right" traced '"velocity": .6[.]5.*"state": "walk", "direction": 0'
await "it reaches the wall behind the lift" traced '"hit_wall": true, "riding": "lift"'
xdotool keyup d key 1
await "it rides the lift up" traced '"hero": ."position": .[0-9.]+, 2[.][12].*"riding": "lift".*"state": "stand"'

xdotool windowsize "$window" 200 100 key Escape
await "Escape pauses" traced '"flags": ."pause"'
xdotool key Escape keydown Left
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

# SDL turns this signal into the same event as closing the window.
kill -TERM "$game"
wait "$game" || fail "closing ended with status $?"
game=''

"$amble" play "$level" --size 160x120 --ticks 20 >"$work/played"
"$amble" run "$level" --ticks 20 | cmp - "$work/played" || fail "the window's summary is not run's"
