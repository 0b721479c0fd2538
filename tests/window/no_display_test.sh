#!/usr/bin/env bash
# no_display_test.sh AMBLE: what `amble play` does on a machine without a screen.
set -euo pipefail
amble=$1
tour=$(dirname "${BASH_SOURCE[0]}")/../../assets/tour.keys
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
  "$amble" play "$@" --size 160x90 --screenshot "$work/tour.png" >"$work/play" 2>"$work/errors" ||
    fail "play $* failed"
  cmp "$work/run" "$work/play" || fail "run and play differ on $*"
}

refuses 'no display.*--screenshot' --ticks 1
refuses 'missing/a.png: cannot write' --ticks 1 --size 64x64 --screenshot "$work/missing/a.png"
ends_as_run_does --input "$tour"
ends_as_run_does --input "$tour" --ticks 40 --trace
