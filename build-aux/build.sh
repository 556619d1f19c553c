# shellcheck shell=bash
# What the scripts that build share. Source this file.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly ROOT

# shellcheck source=build-aux/packages.sh
source "$ROOT/build-aux/packages.sh"

# configure FOLDER [MESON OPTION]...: sets up a build folder in the checkout, unless it exists.
configure() {
  local -r folder=$ROOT/$1
  shift
  [[ -f $folder/build.ninja ]] || meson setup "$@" "$folder" "$ROOT" >&2
}

# run_tests FOLDER [MESON TEST OPTION]...: two to a core, since those with a window often wait.
run_tests() {
  local -r folder=$ROOT/$1
  shift
  meson test -C "$folder" --print-errorlogs --num-processes $((2 * $(nproc))) "$@"
}
