#!/bin/sh
# Usage: report.sh FOLDER
# Adds up what Verilator left in FOLDER/counts and gcov beside it. Fails on a line that never
# ran, unless "not covered:" and a reason stand beside it, and on such a line that did run.
set -eu

folder=$1
here=$(dirname "$0")

# Each prints "KIND FILE LINE NAME COUNT" for every point, as often as it was counted.
verilator_points() {
    find "$folder/counts" -name '*.dat' -exec cat {} + | awk -F '\001' '
        /^C / {
            count = $NF; sub(/.* /, "", count)
            for (i = 2; i <= NF; i++) { split($i, pair, "\002"); field[pair[1]] = pair[2] }
            if (field["f"] !~ /^rtl\/gpu\//) next
            if (field["page"] ~ /^v_toggle/) print "toggle", field["f"], field["l"], field["o"], (count + 0 >= 2)
            else print "rtl", field["f"], field["l"], field["o"] "@" field["n"], count
        }'
}

gcov_points() {
    gcov --stdout --json-format "$folder"/*/*.gcno | jq --raw-output '
        .files[] | (.file | ltrimstr("./")) as $file | select($file | startswith("model/gpu"))
        | .lines[] | "model \($file) \(.line_number) line \(.count)"'
}

verilator_points > "$folder/points.txt"
gcov_points >> "$folder/points.txt"
sort -k1,2 -k3,3n -k4,4 "$folder/points.txt" |
    awk -v untoggled="$folder/untoggled.txt" -f "$here/verdict.awk"
