#!/usr/bin/env bash
# real_reload_test.sh AMBLE: edits a level that a real window plays.
# shellcheck source=tests/window/x_server.sh
source "$(dirname "${BASH_SOURCE[0]}")/x_server.sh"

# save SED-SCRIPT: as most editors do, by renaming a new file over the old one.
save() {
  sed "$1" "$original" >"$work/yard.new"
  mv "$work/yard.new" "$work/yard.json"
}

original=$levels/yard.json levels=$work
save ''
open_window yard.json
xdotool keydown d
await "it reaches the wall" traced '"hero": ."position": .5[.].*"hit_wall": true'

save 's/\[6.5, 5, 0\]/[9.5, 5, 0]/'
await "the held key takes it on to the moved wall" traced '"hero": ."position": .8[.].*"hit_wall": true'
xdotool keyup d
await "the key is let go" traced '"held": [{][}]'

save 's/"boxes":/"boxes"/'
await "a broken save is told" grep -q 'yard.json:3: ' "$errors"
xdotool key space
await "the last good level plays on" traced '"hero": ."position": .8[.].*"state": "jump"'

xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
save 's/"hero"/"heir"/'
await "the mended one is taken without the focus" traced '"heir": ."position": .8[.]'
close_window
