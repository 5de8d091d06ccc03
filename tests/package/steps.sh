#!/bin/bash
# What run.sh does in its container: it upgrades, removes, reinstalls and purges the daemon's package.
set -euo pipefail
trap 'echo "line $LINENO failed: $BASH_COMMAND"; journalctl --no-pager -n 20 -u wargamed' ERR

admin() {
    wargamed admin --data-dir /var/lib/wargamed "$@"
}

expect_service() {
    echo "== $1"
    [ "$(systemctl is-enabled wargamed 2>&1) $(systemctl is-active wargamed)" = "$2" ]
}

expect_game() {
    admin tables | grep Ada
}

dpkg -i old.deb
expect_service "the first release is installed" "enabled active"
exec 3<>/dev/tcp/127.0.0.1/6467
printf '%s\n' '{"type":"hello","version":1,"name":"Ada"}' '{"type":"create","game":"wargame"}' C >&3
grep -m 1 -c '"seated"' <&3

dpkg -i new.deb
expect_service "it is upgraded" "enabled active"
admin status | grep -F "version: $(dpkg-deb --field new.deb Version)"
expect_game
systemctl reload wargamed
dpkg-deb --field new.deb Depends | grep procps
exec 4<>/dev/tcp/127.0.0.1/6467
printf 'GET / HTTP/1.1\r\n\r\n' >&4
client=$(grep -o 'files/client-[0-9a-f]*.wasm' <&4)
exec 4<>/dev/tcp/127.0.0.1/6467
printf 'HEAD /%s HTTP/1.1\r\n\r\n' "$client" >&4
grep application/wasm <&4
for crate in subtle encoding_rs mimalloc wasm-bindgen; do
    grep "^$crate " /usr/share/doc/wargamed/third-party-notices
done

systemctl disable --now wargamed
dpkg -i new.deb
expect_service "an upgrade leaves it off if the admin has turned it off" "disabled inactive"

for removed in new.deb old.deb; do
    dpkg -i $removed
    dpkg -r wargamed
    [ "$(systemctl is-active wargamed)" != active ]
    dpkg -i new.deb
    expect_service "it is installed again after $removed was removed" "enabled active"
    expect_game
done

echo 'colour = "blue"' >>/etc/wargame/wargamed.toml
systemctl restart wargamed || true
sleep 5
expect_service "wrong settings are not tried again" "enabled failed"

dpkg -P wargamed
dpkg -i new.deb
expect_service "it is installed again after a purge" "enabled active"
expect_game

echo "== the window opens invitations"
dpkg -i window.deb
desktop-file-validate /usr/share/applications/wargame.desktop
grep x-scheme-handler/wargame=wargame.desktop /usr/share/applications/mimeinfo.cache
grep '^fltk-sys ' /usr/share/doc/wargame-gui/third-party-notices
touch passed
