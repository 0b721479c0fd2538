#!/usr/bin/env bash
# real_online_test.sh AMBLE: a server and two windows, with real keys. Ann's window is pressed, and
# it is Bo's trace that must show it.
# shellcheck source=tests/window/x_server.sh
source "$(dirname "${BASH_SOURCE[0]}")/x_server.sh"
log=$work/served told_ann=$work/ann
touch "$log" "$told_ann"
mkdir -p "$XDG_CONFIG_HOME/amble"
echo '{"amble_settings": 1, "keys": {"alone": {"version": 1, "movement": {"1": "jump"}}}}' \
  >"$XDG_CONFIG_HOME/amble/settings.json"

focus_on() {
  window=$(xdotool search --all --onlyvisible --pid "$1" --name '^amble') &&
    xdotool mousemove --window "$window" 2 2 windowfocus --sync "$window"
}

# Once Bo has seen a key that means nothing, Ann's window has got past all before it.
let_ann_catch_up() {
  xdotool keydown F9
  await "$1" traced '"held": [^}]*"F9"'
  xdotool keyup F9
  await "F9 is let go" traced '"held": [{][}].*"held": [{][}]' >/dev/null
}

# expect_failure PROCESS
expect_failure() {
  local status=0
  wait "$1" || status=$?
  ((status == 1)) || fail "a window without a server ended with status $status"
}

AMBLE_HOLDER_SECRET=sesame "$amble" serve "$levels/meadow.json" --port 0 --timeout 90 >"$log" &
host=$!
others=$host
await "the server listens" grep -q '"listening"' "$log"
address=127.0.0.1:$(sed -nE '1s/.*"port": ?([0-9]+).*/\1/p' "$log")
joining=(--connect "$address" --size 160x120 --timeout 90)

"$amble" play "$levels/yard.json" "${joining[@]}" --ticks 1 2>"$errors" &
expect_failure $!
grep -q "levels differ" "$errors" || fail "the refusal does not say that the level differs"

AMBLE_HOLDER_SECRET=sesame "$amble" play "$levels/meadow.json" "${joining[@]}" --name Ann \
  >/dev/null 2>"$told_ann" &
ann=$!
others="$ann $host"
await "Ann is a holder" grep -q 'Ann is a holder' "$told_ann"
"$amble" play "$levels/meadow.json" "${joining[@]}" --name Bo --trace >"$trace" 2>"$errors" &
game=$!
await "Ann is told of Bo" grep -q 'Bo joined' "$told_ann"
await "Ann's window shows" focus_on "$ann"

xdotool key --delay 0 1
await "Ann's own binding jumps" traced '"type": "jump"[^}]*"first"'

xdotool key --delay 0 t
await "text entry opens" traced '"type": "typing_start"'
seen=$((seen + 30))
await "the window asks for text" traced '"typing": true'
xdotool type --delay 0 '/me waves %s {jump}'
xdotool key --delay 0 Return
await "Bo reads the line" grep -qxF 'amble: chat: * Ann waves %s {jump}' "$errors"
if grep -q '"state": "walk"' "$trace"; then fail "typing walked the hero"; fi

xdotool keydown w
await "Ann walks" traced '"held": ."W"'
xdotool key --delay 0 Escape
await "the menu releases the key" traced '"held": [{][}].*"held": [{][}]'
xdotool keyup w key --delay 0 Escape
let_ann_catch_up "the menu closes"
if grep -q '"pause"' "$trace"; then fail "the menu paused Ann"; fi

xdotool key --delay 0 F1 Tab Return
await "the holder's lever is flipped for Bo" traced '"lever": ."on": true'

kill -TERM "$host"
wait "$host"
await "Bo is told that the server has stopped" grep -q "server.*stopped" "$errors"
await "so is Ann" grep -q "server.*stopped" "$told_ann"
xdotool key --delay 0 Escape
expect_failure "$ann"
others=''
kill -TERM "$game"
expect_failure "$game"
game=''
