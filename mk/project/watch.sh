#!/bin/sh
# Usage: watch.sh MAKE GOAL 'FOLDER...' COMMAND...
# Runs the command and, for as long as it lasts, makes the goal whenever something in the folders
# is saved. Folders named build, and hidden files, are not looked at.
set -euf
make=$1 goal=$2 folders=$3
shift 3

# The make that started this has not passed its job slots on.
MAKEFLAGS=$(printf %s "${MAKEFLAGS:-}" | sed 's/ --jobserver-[^ ]*//')
stamp=$goal.watched
touch "$stamp"

has_changed() {
    # shellcheck disable=SC2086 # one word a folder
    [ -n "$(find -H $folders \( -name build -o -name '.?*' ! -name .. \) -prune -o \
        -cnewer "$stamp" -print 2> /dev/null)" ]
}

while sleep 0.1 && kill -0 $$ 2> /dev/null; do
    if has_changed; then
        touch "$stamp"
        "$make" "$goal" || echo "The build failed; the old program goes on." >&2
    fi
done &

exec "$@"
