#!/bin/sh
# Makes sure that the system packages for one purpose are there: installs what is missing on Debian and Ubuntu,
# and names it elsewhere. The Rust tools that only some checks need come from etc/tools.sh.
#
#   etc/setup.sh serve|play|dist|packages|test|bench|fuzz
set -eu

serve_packages="gcc libc6-dev"
play_packages="$serve_packages cmake g++ make pkg-config libx11-dev libxext-dev libxft-dev libxinerama-dev
    libxcursor-dev libxrender-dev libxfixes-dev libpango1.0-dev libcairo2-dev libasound2-dev fonts-dejavu-core"
test_packages="$play_packages xvfb xauth xdotool x11-xkb-utils imagemagick shellcheck git util-linux iproute2 python3 flake8 mypy
    chromium fonts-liberation pebble openssl libpcre2-8-0"
# Installing these would start a web server, so they are only unpacked, where the browser tests look for them.
proxy_packages="caddy nginx"
proxy_folder=${XDG_CACHE_HOME:-$HOME/.cache}/wargame/proxies

has() {
    command -v "$1" >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo. Run as root: $*" >&2
        exit 1
    fi
}

install_with_apt() {
    missing=""
    for package in $1; do
        status=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null || true)
        if ! echo "$status" | grep -qx installed; then
            missing="$missing $package"
        fi
    done
    [ -n "$missing" ] || return 0
    echo "Installing missing system packages:$missing"
    # One broken source should not stop an install that the others can serve.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # one argument for each package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

unpack_proxies() {
    [ ! -d "$proxy_folder" ] || return 0
    echo "Unpacking $proxy_packages into $proxy_folder"
    apt-cache show caddy >/dev/null 2>&1 || as_root apt-get update -qq || true
    mkdir -p "$proxy_folder.new"
    (
        cd "$proxy_folder.new"
        # shellcheck disable=SC2086 # one argument for each package
        apt-get download -qq $proxy_packages
        for package in *.deb; do
            dpkg-deb --extract "$package" .
            rm "$package"
        done
    )
    mv "$proxy_folder.new" "$proxy_folder"
}

# Without apt, look for the tools and libraries themselves.
name_what_is_missing() {
    tools="cc"
    libraries=""
    if [ "$1" = fuzz ]; then
        tools="$tools c++"
    elif [ "$1" != serve ] && [ "$1" != bench ]; then
        tools="$tools c++ cmake make"
        if [ "$(uname)" != Darwin ]; then
            tools="$tools pkg-config"
            libraries="x11 xext xft xinerama xcursor xrender xfixes pango pangoxft pangocairo cairo alsa"
        fi
    fi
    [ "$1" != test ] || tools="$tools Xvfb xdotool setxkbmap ss import shellcheck git prlimit unshare python3 flake8 mypy npm"
    [ "$1" != test ] || tools="$tools chromium caddy nginx pebble openssl"
    [ "$1" != dist ] || tools="$tools dpkg-deb dpkg-shlibdeps python3"
    missing=""
    for tool in $tools; do
        has "$tool" || missing="$missing $tool"
    done
    for library in $libraries; do
        pkg-config --exists "$library" 2>/dev/null || missing="$missing $library(headers)"
    done
    [ -n "$missing" ] || return 0
    echo "Install these with your system's package manager, then try again:$missing" >&2
    echo "On Debian the packages are called: $(echo "$2" | tr -s ' \n' ' ')" >&2
    exit 1
}

case "${1:-}" in
serve | bench) packages=$serve_packages ;;
fuzz) packages="$serve_packages g++" ;;
play) packages=$play_packages ;;
dist) packages="$play_packages dpkg-dev python3" ;;
packages) packages="git procps systemd systemd-container dbus desktop-file-utils" ;;
test)
    packages=$test_packages
    # Node.js often comes from elsewhere, and Debian's would conflict with that.
    has npm || packages="$packages nodejs npm"
    ;;
*)
    echo "usage: $0 serve|play|dist|packages|test|bench|fuzz" >&2
    exit 2
    ;;
esac

if ! has cargo; then
    echo "Rust is missing. Install it from https://rustup.rs, then try again." >&2
    exit 1
fi

if [ "$1" = bench ] && ! node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)' 2>/dev/null; then
    echo "Colyseus needs Node.js 22 or later. Install it from https://nodejs.org or conda-forge, then try again." >&2
    exit 1
fi

if has apt-get && has dpkg-query; then
    install_with_apt "$packages"
    [ "$1" != test ] || unpack_proxies
else
    name_what_is_missing "$1" "$packages"
fi

if [ "$1" = test ] && ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    echo "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
fi
