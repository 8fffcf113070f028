#!/bin/sh
# Usage: sanitize.sh COMMAND...
# Runs a command, and fails if a sanitizer reports in any process under it, even one whose failure
# a test expected.
set -eu

reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT

export ASAN_OPTIONS="log_path='$reports/report'" UBSAN_OPTIONS=print_stacktrace=1
# SDL leaves a block of D-Bus's behind.
suppressions=$reports/suppressions
echo leak:libdbus-1.so > "$suppressions"
export LSAN_OPTIONS="suppressions='$suppressions':print_suppressions=0"
export G_SLICE=always-malloc # or GLib's own allocator hides its blocks
status=0
TIME_LIMIT=1800 "$@" || status=$?
for report in "$reports"/report*; do
    [ -e "$report" ] || continue
    cat "$report"
    status=1
done
exit "$status"
