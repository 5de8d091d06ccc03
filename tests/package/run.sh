#!/bin/sh
# Tries the packages in target/dist under a real systemd, in a container that has no network and throws its changes
# away. It needs root. The argument is the first release's package of the daemon, which is otherwise built from git.
set -eu

cd "$(dirname "$0")/../.."
first_release=ba3b3f2
machine=wargame-packages-$$
work=$(mktemp -d)
container=""

clean_up() {
    if [ -n "$container" ]; then
        kill "$container" || true
        wait "$container" || true
    fi
    ! mountpoint -q "$work/root" || umount "$work/root"
    ! mountpoint -q "$work/changes" || umount "$work/changes"
    rm -rf --one-file-system "$work"
}
trap clean_up EXIT

old=${1:-}
if [ -z "$old" ]; then
    mkdir -p target/first-release
    git archive $first_release | tar -x -C target/first-release
    env -u CARGO_TARGET_DIR make -C target/first-release dist
    old=$(echo target/first-release/target/dist/wargamed_*.deb)
fi

mkdir "$work/root" "$work/changes"
mount -t tmpfs tmpfs "$work/changes"
mkdir "$work/changes/upper" "$work/changes/work"
mount -t overlay overlay -o "lowerdir=/,upperdir=$work/changes/upper,workdir=$work/changes/work" "$work/root"
version=$(cargo pkgid -p wargamed | sed 's/.*[#@]//')
trial=$work/root/trial
mkdir "$trial"
cp "$old" "$trial/old.deb"
cp target/dist/wargamed_"$version"_*.deb "$trial/new.deb"
cp target/dist/wargame-gui_"$version"_*.deb "$trial/window.deb"
cp tests/package/steps.sh "$trial"
cat >"$work/root/etc/systemd/system/trial.service" <<UNIT
[Unit]
SuccessAction=exit
FailureAction=exit
[Service]
Type=oneshot
WorkingDirectory=/trial
ExecStart=/trial/steps.sh
StandardOutput=file:/trial/log
UNIT

timeout 300 systemd-nspawn --quiet --boot --directory "$work/root" --machine "$machine" --private-network \
    --register=no --keep-unit --console=passive --link-journal=no -- systemd.unit=trial.service &
container=$!
wait "$container" || true
container=""
cat "$trial/log"
[ -e "$trial/passed" ]
