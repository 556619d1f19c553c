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
