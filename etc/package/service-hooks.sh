#!/bin/sh
# The daemon package's preinst, postinst, prerm and postrm, told apart by name. Purging keeps the games.
set -eu

# dpkg gives postinst an old version after a removal too. Only preinst is told that this is no upgrade.
is_installing=/run/wargamed-is-installing

[ -d /run/systemd/system ] || exit 0
case "$(basename "$0" | sed 's/.*\.//'):$1" in
preinst:install) touch $is_installing ;;
postinst:configure)
    systemctl daemon-reload
    if [ -z "${2:-}" ] || [ -e $is_installing ]; then
        systemctl enable --now wargamed.service || true
    else
        systemctl try-restart wargamed.service || true
    fi
    rm -f $is_installing
    ;;
prerm:remove) systemctl disable --now wargamed.service || true ;;
postrm:remove) systemctl daemon-reload ;;
postrm:abort-install) rm -f $is_installing ;;
esac
