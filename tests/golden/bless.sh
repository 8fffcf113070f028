#!/bin/sh
# Usage: bless.sh BUILD
# Accepts what the traces here now give, if the RTL and the model agree on it. Saves the last frame
# of each that has changed, to be looked at.
set -eu

build=$1
mkdir -p "$build/golden"
for trace in tests/golden/*.trace; do
    name=$(basename "$trace" .trace)
    kept=tests/golden/$name.hashes
    new=$build/golden/$name
    "$build/kakel" replay "$trace" --engine both --headless --hashes --screenshot "$new.png" \
        > "$new.hashes"
    if ! cmp -s "$new.hashes" "$kept"; then
        cp "$new.hashes" "$kept"
        echo "$kept has changed; look at $new.png before you commit it"
        changed=yes
    fi
done
[ -n "${changed:-}" ] || echo "Nothing has changed."
