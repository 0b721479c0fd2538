#!/usr/bin/env bash
# compare_compilers.sh CMAKE FOLDER REFERENCE: builds the core in FOLDER with gcc and with clang,
# unoptimised and optimised for this processor, and checks that the busy scenario prints what the
# program REFERENCE prints. It goes through the project's CMake files, so their flags are tested too.
set -euo pipefail
cmake=$1 folder=$2 reference=$3
here=$(dirname "${BASH_SOURCE[0]}")
root=$here/../..

mkdir -p "$folder"
"$reference" >"$folder/expected.txt"
[[ -s $folder/expected.txt ]]

for compiler in gcc clang; do
  # Clang has -march=native only on x86.
  [[ $(uname -m) == x86_64 ]] && native=-march=native || native=-mcpu=native
  for flags in -O0 "-O3 $native"; do
    build=$folder/$compiler${flags%% *}
    "$cmake" -S "$root" -B "$build" -DAMBLE_IO=OFF -DCMAKE_BUILD_TYPE=None \
      -DCMAKE_C_COMPILER="$(command -v "$compiler")" -DCMAKE_C_FLAGS="$flags" >/dev/null
    "$cmake" --build "$build" --parallel 2 >/dev/null
    "$compiler" -std=c17 -I"$root/include" -I"$root/tests/support" -o "$build/busy" \
      "$here"/busy{,_level,_main}.c "$(find "$build" -name libamble.a)" -lm
    "$build/busy" >"$build/printed.txt"
    echo "$compiler $flags: $(tail -n 1 "$build/printed.txt")"
    # There is a line for each tick, so this names the first tick that differs.
    cmp "$folder/expected.txt" "$build/printed.txt"
  done
done
