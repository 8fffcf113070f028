#!/bin/sh
# Usage: synth_fit.sh REPORT BOARD LUTS FFS BRAM_KIB DSPS
# Prints what a report.json uses beside what the part has, and fails if it does not fit.
set -eu

report=$1 board=$2
shift 2

jq -r '[.luts, .ffs, .bram_kib, .dsps, .gpu_luts] | @tsv' "$report" |
    awk -v board="$board" -v limits="$*" '{
        split("LUTs;Flip-flops;Block RAM, KiB;DSP blocks", name, ";")
        split(limits, limit, " ")
        printf "\n%-16s %8s %8s\n", board, "used", "part"
        for (i = 1; i <= 4; i++) {
            printf "%-16s %8d %8d %5.0f%%\n", name[i], $i, limit[i], 100 * $i / limit[i]
            if (i == 1) printf "%-16s %8d\n", "  in the GPU", $5
            if ($i > limit[i]) over = over (over ? "; " : "") name[i]
        }
        if (over) print "It does not fit: " over
        fits = !over
    }
    END { exit !fits }'
