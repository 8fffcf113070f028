#!/bin/sh
# Usage: timing.sh FOLDER SEED NEXTPNR ECPPACK
# Places and routes FOLDER's netlist.json and pins.lpf on the slowest ECP5-85F, and prints the
# critical path. If timing is met, adds fmax_mhz to report.json and writes kakel.bit.
set -eu

tools=$(cd "$(dirname "$0")" && pwd)
folder=$1 seed=$2 nextpnr=$3 ecppack=$4

# These tools run in a WebAssembly sandbox with a /tmp of its own, so they are given relative paths.
cd "$folder"
rm -f kakel.bit

# nextpnr aims higher than the system's clock, so whether it has failed is decided below.
"$nextpnr" --85k --package CABGA381 --speed 6 --json netlist.json --lpf pins.lpf --seed "$seed" \
    --timing-allow-fail --report timing.json --textcfg kakel.config > nextpnr.log 2>&1 || {
    tail -n 5 nextpnr.log >&2
    echo "Place and route failed; see $folder/nextpnr.log" >&2
    exit 1
}

jq -r -f "$tools/timing_report.jq" timing.json
verdict=$(jq -f "$tools/timing_verdict.jq" timing.json)
printf %s "$verdict" | jq -r '.measured[]'
faults=$(printf %s "$verdict" | jq -r '.faults[]')
if [ -n "$faults" ]; then
    printf '%s\n' "$faults" "Timing failed, so there is no bitstream. Another SEED may pass." >&2
    exit 1
fi

report=$(jq --argjson verdict "$verdict" '.fmax_mhz = $verdict.fmax_mhz' report.json)
echo "$report" > report.json
"$ecppack" --compress kakel.config kakel.bit
