#!/bin/sh
# Usage: bundle_design.sh FOLDER
# Gathers Verilator's output in FOLDER into design.cpp, for sim/harness.cpp, and says there whether
# the design waits for nothing but the rising edges of the harness's two clocks.
set -eu
cd "$1"

# Verilator lists what it waits for in its debugging messages. A change of an input needs no work.
triggers=$(sed -n 's/.* trigger index \([0-9]*\) is active: @(\(.*\))\\n.*/\1 \2/p' V*.cpp |
    grep -Ev '^[0-9]+  (clk|apply|next_.*)$' | sort -u | tr '\n' ,)
only_rising_edges=false
[ "$triggers" != '0 posedge apply,1 posedge clk,' ] || only_rising_edges=true

{
    printf '#include "%s"\n' V*.cpp
    echo "constexpr bool ONLY_RISING_EDGES = $only_rising_edges;"
} > design.cpp
