# shellcheck shell=bash
# What the tests in this folder share. Source this file.

scratch=$(mktemp -d)
readonly scratch
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

# need PROGRAM...
need() {
  local program
  for program in "$@"; do
    command -v "$program" >/dev/null ||
      fail "$program is missing. build-aux/check installs what the tests need."
  done
}

# quietly COMMAND...: for tools that report some faults and still exit with 0.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$1 failed: $output"
  [[ -z $output ]] || fail "$output"
}
