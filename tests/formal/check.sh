#!/bin/bash
# Usage: check.sh PROOF FOLDER
# Runs a proof, reaches its covers, and shows that it fails on each of its faults in faults.txt.
set -eu

proof=$1 out=$2
here=$(dirname "$0")
log=$out/log

fail() {
    cat "$log"
    echo "$proof: $1" >&2
    exit 1
}

mkdir -p "$out"
"$here/prove.sh" prove "$proof" "$out" > "$log" 2>&1 || fail "is not proved; see $out/"
"$here/prove.sh" cover "$proof" "$out" > "$log" 2>&1 || fail 'a cover was not reached'
covers=$(grep -c 'Reached cover' "$log") || fail 'has no cover'

faults=0
while IFS='|' read -r _ job file claim text replacement; do
    rm -rf "$out/rtl"
    cp -RL rtl "$out/rtl"
    source=$(< "rtl/$file")
    [[ $source == *"$text"* ]] || fail "rtl/$file no longer has '$text', which faults.txt changes"
    printf '%s\n' "${source/"$text"/"$replacement"}" > "$out/rtl/$file"

    "$here/prove.sh" "$job" "$proof" "$out/fault" "$out/rtl" "$claim" \
        > "$log" 2>&1 < /dev/null || true
    grep -q "Assert failed.*$claim" "$log" || fail "$claim does not notice a change to '$text'"
    faults=$((faults + 1))
done < <(grep "^$proof|" "$here/faults.txt")
[ "$faults" -gt 0 ] || fail 'has no fault to find'

printf '  %-9s %-15s covers reached: %d, planted faults found: %d\n' \
    PROVED "$proof" "$covers" "$faults"
