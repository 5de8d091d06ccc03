#!/bin/sh
# Packs the release binaries into two Debian packages, in target/dist.
set -eu
umask 022

cd "$(dirname "$0")/../.."
target=${CARGO_TARGET_DIR:-target}
version=$("$target/release/wargamed" --version | cut -d ' ' -f 2)
maintainer=${DEB_MAINTAINER:-The Wargame contributors <root@localhost>}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$target/dist"

# Puts a file into the package being staged.
put() {
    install -D -m "${3:-644}" "$1" "$root/$2"
}

# Stages what both packages have. The arguments are the program, then those that make it write its manuals.
begin() {
    name=$1
    root=$stage/$name
    manuals=$stage/$name-manuals
    mkdir -p "$root/DEBIAN" "$manuals"
    put "$target/release/$name" "usr/bin/$name" 755
    "$target/release/$name" "$2" "$manuals"
    gzip -9n "$manuals"/*.1
    for page in "$manuals"/*.1.gz; do
        put "$page" "usr/share/man/man1/$(basename "$page")"
    done
    put "$manuals/$name.bash" "usr/share/bash-completion/completions/$name"
    put "$manuals/$name.fish" "usr/share/fish/vendor_completions.d/$name.fish"
    put "$manuals/_$name" "usr/share/zsh/vendor-completions/_$name"
    put LICENSE-MIT "usr/share/doc/$name/copyright"
    etc/package/notices.py "$name" wargame-web >"$stage/notices"
    put "$stage/notices" "usr/share/doc/$name/third-party-notices"
    for page in docs/*.md; do
        put "$page" "usr/share/doc/$name/$(basename "$page")"
    done
}

# Builds the package, given its description and any dependencies besides its libraries.
finish() {
    mkdir -p "$stage/debian"
    : >"$stage/debian/control"
    libraries=$(cd "$stage" && dpkg-shlibdeps -O "$name/usr/bin/$name" 2>/dev/null | sed 's/^shlibs:Depends=//')
    [ -n "$libraries" ]
    cat >"$root/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: $libraries${2:+, $2}
Section: games
Priority: optional
Description: $1
CONTROL
    dpkg-deb --root-owner-group --build "$root" "$target/dist"
}

begin wargamed manuals
put etc/wargamed.toml etc/wargame/wargamed.toml
put etc/wargamed.service lib/systemd/system/wargamed.service
put etc/rules/classic.toml usr/share/doc/wargamed/examples/classic.toml
put etc/wonders/first-edition.toml usr/share/doc/wargamed/examples/first-edition.toml
echo /etc/wargame/wargamed.toml >"$root/DEBIAN/conffiles"
for hook in preinst postinst prerm postrm; do
    put etc/package/service-hooks.sh "DEBIAN/$hook" 755
done
# The unit reloads with /bin/kill.
finish "daemon that hosts turn-based board games" procps

begin wargame-gui --manuals
put etc/package/wargame.desktop usr/share/applications/wargame.desktop
sed 's/#ff00ff/#3a7be8/g; s/#aa00aa/#1f4696/g; s/#ff99ff/#c8deff/g' wargame-gui/art/units/armour.svg >"$stage/icon.svg"
put "$stage/icon.svg" usr/share/icons/hicolor/scalable/apps/wargame.svg
finish "turn-based wargame for two, at one screen or over the network" "fonts-dejavu-core, libnotify-bin"
