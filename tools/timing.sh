#!/bin/sh
# Usage: timing.sh FOLDER NEXTPNR SEED
# Places and routes FOLDER/netlist.json on the slowest ECP5-85F. Prints the critical path and the
# highest clock rate, and fails if that is below the rate that the system runs at.
set -eu

NEEDED_MHZ=50
GOAL_MHZ=60

folder=$1 nextpnr=$2 seed=$3

# This nextpnr runs in a WebAssembly sandbox with a /tmp of its own, so it is given relative paths.
(cd "$folder" && "$nextpnr" --85k --package CABGA381 --speed 6 --json netlist.json --seed "$seed" \
    --freq $GOAL_MHZ --timing-allow-fail --report timing.json > nextpnr.log 2>&1) || {
    tail -n 5 "$folder/nextpnr.log" >&2
    echo "Place and route failed; see $folder/nextpnr.log" >&2
    exit 1
}

jq -r -f "$(dirname "$0")/timing_report.jq" "$folder/timing.json"
jq -e "[.fmax[].achieved] | min >= $NEEDED_MHZ" "$folder/timing.json" > /dev/null || {
    echo "That is below the $NEEDED_MHZ MHz that the system runs at" >&2
    exit 1
}
