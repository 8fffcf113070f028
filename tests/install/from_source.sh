#!/bin/sh
# Builds and installs from a clone of the last commit, and from that clone's `make dist` archive.
# Each is tried once its source has been deleted.
set -eu
unset MAKEFLAGS MAKELEVEL BUILD DESTDIR
root=$(pwd -P)
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work"

# Usage: install_and_try SOURCE NAME
install_and_try() {
    make -C "$1" install PREFIX="$work/$2 prefix"
    rm -rf "$1"
    mkdir "$2 home"
    (cd "$2 home" && "$root/tests/install/try.sh" "$work/$2 prefix")
    echo "Installed from the $2, and it works."
}

git clone --quiet "file://$root" clone
make -C clone dist
mv clone/build/kakel-*.tar.gz archive.tar.gz
install_and_try clone clone
tar -xf archive.tar.gz
install_and_try kakel-*/ archive
