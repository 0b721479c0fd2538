#!/usr/bin/env bash
# no_display_test.sh AMBLE: what `amble play` does on a machine without a screen.
set -euo pipefail
amble=$1
level=$(dirname "${BASH_SOURCE[0]}")/levels/green.json
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() {
  echo "FAILED: $1" >&2
  cat "$work/errors" >&2
  exit 1
}

# refuses MESSAGE ARGUMENT...: the call ends with status 1 and one message.
refuses() {
  local status=0
  "$amble" play "${@:2}" >/dev/null 2>"$work/errors" || status=$?
  ((status == 1)) || fail "play ${*:2} ended with $status"
  [[ $(grep -c '^amble: ' "$work/errors") == 1 ]] || fail "play ${*:2} did not give one message"
  grep -q -- "$1" "$work/errors" || fail "play ${*:2} did not say '$1'"
}

# ends_as_run_does ARGUMENT...
ends_as_run_does() {
  "$amble" run "$@" >"$work/run"
  "$amble" play "$@" --size 160x90 --screenshot "$work/last.png" >"$work/play" 2>"$work/errors" ||
    fail "play $* failed"
  cmp "$work/run" "$work/play" || fail "run and play differ on $*"
  [[ ! -s $work/errors ]] || fail "play $* complained"
}

# It reads a message, and goes through a door.
printf '%s\n' '1 0 down Up' '15 0 up Up' '20 0 tap Space' '22 0 tap Space' '24 0 tap Space' \
  '30 0 down Down' '170 - expect_level cellar.json' >"$work/walk.keys"

# Screenshots leave the settings alone: these would get a warning.
export XDG_CONFIG_HOME=$work
mkdir "$work/amble"
echo damaged >"$work/amble/settings.json"

refuses 'no display.*--screenshot' --ticks 1
refuses 'missing/a.png: cannot write' "$level" --ticks 1 --size 64x64 --screenshot "$work/missing/a.png"
ends_as_run_does "$level" --input "$work/walk.keys"
AMBLE_FONT=none ends_as_run_does "$level" --input "$work/walk.keys" --ticks 21 --trace

# The message is drawn over the world, in one more call.
draw_calls() {
  "$amble" play "$level" --input "$work/walk.keys" --ticks 21 --size 160x90 --stats "$@" |
    grep -Eo '"draw_calls": [0-9]+' | cut -d ' ' -f 2
}
with=$(draw_calls --screenshot "$work/with.png")
without=$(draw_calls --screenshot "$work/without.png" --no-hud)
((with == without + 1)) || fail "the overlay took $((with - without)) draw calls"
if cmp -s "$work/with.png" "$work/without.png"; then fail "nothing was drawn over the world"; fi
