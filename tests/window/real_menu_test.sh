#!/usr/bin/env bash
# real_menu_test.sh AMBLE: the menu, the settings and chat, with real keys on a French keyboard.
# shellcheck source=tests/window/x_server.sh
source "$(dirname "${BASH_SOURCE[0]}")/x_server.sh"
settings=$XDG_CONFIG_HOME/amble/settings.json

# A key that the menu takes for a binding leaves no trace. One that means nothing shows when the
# window has got past it.
bind_to() {
  xdotool key --delay 0 "$1" keydown F9
  await "$1 is heard" traced '"held": [^}]*"F9"'
  xdotool keyup F9
}

setxkbmap fr
open_window yard.json
xdotool keydown z
await "the key in W's place walks up" traced '"direction": 6.*"held": ."W"'
xdotool keyup z

press Escape
await "the menu has the focus" traced '"focus": "pause menu"'
press Down Left Up Up Up Return Down Down Down Down Return
bind_to ampersand
press Escape Down
xdotool key --delay 0 Return
await_end
grep -q '"1": "jump"' "$settings" || fail "the number row's key was not saved by its name"
grep -q '"volume": 85' "$settings" || fail "the volume was not saved"

open_window yard.json
xdotool keydown space
await "Space is held" traced '"held": ."Space"'
xdotool keyup space
await "Space is let go" traced '"held": [{][}]'
if grep -q '"type": "jump"' "$trace"; then fail "Space still jumps"; fi
xdotool key --delay 0 ampersand
await "the new key jumps after a restart" traced '"type": "jump"'

xdotool key --delay 0 t
await "text entry opens" traced '"type": "typing_start"'
await "the window asks for text" traced "^.\"tick\": $((seen + 13)),"
xdotool type --delay 0 'qzd %s {é}x'
xdotool key --delay 0 BackSpace Return
await "the line is said as it was typed" grep -qxF 'amble: chat: hero: qzd %s {é}' "$errors"
if grep -q '"state": "walk"' "$trace"; then fail "typing walked the hero"; fi
close_window

damaged='{"amble_settings": 1, "volume": '
echo "$damaged" >"$settings"
open_window yard.json
grep -q "warning: $settings:.*defaults" "$errors" || fail "the damaged file got no warning"
xdotool key --delay 0 space
await "the usual key jumps" traced '"type": "jump"'
press Escape Down Left Escape
close_window
[[ $(<"$settings") == "$damaged" ]] || fail "the damaged file was overwritten"
