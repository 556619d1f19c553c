# shellcheck shell=bash
# Installs what is missing of a group of packages. Source this file and call ensure_packages.
# The lists for dnf and pacman are untested.

declare -rA PACKAGES=(
  [apt:build]='gcc libc6-dev meson ninja-build pkgconf gettext libgtk-4-dev libadwaita-1-dev
    libjson-glib-dev libxml2-dev libuchardet-dev libcsv-dev libsodium-dev libgsound-dev python3
    adwaita-icon-theme librsvg2-common
    fonts-dejavu-core shared-mime-info desktop-file-utils'
  [apt:test]='xvfb dbus-daemon openbox xdotool at-spi2-core libatspi2.0-dev fonts-cantarell
    appstream groff-base libglib2.0-bin x11-xkb-utils poppler-utils'
  [apt:lint]='git clang-format clang-tidy shellcheck'
  [apt:proofs]='coq'
  [apt:pictures]='imagemagick'
  [apt:fuzz]='clang libclang-rt-dev'
  [apt:deb]='dpkg-dev binutils'
  [apt:archive]='locales xz-utils fonts-cantarell hicolor-icon-theme libglib2.0-data
    libcanberra-pulse'
  [apt:chroot]='busybox-static'

  [dnf:build]='gcc meson ninja-build pkgconf-pkg-config gettext gtk4-devel libadwaita-devel
    json-glib-devel libxml2-devel uchardet-devel libcsv-devel libsodium-devel gsound-devel python3
    adwaita-icon-theme librsvg2
    dejavu-sans-fonts shared-mime-info desktop-file-utils'
  [dnf:test]='xorg-x11-server-Xvfb dbus-daemon openbox xdotool at-spi2-core-devel
    abattis-cantarell-fonts appstream groff-base setxkbmap poppler-utils'
  [dnf:lint]='git-core clang-tools-extra ShellCheck libasan libubsan libtsan'
  [dnf:proofs]='coq'
  [dnf:pictures]='ImageMagick'
  [dnf:fuzz]='clang compiler-rt'
  [dnf:deb]='dpkg-dev binutils'

  [pacman:build]='gcc meson ninja pkgconf gettext glib2-devel gtk4 libadwaita json-glib libxml2
    uchardet libcsv libsodium gsound python
    adwaita-icon-theme librsvg ttf-dejavu shared-mime-info desktop-file-utils'
  [pacman:test]='xorg-server-xvfb dbus openbox xdotool at-spi2-core cantarell-fonts appstream
    groff xorg-setxkbmap poppler'
  [pacman:lint]='git clang shellcheck'
  [pacman:proofs]='coq'
  [pacman:pictures]='imagemagick'
  [pacman:fuzz]='clang compiler-rt'
  [pacman:deb]='dpkg binutils'
)

find_package_manager() {
  local program
  for program in apt-get dnf pacman; do
    if command -v "$program" >/dev/null; then
      echo "${program%-get}"
      return
    fi
  done
}

is_installed() {
  local -r manager=$1 package=$2
  case $manager in
    apt) dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ;;
    dnf) rpm -q --whatprovides "$package" >/dev/null 2>&1 ;;
    pacman) pacman -T "$package" >/dev/null 2>&1 ;;
  esac
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Install those packages as root, then try again." >&2
    return 1
  fi
}

# pacman installs nothing if one name is unknown, and libcsv is only in the Arch User Repository.
install_with_pacman() {
  local package
  local -a known=() unknown=()

  for package in "$@"; do
    if pacman -Sp "$package" >/dev/null 2>&1; then
      known+=("$package")
    else
      unknown+=("$package")
    fi
  done
  ((${#known[@]} == 0)) || as_root pacman -S --needed --noconfirm "${known[@]}"
  for package in "${unknown[@]}"; do
    echo "pacman's repositories have no $package. If the build misses it, install it from the" \
      "Arch User Repository: https://aur.archlinux.org/packages/$package"
  done
}

# ensure_packages GROUP...
ensure_packages() {
  local manager group package
  local -a missing=()

  manager=$(find_package_manager)
  if [[ -z $manager ]]; then
    echo "Found none of apt, dnf and pacman. Going on with what is installed." >&2
    return
  fi

  for group in "$@"; do
    for package in ${PACKAGES[$manager:$group]}; do
      is_installed "$manager" "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing with $manager: ${missing[*]}" >&2
  [[ $manager == apt ]] || echo "The package list for $manager is untested." >&2
  case $manager in
    apt)
      as_root apt-get update -qq
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
      ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) install_with_pacman "${missing[@]}" ;;
  esac >&2
}
