# shellcheck shell=bash
# Sourced by the tests that press real keys, whose one argument is the program. It starts an X server
# and a config folder of the test's own. Tests wait for conditions, and their levels forgive any delay.
set -euo pipefail
amble=$1
levels=$(dirname "${BASH_SOURCE[0]}")/levels
work=$(mktemp -d)
trace=$work/trace errors=$work/errors
server='' others='' game='' window='' seen=0

clean_up() {
  for process in $game $others $server; do
    kill "$process" 2>/dev/null || true
    wait "$process" || true
  done
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "FAILED: $1" >&2
  tail -n 2 "$trace" "$errors" >&2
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

# press KEY...: one at a time, each once the last has been acted on. With no delay between down and
# up, a stall cannot make a key repeat.
press() {
  for key; do
    xdotool key --delay 0 "$key"
    await "$key is pressed" traced '"type": "action_down"' >/dev/null
  done
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^amble')
}

# open_window LEVEL [OPTION...]
open_window() {
  seen=0
  : >"$trace"
  "$amble" play "$levels/$1" --size 160x120 --trace "${@:2}" >"$trace" 2>"$errors" &
  game=$!
  await "the hero stands" traced '"state": "stand"'
  await "the window shows" find_window
  xdotool mousemove --window "$window" 2 2 windowfocus --sync "$window"
}

await_end() {
  wait "$game" || fail "amble ended with status $?"
  game=''
}

# SDL turns this signal into the same event as closing the window.
close_window() {
  kill -TERM "$game"
  await_end
}

touch "$trace" "$errors"
Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>"$work/display" 2>"$work/log" &
server=$!
await "the X server is up" test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY LC_ALL=C.UTF-8 SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$work/config
