#!/bin/sh
# Usage: run.sh TARGET SECONDS SEED_FILE...
# Runs one libFuzzer target. What it learns stays in TARGET.corpus for the next run.
set -eu

target=$1
seconds=$2
shift 2
mkdir -p "$target.corpus"
[ $# -eq 0 ] || cp "$@" "$target.corpus"

export UBSAN_OPTIONS=print_stacktrace=1 G_SLICE=always-malloc G_DEBUG=fatal-criticals
if "$target" "$target.corpus" -max_total_time="$seconds" -close_fd_mask=2 -mutate_depth=2 \
    -timeout=600 -rss_limit_mb=4096 -artifact_prefix="$target-" > "$target.log" 2>&1; then
    awk -v name="$(basename "$target")" '$2 == "DONE" {
        printf "  ok        %-12s %9d inputs, %5d branches\n", name, substr($1, 2), $4; done = 1 }
        END { exit !done }' "$target.log"
else
    grep -v '^#[0-9]\|NEW_FUNC' "$target.log" | tail -n 80
    echo "To see it again, give $target the file named above."
    exit 1
fi
