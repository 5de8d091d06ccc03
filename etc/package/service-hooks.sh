#!/bin/sh
# The daemon package's postinst, prerm and postrm, told apart by name. Purging keeps the games.
set -eu

[ -d /run/systemd/system ] || exit 0
case "$(basename "$0" | sed 's/.*\.//'):$1" in
postinst:configure)
    systemctl daemon-reload
    if [ -z "${2:-}" ]; then
        systemctl enable --now wargamed.service || true
    else
        systemctl try-restart wargamed.service || true
    fi
    ;;
prerm:remove) systemctl disable --now wargamed.service || true ;;
postrm:remove) systemctl daemon-reload ;;
esac
