#!/usr/bin/env bash
# compare_compilers.sh CMAKE FOLDER REFERENCE [CROSS_COMPILER EMULATOR]: builds the core in FOLDER
# in several ways, or else for another processor, and checks that the busy scenario prints what the
# program REFERENCE prints. It goes through the project's CMake files, so their flags are tested too.
set -euo pipefail
cmake=$1 folder=$2 reference=$3 cross_compiler=${4:-} emulator=${5:-}
here=$(dirname "${BASH_SOURCE[0]}")
root=$here/../..

mkdir -p "$folder"
"$reference" >"$folder/expected.txt"
[[ -s $folder/expected.txt ]]

# compare NAME COMPILER FLAGS UNITY
compare() {
  local build=$folder/$1 compiler=$2 flags=$3 unity=$4
  "$cmake" -S "$root" -B "$build" -DAMBLE_IO=OFF -DAMBLE_UNITY="$unity" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_COMPILER="$(command -v "$compiler")" -DCMAKE_C_FLAGS="$flags" >/dev/null
  "$cmake" --build "$build" --parallel 2 >/dev/null
  "$compiler" -std=c17 ${emulator:+-static} -I"$root/include" -I"$root/tests/support" \
    -o "$build/busy" "$here"/busy{,_level,_village,_main}.c "$(find "$build" -name libamble.a)" -lm
  ${emulator:+"$emulator"} "$build/busy" >"$build/printed.txt"
  echo "$compiler $flags, unity $unity: $(tail -n 1 "$build/printed.txt")"
  # There is a line for each tick, so this names the first tick that differs.
  cmp "$folder/expected.txt" "$build/printed.txt"
}

if [[ $cross_compiler ]]; then
  compare cross "$cross_compiler" -O2 ON
  exit
fi

# Clang has -march=native only on x86.
[[ $(uname -m) == x86_64 ]] && native=-march=native || native=-mcpu=native
compare gcc-plain gcc "-O0 -DAMBLE_NO_SIMD" ON
compare gcc-fast gcc "-O3 $native" ON
compare clang-plain clang -O0 OFF
compare clang-fast clang "-O3 $native" ON
